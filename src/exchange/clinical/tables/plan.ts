import { basename, dirname } from 'node:path';
import { UserError } from '../../../core/errors';
import type { EventKind } from '../../../core/timeline/timeline';
import { columnKey, type Table } from '../../table/table';
import type { Intake } from '../intake';
import { OpenQuestion, type MappedField, type Mapping, type Preview } from '../mapping';
import { PATIENT } from './column-names';
import { eventLayout, kindByName, kindOfTable, otherDateColumns } from './event-tables';
import { i2b2Layout } from './i2b2';
import type { Header, Layout } from './layout';
import { omopLayout } from './omop';
import { isSetAside, supportLayout } from './support-tables';

export interface FoundTable {
  /** What messages call it: its path within the export, and its sheet. */
  name: string;
  path: string;
  bytes: number;
  table: Table;
  header: Header;
  preview: Preview;
  mapping: Mapping;
  /** The user chose this file by itself, so it is not passed over without asking. */
  chosen: boolean;
}

export interface PlannedTable extends FoundTable {
  layout: Layout;
}

const NOT_USED = 'it holds no notes, diagnoses, drugs, measurements or procedures that Chartlight reads';

export function holdsEvents({ holds }: Layout): boolean {
  return !['stays', 'headings', 'patients', 'dictionary'].includes(holds);
}

/** Decides what each table holds. Throws an `OpenQuestion` where a table that matters cannot be told. */
export function planTables(
  found: FoundTable[],
  intake: Intake,
  ask: 'all' | 'chosen' | 'if-nothing-else',
): PlannedTable[] {
  const planned: PlannedTable[] = [];
  const unknown: FoundTable[] = [];
  const setAside: FoundTable[] = [];
  for (const table of found) {
    const layout = table.mapping.kind === 'skip' ? 'set-aside' : layoutOf(table);
    if (layout === 'set-aside') setAside.push(table);
    else if (layout) planned.push({ ...table, layout });
    else unknown.push(table);
  }
  const hasEvents = planned.some(({ layout }) => holdsEvents(layout));
  const isStandardExport = setAside.some(({ mapping }) => !mapping.kind);
  const doubt =
    unknown.find(({ chosen }) => !isStandardExport && (chosen || ask === 'all')) ??
    (hasEvents || ask === 'chosen' ? undefined : [...unknown, ...setAside].find(({ mapping }) => !mapping.kind));
  if (doubt) throw kindQuestion(doubt);
  for (const { name, mapping } of setAside)
    intake.skip(
      name,
      mapping.kind ? `it was left out on request; to read it, give --map "${name}:kind=KIND"` : NOT_USED,
    );
  for (const { name, header } of unknown) {
    const hint = `its columns were not recognised; to read it, give --map "${name}:kind=KIND"`;
    intake.skip(name, isStandardExport && !header.has(PATIENT) ? NOT_USED : hint);
  }

  const used = planned.filter((table) => {
    const reason = whyUnneeded(table, planned);
    if (reason) intake.skip(table.name, reason);
    return !reason;
  });
  sharePatientColumn(used);
  for (const table of used) if (holdsEvents(table.layout)) complete(table, used);
  return used;
}

/** The names that say what a table is: its sheet's, its file's, and its folder's, for the parts that Spark writes. */
function namesOf({ path, table }: FoundTable): string[] {
  const file = basename(path).replace(/\..*/, '');
  return [table.sheet ?? '', /^(part|data|chunk)?[-_]?\d/i.test(file) ? basename(dirname(path)) : file];
}

function layoutOf(found: FoundTable): Layout | 'set-aside' | undefined {
  const { header, mapping } = found;
  const names = namesOf(found).filter((name) => name && !/^sheet\s*\d*$/i.test(name));
  const named = names.map(kindByName).find(Boolean);
  const name = columnKey(names[0] ?? '');
  const standard = omopLayout(header) ?? i2b2Layout(header);
  if (mapping.kind && mapping.kind !== 'skip') {
    return withColumns(standard?.holds === mapping.kind ? standard : eventLayout(header, mapping.kind), found);
  }
  if (standard) return withColumns(standard, found);
  if (mapping.columns?.text) return withColumns(eventLayout(header, 'note'), found);
  if (isSetAside(name, header)) return 'set-aside';
  const support = supportLayout(name, header);
  if (support) return withColumns(support, found);
  const holds = kindOfTable(header, named);
  // A sheet of remarks about the data is often called "Notes".
  if (!holds || header.names.filter(Boolean).length < 2) return undefined;
  const layout = withColumns(eventLayout(header, holds), found);
  const { patient = [], stay = [], id = [], date = [] } = layout.columns;
  return named || found.chosen || [patient, stay, id, date].flat().length ? layout : undefined;
}

