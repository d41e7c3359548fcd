import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { UserError } from '../../../core/errors';
import type { Job } from '../../../core/job';
import { VERDICTS } from '../../../core/labels/event';
import { BRAT_CONFIG, parseBrat, reviewerNamedIn } from '../../../exchange/labels/brat';
import type { ForeignDocument } from '../../../exchange/labels/foreign';
import { parseLabelStudio } from '../../../exchange/labels/label-studio';
import { readVerdictTable } from '../../../exchange/labels/verdict-table';
import { readStart, readWholeText } from '../../../exchange/text-file';
import { readText, unlessMissing } from '../../files';

/** A JSON export is parsed as one string, and this keeps well inside the longest that Node allows. */
const MAX_JSON_MB = 400;

/** Reads a table, a Label Studio export, or a brat file or folder. */
export async function readForeign(path: string, job: Job): Promise<ForeignDocument[]> {
  const file = await stat(path);
  if (file.isDirectory()) return readBratFolder(path, job);
  if (/\.ann$/i.test(path)) return [await readBratFile(path, basename(path))];
  const start = await readStart(path, 64);
  if (start.startsWith('SQLite format')) throw new UserError(`${path} is a database. Merge a label file instead.`);
  if (!/^\s*\[\s*[{\]]/.test(start)) return readVerdictTable(path);
  if (file.size > MAX_JSON_MB * 2 ** 20) throw new UserError(`${path} is over ${MAX_JSON_MB} MB. Export it in parts.`);
  return parseLabelStudio(await readWholeText(path), path);
}

async function readBratFolder(folder: string, job: Job): Promise<ForeignDocument[]> {
  const files = (await readdir(folder, { recursive: true })).filter((file) => /^[^.].*\.ann$/i.test(basename(file)));
  if (!files.length) throw new UserError(`${folder} is a folder with no brat (.ann) files in it.`);
  const documents: ForeignDocument[] = [];
  for (const file of files.sort().map((name) => join(folder, name))) {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Reading brat files', done: documents.length, total: files.length });
    documents.push(await readBratFile(file, relative(folder, file)));
  }
  return documents;
}

async function readBratFile(path: string, shown: string): Promise<ForeignDocument> {
  const stem = path.slice(0, -'.ann'.length);
  const document = parseBrat(await readText(`${stem}.txt`), await readText(path), shown);
  const reviewer = reviewerNamedIn((await unlessMissing(readText(join(dirname(path), BRAT_CONFIG)))) ?? '');
  return {
    ...document,
    // A verdict alone needs no text, and a folder of whole charts would fill the memory.
    text: document.labels.every(({ name }) => VERDICTS.some((verdict) => verdict === name.toLowerCase()))
      ? undefined
      : document.text,
    hints: [basename(dirname(path)), basename(stem)],
    note: basename(stem),
    labels: document.labels.map((label) => ({ ...label, reviewer })),
  };
}
