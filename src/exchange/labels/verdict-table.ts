import { UserError } from '../../core/errors';
import { unescapeCell } from '../csv';
import { readTable } from '../table/read-table';
import { columnKey, type Row } from '../table/table';
import type { ForeignDocument } from './foreign';

/** The names that each column goes by, the surest first. */
const COLUMNS = {
  patient: ['patient', 'patientid', 'patid', 'personid', 'subjectid', 'mrn', 'recordid', 'id'],
  verdict: ['verdict', 'label', 'decision', 'case', 'iscase'],
  reviewer: ['reviewer', 'annotator', 'rater'],
  target: ['target'],
  kind: ['kind'],
  comment: ['comment', 'comments'],
  status: ['status'],
};
type Column = keyof typeof COLUMNS;

function indexOf(keys: string[], column: Column): number {
  return keys.indexOf(COLUMNS[column].find((name) => keys.includes(name)) ?? ' ');
}

/** Reads a table of patients and verdicts. A row without a verdict is a chart that nobody has reviewed. */
export async function readVerdictTable(path: string): Promise<ForeignDocument[]> {
  const needed: Column[] = ['patient', 'verdict'];
  const isHeader = (cells: string[]): boolean => needed.every((column) => indexOf(cells.map(columnKey), column) >= 0);
  const documents: ForeignDocument[] = [];
  for await (const { header, rows, problems } of readTable(path, { isHeader, expected: 'a patient and a verdict' })) {
    const keys = header.map(columnKey);
    const twice = needed.map((column) => indexOf(keys, column)).find((i) => keys.lastIndexOf(keys[i]) !== i);
    if (twice !== undefined) throw new UserError(`${path} has two columns named "${header[twice]}". Keep one.`);
    for (const row of rows) documents.push(...rowDocument(row, keys));
    for (const { line, reason } of problems)
      documents.push({ where: `line ${line}`, fault: `The row cannot be read: ${reason}.`, labels: [] });
  }
  return documents;
}

function rowDocument({ line, cells }: Row, keys: string[]): ForeignDocument[] {
  const cell = (column: Column): string | undefined =>
    unescapeCell(cells[indexOf(keys, column)] ?? '').trim() || undefined;
  const [where, name] = [`line ${line}`, cell('verdict')];
  const headerAgain = cells.every((text, i) => columnKey(text) === keys[i]);
  // An audit trail also holds verdicts that no longer stand.
  if (!name || headerAgain || ['replaced', 'undone'].includes(cell('status') ?? '')) return [];
  const label = {
    where,
    name,
    isVerdict: true,
    reviewer: cell('reviewer'),
    target: cell('target'),
    comment: cell('comment'),
    ruling: cell('kind')?.toLowerCase() === 'ruling',
    // CEDARS names itself, or its model PINES, as the reviewer of what it decided.
    byModel: /^(pines|cedars)$/i.test(cell('reviewer') ?? ''),
  };
  return [{ where, patient: cell('patient'), labels: [label] }];
}
