import { basename } from 'node:path';
import { UserError } from '../../../core/errors';
import { openTables } from '../../table/read-table';
import { columnKey, type Table } from '../../table/table';
import type { SourceFile } from '../files';
import type { Intake } from '../intake';
import type { Mapping, Preview, SavedMapping } from '../mapping';
import { isKnownHeader, kindByName, kindOfTable } from './event-tables';
import { Header } from './layout';
import type { FoundTable } from './plan';

const PREVIEW = { rows: 5, characters: 120 };

export interface Mappings {
  given: Mapping[];
  saved: SavedMapping[];
}

/** Opens each file's tables, and gives each what the user has said of it, now or before. */
export async function findTables(
  files: SourceFile[],
  { given, saved }: Mappings,
  intake: Intake,
  signal?: AbortSignal,
): Promise<FoundTable[]> {
  const mapped = new Set([...given, ...saved].flatMap(({ columns = {} }) => Object.values(columns).map(columnKey)));
  mapped.delete('');
  const isHeader = (cells: string[]): boolean =>
    isKnownHeader(new Header(cells)) || (cells.length > 1 && cells.some((cell) => mapped.has(columnKey(cell))));
  const found: FoundTable[] = [];
  for (const file of files) {
    intake.reading(file.path, 0);
    const tables = await openTables(file.path, { isHeader, signal });
    for (const table of tables) {
      const name = tables.length > 1 ? `${file.name}, sheet ${table.sheet}` : file.name;
      const preview = await previewOf(table);
      const chosen = file.chosen && tables.length === 1;
      if (!preview) intake.skip(name, 'it has no rows');
      else found.push({ ...file, name, chosen, table, preview, header: new Header(table.header), mapping: {} });
    }
  }
  for (const table of found) table.mapping = savedFor(table, saved);
  for (const mapping of given) apply(mapping, found);
  // What was said of notes_2023.csv goes for notes_2024.csv too.
  const said = mappingsToSave(found, []);
  for (const table of found) if (isEmpty(table.mapping)) table.mapping = savedFor(table, said);
  return found;
}

/** Undefined for a table without rows. */
async function previewOf(table: Table): Promise<Preview | undefined> {
  for await (const { rows, problems } of table.batches()) {
    if (!rows.length && !problems.length) continue;
    const shown = rows
      .slice(0, PREVIEW.rows)
      .map(({ cells }) => cells.map((cell) => cell.slice(0, PREVIEW.characters)));
    return { header: table.header, rows: structuredClone(shown) };
  }
  return undefined;
}

const isEmpty = (mapping: Mapping): boolean => Object.values(mapping).every((value) => value === undefined);
const signature = (header: string[]): string => header.map(columnKey).filter(Boolean).sort().join();
/** The same for notes_2023.csv and notes_2024.csv. */
const series = (name: string): string => columnKey(basename(name)).replace(/\d/g, '');

function savedFor({ name, table }: FoundTable, saved: SavedMapping[]): Mapping {
  const alike = saved.filter(
    (mapping) =>
      signature(mapping.header) === signature(table.header) &&
      (mapping.kind !== 'skip' || mapping.table === basename(name)),
  );
  const same = alike.findLast((mapping) => series(mapping.table) === series(name));
  const { kind, columns, order, century } = same ?? alike.at(-1) ?? {};
  // Diagnoses and procedures can share a header, and then the file's name knows better.
  return { kind: same || !kindByName(basename(name)) ? kind : undefined, columns, order, century };
}

/** The study's saved mappings, with those that were used now in place of their forerunners. */
export function mappingsToSave(found: FoundTable[], saved: SavedMapping[]): SavedMapping[] {
  const keyOf = ({ table, header }: SavedMapping): string => `${series(table)}\n${signature(header)}`;
  const used = found
    .filter(({ mapping }) => !isEmpty(mapping))
    .map(({ name, table, mapping }) => ({ ...mapping, table: basename(name), header: table.header }));
  return [...new Map([...saved, ...used].map((mapping) => [keyOf(mapping), mapping])).values()];
}

function apply({ table: scope, kind, columns = {}, order, century }: Mapping, found: FoundTable[]): void {
  const wanted = scope?.replaceAll('\\', '/').toLowerCase();
  const exact = found.filter(({ name }) => name.toLowerCase() === wanted);
  const isNamed = ({ path, table }: FoundTable): boolean =>
    `/${path.replaceAll('\\', '/').toLowerCase()}`.endsWith(`/${wanted}`) || table.sheet?.toLowerCase() === wanted;
  const tables = wanted ? (exact.length ? exact : found.filter(isNamed)) : found;
  if (wanted && !tables.length) throw new UserError(`--map names ${scope}, which is not among the tables with rows.`);
  const isSole = wanted !== undefined || found.length === 1;
  for (const { mapping, header, name } of tables) {
    mapping.order = order ?? mapping.order;
    mapping.century = century ?? mapping.century;
    if (kind && (isSole || !kindOfTable(header, kindByName(basename(name))))) mapping.kind = kind;
  }
  for (const [field, column] of Object.entries(columns)) {
    const fitting = tables.filter(({ header }) => isSole || header.names.map(columnKey).includes(columnKey(column)));
    if (!fitting.length) throw new UserError(`--map names the column "${column}", which none of the tables has.`);
    for (const { mapping } of fitting) mapping.columns = { ...mapping.columns, [field]: column };
  }
}
