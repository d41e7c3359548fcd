import type { EventKind } from '../../../core/timeline/timeline';
import { columnKey } from '../../table/table';
import type { MappedField } from '../mapping';

export type Field = MappedField | 'admitted' | 'discharged' | 'status' | 'kind' | 'modifier';

export interface CodeColumn {
  column: number;
  /** The system that the column's name implies. */
  system?: string;
  /** It may hold a name instead. */
  orName?: boolean;
  /** It holds a diagnosis of its own, beside the row's others. */
  separate?: boolean;
}

/** What a table holds, and where. */
export interface Layout {
  /** `facts` are i2b2's, and `mixed` rows each name their kind. `headings` give patients and dates to notes. */
  holds: EventKind | 'mixed' | 'facts' | 'stays' | 'headings' | 'patients' | 'dictionary';
  /** For each field, the columns to try in each row, best first. */
  columns: Partial<Record<Field, number[]>>;
  codes: CodeColumn[];
  /** The kind of event whose codes a dictionary explains, if only one. */
  explains?: EventKind;
  /** An OMOP era table, which sums up another. */
  era?: boolean;
}

/** Finds columns by their usual names. */
export class Header {
  readonly keys: string[];

  constructor(readonly names: string[]) {
    // Epic's exports add _C_NAME to the text of a category, and SQL clients a table's name to its columns.
    this.keys = names.map((name) => columnKey(name.replace(/^\w+\.(?=\w+_\w)|_c_name$/i, '')));
  }

  find(...lists: (string[] | string)[]): number[] {
    return lists.flat().flatMap((key) => (this.keys.includes(key) ? this.keys.indexOf(key) : []));
  }

  has(...lists: (string[] | string)[]): boolean {
    return this.find(...lists).length > 0;
  }

  codes(bySystem: Record<string, string[]>): CodeColumn[] {
    return Object.entries(bySystem).flatMap(([system, keys]) =>
      this.find(keys).map((column) => ({ column, system: system || undefined })),
    );
  }
}
