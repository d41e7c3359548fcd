import { UserError } from '../../core/errors';
import type { DateConvention } from '../../core/timeline/read-date';
import type { EventKind } from '../../core/timeline/timeline';

/** The fields that a user can point at a column. */
export const MAPPED_FIELDS = [
  'patient',
  'date',
  'endDate',
  'text',
  'id',
  'part',
  'type',
  'code',
  'system',
  'name',
  'value',
  'unit',
  'stay',
] as const;

export const TABLE_KINDS = ['note', 'diagnosis', 'drug', 'measurement', 'procedure', 'skip'] as const;

export type MappedField = (typeof MAPPED_FIELDS)[number];

/** What a user says about tables that do not speak for themselves. */
export interface Mapping extends DateConvention {
  /** The table's name or the end of its path. Without it, the mapping applies wherever it fits. */
  table?: string;
  kind?: EventKind | 'skip';
  /** A column's name by field; an empty name says that there is none. */
  columns?: Partial<Record<MappedField, string>>;
}

/** A mapping as a study keeps it, for the next table with the same header. */
export interface SavedMapping extends Mapping {
  table: string;
  header: string[];
}

export interface Preview {
  header: string[];
  rows: string[][];
}

export type Question =
  | { about: 'kind'; table: string; preview: Preview }
  | { about: 'column'; table: string; preview: Preview; kind: EventKind; field: MappedField }
  | { about: 'order'; table: string; column: string; example: string }
  | { about: 'century'; table?: string };

/** The import cannot go on without an answer. The editor asks; the message names the command line's option. */
export class OpenQuestion extends UserError {
  constructor(
    readonly question: Question,
    message: string,
  ) {
    super(message);
  }
}