/** Puts the columns that the user named in place of those that were recognised. */
function withColumns(layout: Layout, { header, mapping, name }: FoundTable): Layout {
  if (layout.holds === 'dictionary') return layout;
  for (const [field, wanted] of Object.entries(mapping.columns ?? {}) as [MappedField, string][]) {
    const column = header.names.findIndex((candidate) => columnKey(candidate) === columnKey(wanted));
    if (wanted && column < 0) throw new UserError(`${name} has no column "${wanted}". It has ${listed(header)}.`);
    if (field !== 'code') layout.columns[field] = wanted ? [column] : [];
    else layout.codes = wanted ? [layout.codes.find((code) => code.column === column) ?? { column, orName: true }] : [];
  }
  return layout;
}

function whyUnneeded({ layout }: PlannedTable, all: PlannedTable[]): string | undefined {
  const detailed = all.some((other) => other.layout.holds === layout.holds && !other.layout.era);
  return layout.era && detailed ? 'it sums up another table, which was read instead' : undefined;
}

/** Where one table has a record number and an internal id, and another only the number, all must go by the number. */
function sharePatientColumn(tables: PlannedTable[]): void {
  const free = tables.filter(({ layout, mapping }) => layout.columns.patient?.length && !mapping.columns?.patient);
  const shared = PATIENT.find((key) => free.every(({ header }) => header.has(key)));
  if (shared) for (const { layout, header } of free) layout.columns.patient = header.find(shared);
}

/** Fills in what a table of events must have, or asks for it. */
function complete(planned: PlannedTable, all: PlannedTable[]): void {
  const { layout, header, preview, mapping } = planned;
  const { columns, holds, codes } = layout;
  const has = (field: keyof typeof columns): boolean => !!columns[field]?.length;
  const hasParent = all.some(
    ({ layout: other }) => (other.holds === 'stays' && has('stay')) || (other.holds === 'headings' && has('id')),
  );
  const { starts, ends } = otherDateColumns(header, preview);
  if (holds === 'drug' && !has('endDate') && ends.length === 1 && mapping.columns?.endDate === undefined) {
    columns.endDate = ends;
  }
  if (!has('patient') && !hasParent) throw columnQuestion(planned, 'patient');
  if (holds === 'note' && !has('text')) throw columnQuestion(planned, 'text');
  if (holds !== 'note' && holds !== 'mixed' && !codes.length && !has('name')) throw columnQuestion(planned, 'code');
  if (has('date') || mapping.columns?.date === '') return;
  if (starts.length === 1) columns.date = starts;
  else if (starts.length > 1 && !hasParent && !has('admitted')) throw columnQuestion(planned, 'date');
  else if (holds === 'drug' && !has('discharged')) columns.date = columns.admitted;
}

function listed({ names }: Header): string {
  const shown = names.filter(Boolean).map((name) => `"${name.slice(0, 40)}"`);
  return shown.slice(0, 30).join(', ') + (shown.length > 30 ? ' and more' : '');
}

function kindQuestion({ name, header, preview }: FoundTable): OpenQuestion {
  return new OpenQuestion(
    { about: 'kind', table: name, preview },
    `Cannot tell what ${name} holds from its columns, ${listed(header)}. Say so with --map kind=KIND (note, diagnosis, drug, measurement, procedure or skip), and name its columns with --map patient=COLUMN, --map date=COLUMN and --map text=COLUMN or --map code=COLUMN.`,
  );
}

function columnQuestion({ name, header, preview, layout }: PlannedTable, field: MappedField): OpenQuestion {
  const what = { patient: "the patient's id", text: "the note's text", code: 'the code or name' }[field as string];
  return new OpenQuestion(
    { about: 'column', table: name, preview, kind: layout.holds as EventKind, field },
    `Cannot tell which column of ${name} holds ${what ?? `the ${field}`}. Name it with --map ${field}=COLUMN, or leave the table out with --map "${name}:kind=skip". It has ${listed(header)}.`,
  );
}
