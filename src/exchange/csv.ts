import Papa from 'papaparse';

export type Cell = string | number | boolean | null | undefined;

/** Text that a spreadsheet would run as a formula, even after leading blanks. */
const FORMULA = /^(\s*[=+\-@]|[\t\r])/;

/** CSV that is safe to open in a spreadsheet: text that could be a formula gets an apostrophe in front. */
export function toCsv(rows: Cell[][]): string {
  return rows.length ? `${Papa.unparse(rows, { escapeFormulae: FORMULA, newline: '\n' })}\n` : '';
}

/** Takes off the apostrophe that `toCsv` puts before a formula. */
export function unescapeCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell;
}
