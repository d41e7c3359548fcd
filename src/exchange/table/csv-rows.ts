import Papa from 'papaparse';
import { isBlank, type Batch } from './table';

export interface Dialect {
  delimiter: string;
  newline: '\n' | '\r';
  escapeChar: string;
}

/** A quotation mark that is still open after this many characters is a stray one. */
const LONGEST_ROW = 32_000_000;
/** After a fault the parser is given little text at a time, or a file full of faults would take quadratic time. */
const WINDOW_AFTER_FAULT = 512;
const DATE_LIKE = /^\s*\d{1,4}[-/.]\w{1,3}[-/.]\d{2,4}/;

/**
 * Splits text into rows as it arrives. Left alone, a parser lets a stray quotation mark swallow every row up to
 * the next one; here the row is given up, and parsing starts again on the line after its first.
 */
export class CsvRows {
  private text = '';
  private unfinished = 0;
  private window = Infinity;
  private batch: Batch;
  private lastSound: string[] = [];
  /** The lines now being read may be the rest of a row that was given up. */
  private inBrokenRow = false;

  constructor(
    private readonly dialect: Dialect,
    private readonly header: string[],
    private line: number,
  ) {
    this.batch = { header, rows: [], problems: [] };
  }

  /** The rows that `chunk` completes. */
  read(chunk: string, last = false): Batch {
    this.batch = { header: this.header, rows: [], problems: [] };
    this.text += last ? chunk + this.dialect.newline : chunk;
    // A long row is tried again only once its text has doubled, which keeps the work linear.
    if (!last && this.text.length < 2 * this.unfinished) return this.batch;
    while (this.text) {
      const sawAll = this.window >= this.text.length;
      const stray = this.parseWindow();
      if (stray || (sawAll && this.text && (last || this.text.length > LONGEST_ROW))) this.giveUpLine();
      else if (sawAll) break;
      else this.window *= 2;
    }
    this.unfinished = this.text.length;
    return this.batch;
  }

  /** Takes the sound rows from the start of the text, and says whether a stray quotation mark stopped it. */
  private parseWindow(): boolean {
    const { newline } = this.dialect;
    // Ending on a line end keeps the parser from judging a quotation mark before it can see what follows.
    const text = this.text.slice(0, this.text.lastIndexOf(newline, this.window) + 1);
    let start = 0;
    let stray = false;
    const parser = new Papa.Parser({
      ...this.dialect,
      fastMode: false,
      step: ({ data: [cells], errors, meta }: Papa.ParseStepResult<string[][]>) => {
        let lines = 1;
        for (let at = text.indexOf(newline, start); at < meta.cursor - 1; at = text.indexOf(newline, at + 1)) lines++;
        stray = errors.length > 0 || (lines > 1 && this.swallowsRows(cells));
        if (stray) return parser.abort();
        this.take(cells);
        this.line += lines;
        start = meta.cursor;
      },
    });
    const { errors } = parser.parse(text, 0, true) as Papa.ParseResult<string[]>;
    this.text = this.text.slice(start);
    return stray || errors.length > 0;
  }

  /** Two stray marks can pair up into a well-formed cell, which then holds the rows between them. */
  private swallowsRows(cells: string[]): boolean {
    const { delimiter, newline } = this.dialect;
    if (cells.length > this.header.length) return !isBlank(cells.slice(this.header.length));
    if (cells.length < this.header.length) return true;
    const column = cells.findIndex((cell) => cell.includes(newline));
    const date = cells.findIndex((cell, i) => i !== column && DATE_LIKE.test(cell));
    if (column < 0 || date < 0) return false;
    const cell = cells[column];
    // The cell's last line would start a row, and its first line would end one.
    const [edge, width, at] =
      date < column
        ? [cell.slice(cell.lastIndexOf(newline) + 1), column + 1, date]
        : [cell.slice(0, cell.indexOf(newline)), cells.length - column, date - column];
    const parts = edge.split(delimiter);
    return parts.length === width && DATE_LIKE.test(parts[at]);
  }

  private giveUpLine(): void {
    const end = this.text.indexOf(this.dialect.newline) + 1 || this.text.length;
    const literal = this.text.slice(0, end - 1).split('\t');
    // Tab-separated exports often quote nothing, and then a quotation mark is only text.
    if (this.dialect.delimiter === '\t' && literal.length === this.header.length) this.take(literal);
    else {
      if (!this.inBrokenRow || this.startsRow(this.text.slice(0, end).split(this.dialect.delimiter))) {
        this.batch.problems.push({ line: this.line, reason: 'it has a stray quotation mark' });
      }
      this.inBrokenRow = true;
    }
    this.text = this.text.slice(end);
    this.line++;
    this.window = WINDOW_AFTER_FAULT;
  }

  /** Whether a line is wide enough for a row, and has dates where the last sound row had them. */
  private startsRow(cells: string[]): boolean {
    const date = this.lastSound.findIndex((cell) => DATE_LIKE.test(cell));
    if (date >= 0 && DATE_LIKE.test(cells[date]?.replace('"', ''))) return true;
    return cells.length >= this.header.length && (date < 0 || !cells[date].trim());
  }

  private take(cells: string[]): void {
    const { header, line } = this;
    const last = cells.length - 1;
    if (cells[last].endsWith('\r')) cells[last] = cells[last].slice(0, -1);
    if (isBlank(cells) || header.every((name, i) => name === cells[i])) return;
    if (this.inBrokenRow && !this.startsRow(cells)) return;
    this.inBrokenRow = false;
    if (cells.length < header.length) {
      this.batch.rows.push({ line, cells: header.map((_, i) => cells[i] ?? ''), short: true });
    } else if (cells.length === header.length || isBlank(cells.splice(header.length))) {
      this.batch.rows.push({ line, cells });
      this.lastSound = cells;
    } else {
      const reason = `it has ${last + 1} cells where the header has ${header.length}; a separator in a cell needs quotes`;
      this.batch.problems.push({ line, reason });
    }
  }
}
