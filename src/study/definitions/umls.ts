import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import type { DefinitionFile } from '../../core/definition/schema';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { readText } from '../files';
import { writeInStudy, type Study } from '../study';
import { amendDefinition } from './amend';

/** UMLS is licensed, so its words go in a file that the study's .gitignore keeps out of Git. */
const UMLS_FILE = 'umls.json';
/** Columns of MRCONSO.RRF. */
const COLUMN = { language: 1, termStatus: 2, stringType: 4, isPreferred: 6, string: 14, suppress: 16 };
const CUI_LENGTH = 8;
/** Shorter strings are abbreviations with many meanings. */
const SHORTEST_TERM = 4;

interface Concept {
  name?: string;
  site?: string;
  terms: Set<string>;
}

export interface UmlsResult {
  concepts: number;
  terms: number;
  /** Listed CUIs with no usable English row. */
  missing: string[];
}

/** Adds the English names of the listed CUIs to the study's event concepts, in place of any added before. */
export async function addUmls(study: Study, files: { mrconso: string; cuis: string }, job: Job): Promise<UmlsResult> {
  const sites = new Set(study.definition.event.concepts.flatMap(({ site }) => site ?? []));
  const wanted = parseCuis(await readText(files.cuis), sites);
  if (wanted.size === 0) throw new UserError(`${files.cuis} lists no CUI, such as C0017181.`);
  await readRows(files.mrconso, wanted, job);

  const concepts = [...wanted.values()].flatMap(({ name, site, terms }) => {
    const [first] = terms;
    return first === undefined ? [] : { name: name ?? first, site, terms: [...terms] };
  });
  if (concepts.length === 0)
    throw new UserError(`${files.mrconso} has no English row for any of the CUIs. Is it MRCONSO.RRF?`);
  const part: DefinitionFile = { format: 1, event: { concepts } };
  await writeInStudy(study, UMLS_FILE, `${JSON.stringify(part, null, 2)}\n`);
  await amendDefinition(study, { extends: [UMLS_FILE] });
  return {
    concepts: concepts.length,
    terms: concepts.reduce((sum, { terms }) => sum + terms.length, 0),
    missing: [...wanted].filter(([, { terms }]) => terms.size === 0).map(([cui]) => cui),
  };
}

/** Any text with CUIs in it. One of the definition's sites, in a cell of the same line, becomes their site. */
function parseCuis(text: string, sites: Set<string>): Map<string, Concept> {
  const wanted = new Map<string, Concept>();
  for (const line of text.split(/[\r\n]+/)) {
    const site = line
      .toLowerCase()
      .split(/\s*["\t,;|]\s*|(?<=\d)\s+/)
      .find((cell) => sites.has(cell.trim()))
      ?.trim();
    for (const [cui] of line.matchAll(/\bC\d{7}\b/gi)) wanted.set(cui.toUpperCase(), { site, terms: new Set() });
  }
  return wanted;
}

async function readRows(path: string, wanted: Map<string, Concept>, job: Job): Promise<void> {
  const { size } = await stat(path);
  const input = createReadStream(path, { signal: job.signal });
  input.on('data', () => job.progress?.({ step: 'Reading UMLS', done: input.bytesRead, total: size }));
  for await (const line of createInterface({ input, crlfDelay: Infinity })) {
    const concept = wanted.get(line.slice(0, CUI_LENGTH));
    const row = concept && line.split('|');
    if (!row || row[COLUMN.language] !== 'ENG' || row[COLUMN.suppress] !== 'N') continue;
    // "Melena (disorder)" and "Hemorrhage, NOS" are catalogue forms that no note uses.
    const term = row[COLUMN.string].replace(/\s*\([a-z ]+\)$|,? NOS$/, '').trim();
    if (term.length < SHORTEST_TERM || /[{}<>]/.test(term)) continue;
    concept.terms.add(term.toLowerCase());
    if (row[COLUMN.termStatus] === 'P' && row[COLUMN.stringType] === 'PF' && row[COLUMN.isPreferred] === 'Y')
      concept.name = term;
  }
}
