import { basename, dirname } from 'node:path';
import { UserError } from '../../../core/errors';
import { columnKey, type Table } from '../../table/table';
import type { Intake } from '../intake';
import type { MappedField, Mapping, Preview } from '../mapping';
import { PATIENT } from './column-names';
import { eventLayout, kindByName, kindOfTable, otherDateColumns } from './event-tables';
import { i2b2Layout } from './i2b2';
import type { Header, Layout } from './layout';
import { omopLayout } from './omop';
import { complete, kindQuestion, listed } from './questions';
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
  // Without a patient or a date it is a list of codes, unless the user says otherwise.
  const links = [patient, stay, id, date, otherDateColumns(header, found.preview).starts].flat();
  return found.chosen || links.length ? layout : undefined;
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
