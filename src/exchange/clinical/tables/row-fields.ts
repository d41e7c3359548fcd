import { UserError } from '../../../core/errors';
import type { Row } from '../../table/table';
import { accountFor, LeftOut, type Intake } from '../intake';
import type { Field } from './layout';
import type { PlannedTable } from './plan';
import { TableDates } from './table-dates';

/** What databases, R, pandas and spreadsheets write for no value, and MIMIC for a masked one. */
const NOTHING = /^(null|\\N|nan|nat|none|<na>|#?n\/a|#[a-z/0]+[!?]|_+|-+|\.|@)$/i;
const ROUNDED = /^-?\d(\.\d+)?E\+\d\d$/i;

/** One row of a table, read by field. The same object moves from row to row. */
export class RowFields {
  row: Row = { line: 0, cells: [] };
  readonly dates: TableDates;

  constructor(
    readonly planned: PlannedTable,
    intake: Intake,
  ) {
    this.dates = new TableDates(planned, (remark) => intake.remark(remark));
  }

  columns(field: Field): number[] {
    return this.planned.layout.columns[field] ?? [];
  }

  /** A cell without its padding, or empty if it stands for no value. */
  cell(column: number): string {
    let text = this.row.cells[column].trim();
    if (text.endsWith('\0')) text = text.replaceAll('\0', '').trim();
    if (text.length > 8 || text === '') return text;
    // R writes NA for no value, and a laboratory for sodium.
    const isName = (): boolean =>
      this.planned.layout.holds === 'measurement' && !this.columns('value').includes(column);
    return NOTHING.test(text) || (text === 'NA' && !(isName() && this.names(column))) ? '' : text;
  }

  private names(column: number): boolean {
    return this.columns('name').includes(column) || this.planned.layout.codes.some((code) => code.column === column);
  }

  /** The first of the field's columns that has a value. */
  text(field: Field): string {
    for (const column of this.columns(field)) {
      const text = this.cell(column);
      if (text) return text;
    }
    return '';
  }

  /** An id, without the ".0" that a data frame adds to a column of whole numbers. */
  id(field: Field): string {
    const id = this.text(field);
    if (field === 'patient' && ROUNDED.test(id)) {
      throw new UserError(
        `${this.planned.name}, line ${this.row.line}: the patient id has been rounded to a number such as 1.23E+18, which would mix patients up. Export it again with ids as text, and do not save it from a spreadsheet.`,
      );
    }
    return id.endsWith('.0') ? id.replace(/^(-?\d+)\.0$/, '$1') : id;
  }

  /** The first of the field's dates, with the time of a later column on the same day. Null if it cannot be read. */
  date(field: Field): string | undefined | null {
    let found: string | undefined;
    for (const column of this.columns(field)) {
      const text = this.cell(column);
      if (!text) continue;
      const date = this.dates.read(text, column);
      if (!found && !date) return null;
      if (!found || date?.startsWith(found)) found = date;
      if (found?.length !== 10) break;
    }
    return found;
  }

  /** A date without which the row is left out, if it has one that cannot be read. */
  soundDate(field: Field): string | undefined {
    const date = this.date(field);
    if (date !== null) return date;
    const column = this.columns(field).find((candidate) => this.cell(candidate)) ?? 0;
    throw new LeftOut(`its "${this.planned.table.header[column]}" is not a date that can be read`);
  }
}

/** Calls `read` for each row of a table, and lists those that it leaves out or that cannot be split into cells. */
export async function forEachRow(
  planned: PlannedTable,
  intake: Intake,
  read: (fields: RowFields) => void,
): Promise<RowFields> {
  const { table, path, name } = planned;
  const fields = new RowFields(planned, intake);
  const readRow = (): void => read(fields);
  for await (const { rows, problems } of table.batches((bytes) => intake.reading(path, bytes))) {
    await fields.dates.prepare(rows, () => intake.reading(path, 0));
    for (const problem of problems) intake.reject({ file: name, ...problem });
    for (const row of rows) {
      fields.row = row;
      accountFor(intake, row.file ?? name, row.line, readRow);
    }
  }
  return fields;
}
