import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { listFiles, type SourceFile } from '../../exchange/clinical/files';
import { readExport, type ReadOptions } from '../../exchange/clinical/read-export';
import { SETTINGS_FILE, type Study } from '../study';
import { beginDraft, commitDraft, discardDraft } from './draft';
import { chartFilesByPatient } from './existing-charts';
import { Ledger, LEFT_OUT_FILE } from './ledger';
import { MAPPINGS_FILE, readSavedMappings } from './saved-mappings';
import { Spill } from './spill';
import { summaryOf, type ImportSummary } from './summary';
import { asJson, prepareStudy } from './target';
import { writeCharts } from './write-charts';

export interface ImportOptions extends ReadOptions {
  /** Files and folders. */
  paths: string[];
  /** For a new study: a shipped definition's id, or the path of a definition file. */
  definition?: string;
  /** Leaves out new patients whom the cohort rule does not flag. */
  cohortOnly?: boolean;
}

/** What a study keeps of its own, and so no part of an export that lies in the same folder. */
const STUDY_PARTS = /^(charts|labels|models|reports|study\.json|import\.json|guideline\.md|.*\.definition\.json)$/;

/** Imports an export into the study at `folder`, which is made if need be. It happens whole or not at all. */
export async function importData(folder: string, options: ImportOptions, job: Job = {}): Promise<ImportSummary> {
  const dir = resolve(folder);
  const files = await listFiles(options.paths, (path) => {
    const isOwn = path === dir || (dirname(path) === dir && STUDY_PARTS.test(basename(path)));
    return isOwn || existsSync(join(path, SETTINGS_FILE));
  });
  if (!files.length) throw new UserError(`There are no files to import in ${options.paths.join(', ')}.`);
  const { study, newFiles, undo } = await prepareStudy(dir, options.definition);
  let draft: string | undefined;
  let summary: ImportSummary;
  try {
    draft = await beginDraft(study);
    summary = await fillDraft(study, draft, files, options, job);
    for (const [name, text] of Object.entries(newFiles)) await writeFile(join(draft, name), text);
    job.signal?.throwIfAborted();
  } catch (error) {
    const overtaken = draft !== undefined && !existsSync(draft);
    if (draft) await discardDraft(draft);
    if (overtaken)
      throw new UserError('Another import into this study has started, so this one stopped and changed nothing.');
    await undo();
    throw error;
  }
  await commitDraft(study, draft);
  return summary;
}

async function fillDraft(
  study: Study,
  draft: string,
  files: SourceFile[],
  options: ImportOptions,
  job: Job,
): Promise<ImportSummary> {
  const saved = await readSavedMappings(study.dir);
  const patientIdentifier = options.patientIdentifier ?? saved.patientIdentifier;
  const bytes = files.reduce((sum, file) => sum + file.bytes, 0);
  const spill = new Spill(join(draft, 'events.spill'), bytes);
  const ledger = new Ledger(spill, draft, bytes, job);
  const tables = await readExport(files, { ...options, patientIdentifier, saved: saved.tables }, ledger, job);
  if (!ledger.patients.size) throw nothingFound(ledger);
  ledger.writeList();

  const buckets = spill.finish();
  const existing = await chartFilesByPatient(study);
  const cohortOnly = options.cohortOnly ?? false;
  const tally = await writeCharts(
    { study, draft, spillPath: spill.path, buckets, existing, cohortOnly },
    spill.bytes,
    job,
  );
  await rm(spill.path);
  if (tables.length || patientIdentifier) {
    await writeFile(join(draft, MAPPINGS_FILE), asJson({ format: 1, patientIdentifier, tables }));
  }
  return summaryOf(study, tally, ledger, join(study.dir, LEFT_OUT_FILE));
}

function nothingFound({ firstRejections: [first], skipped }: Ledger): UserError {
  const reasons = first
    ? [`${first.file}, line ${first.line}: ${first.reason}`]
    : [...skipped].map((entry) => entry.join(': '));
  return new UserError(
    `No patients were found. ${reasons
      .slice(0, 3)
      .map((reason) => `${reason}.`)
      .join(' ')}`.trim(),
  );
}
