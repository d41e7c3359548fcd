import { splitDate } from '../../../core/timeline/read-date';
import type { EventKind, StructuredEvent } from '../../../core/timeline/timeline';
import type { Preview } from '../mapping';
import * as usual from './column-names';
import { KINDS, NOTE } from './column-names';
import type { CodeColumn, Header, Layout } from './layout';

type Kind = StructuredEvent['kind'];

const STRUCTURED = Object.keys(KINDS) as Kind[];
const ALL_NAMES = new Set([
  ...Object.values(usual).flatMap((list) => (Array.isArray(list) ? list : [])),
  ...Object.values(NOTE).flat(),
  ...STRUCTURED.flatMap((kind) => [...ownColumns(kind), ...KINDS[kind].date]),
  ...usual.names('conceptid conceptname conceptcd namechar kind'),
]);
const NOT_WHEN = /birth|dob|death|dod|updat|modif|export|extract|load|import|age$/;
const ENDS = /end|stop|discont|resol|expir|disch|until/;

function ownColumns(kind: Kind): string[] {
  return [...Object.values(KINDS[kind].codes).flat(), ...KINDS[kind].either, ...KINDS[kind].name];
}

/** Whether a row is a header: two of its cells are names of columns that are known. */
export function isKnownHeader({ keys }: Header): boolean {
  return keys.filter((key) => ALL_NAMES.has(key)).length > 1;
}

export function kindByName(path: string): EventKind | undefined {
  const name = path.toLowerCase();
  return usual.NOTE_FILE.test(name) ? 'note' : STRUCTURED.find((kind) => KINDS[kind].file.test(name));
}

/** What a table holds, from its columns and, where they leave a choice, from its name. */
export function kindOfTable(header: Header, named: EventKind | undefined): EventKind | 'mixed' | undefined {
  if (header.has('kind') && !named) return 'mixed';
  const kinds = STRUCTURED.filter((kind) => header.has(ownColumns(kind)));
  if (header.keys.some((key) => usual.NUMBERED_DIAGNOSIS.test(key))) kinds.push('diagnosis');
  if (named && named !== 'note' && kinds.includes(named)) return named;
  if (header.has(NOTE.text) || (named === 'note' && header.has(NOTE.maybeText))) return 'note';
  // Diagnoses and procedures share the names of their code columns.
  if (named === 'procedure' && kinds.every((kind) => kind === 'diagnosis')) return named;
  if (new Set(kinds).size === 1) return kinds[0];
  // An order often carries the diagnosis that it was written for.
  if (kinds.length === 2 && kinds[1] === 'diagnosis' && kinds[0] !== 'procedure') return kinds[0];
  if (kinds.length || named) return named;
  if (header.has(usual.ANY_CODE, usual.ANY_NAME) && header.has(usual.VALUE)) return 'measurement';
  return header.has(NOTE.maybeText) && !header.has(usual.ANY_CODE) ? 'note' : undefined;
}

export function eventLayout(header: Header, holds: EventKind | 'mixed'): Layout {
  const common = {
    patient: header.find(usual.PATIENT).slice(0, 1),
    stay: header.find(usual.STAY).slice(0, 1),
    admitted: header.find(usual.ADMITTED),
    discharged: header.find(usual.DISCHARGED),
    status: header.find(usual.STATUS),
  };
  const note = {
    text: header.find(NOTE.text, NOTE.maybeText).slice(0, 1),
    id: header.find(NOTE.id, header.has('hadmid') ? 'rowid' : []),
    part: header.find(NOTE.part),
    type: header.find(NOTE.type),
  };
  if (holds === 'note') {
    const date = header.find(NOTE.date, usual.DATE, usual.START, NOTE.lateDate);
    return { holds, columns: { ...common, ...note, date }, codes: [] };
  }
  const own = holds === 'mixed' ? undefined : KINDS[holds];
  const measured = holds === 'measurement' || !own;
  const columns = {
    ...common,
    ...(own ? {} : { ...note, id: header.find(NOTE.id, 'id'), kind: header.find('kind') }),
    date: header.find(
      holds === 'drug' ? usual.GIVEN : [],
      own?.date ?? [],
      usual.START,
      usual.DATE,
      own?.lateDate ?? [],
    ),
    endDate: holds === 'diagnosis' ? [] : header.find(usual.END, holds === 'drug' ? usual.GIVEN : []),
    name: nameColumns(header, own?.name ?? [], own?.either ?? []),
    system: header.find(usual.SYSTEM).slice(0, 1),
    value: measured ? header.find(usual.VALUE) : [],
    unit: measured ? header.find(usual.UNIT) : [],
  };
  return { holds, columns, codes: codeColumns(header, holds) };
}

/** Beside a column that names the drug or test, a bare "name" may well be the patient's. */
function nameColumns(header: Header, own: string[], either: string[]): number[] {
  const isGeneric = (key: string): boolean => key.includes('generic');
  const specific = own.filter((key) => !isGeneric(key));
  return header.find(specific, header.has(either, specific) ? [] : usual.ANY_NAME, own.filter(isGeneric));
}

function codeColumns(header: Header, holds: Kind | 'mixed'): CodeColumn[] {
  // Synthea's medications, known by their costs, are in RxNorm without saying so.
  const plain = header.codes({ [header.has('dispenses') ? 'rxnorm' : '']: usual.ANY_CODE });
  if (holds === 'mixed') return plain;
  const { icd9, icd10, '': icd } = KINDS.diagnosis.codes;
  const own = [...header.codes(KINDS[holds].codes), ...plain];
  if (holds === 'procedure' && !own.length) own.push(...header.codes({ icd9, icd10, '': icd }));
  own.push(...header.find(KINDS[holds].either).map((column) => ({ column, orName: true })));
  if (holds !== 'diagnosis') return own;
  const numbered = header.keys.flatMap((key, column) =>
    usual.NUMBERED_DIAGNOSIS.test(key) && !ALL_NAMES.has(key) ? { column, separate: true } : [],
  );
  return [...own, ...numbered];
}

/** Columns of no usual name that hold dates in the first rows: those that may start an event, and end one. */
export function otherDateColumns({ keys }: Header, { rows }: Preview): { starts: number[]; ends: number[] } {
  const dated = keys.flatMap((key, column) => {
    if (NOT_WHEN.test(key) || ALL_NAMES.has(key) || /(id|num|number)$/.test(key)) return [];
    const cells = rows.map((row) => row[column].trim()).filter(Boolean);
    return /date|time|dttm/.test(key) || (cells.length > 0 && cells.every(splitDate)) ? column : [];
  });
  return { starts: dated.filter((c) => !ENDS.test(keys[c])), ends: dated.filter((c) => ENDS.test(keys[c])) };
}
