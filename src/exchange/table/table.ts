import type { OnRead } from '../text-file';

export interface Row {
  /** The line of the file, or the row of the sheet, on which it starts. Counted from 1. */
  line: number;
  /** One for each column of the header, as written: not trimmed, and never converted. */
  cells: string[];
  /** The line ended early, and its last cells were filled in as empty. */
  short?: boolean;
  /** For a table that is made of many files, the one that the row is from. */
  file?: string;
}

/** A row that could not be split into cells. */
export interface RowProblem {
  line: number;
  /** A clause that quotes none of the row, such as "it has a stray quotation mark". */
  reason: string;
}

export interface Batch {
  header: string[];
  rows: Row[];
  problems: RowProblem[];
}

export interface TableOptions {
  /** Picks the header from the first rows, which may hold a title. The cells are trimmed. */
  isHeader(cells: string[]): boolean;
  signal?: AbortSignal;
}

export interface Table {
  /** The sheet's name, in a workbook. */
  sheet?: string;
  /** The row that `isHeader` picked or, failing that, the first that looks like a header. Empty for an empty file. */
  header: string[];
  /** Reads the rows under the header, leaving out blank ones. Each call starts again. */
  batches(onRead?: OnRead): AsyncIterable<Batch> | Iterable<Batch>;
}

/** How far down a header is looked for. */
export const HEADER_ROWS = 50;

/** A column's name without case, spaces or punctuation, so that "Patient ID" and "patient_id" are the same. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function isBlank(cells: string[]): boolean {
  return cells.every((cell) => !/\S/.test(cell));
}

export interface FoundHeader {
  index: number;
  header: string[];
  accepted: boolean;
}

/** Of the rows that `isHeader` accepts, or else of all, the first that fills most of the table's width. */
export function findHeader(rows: string[][], { isHeader }: TableOptions): FoundHeader {
  const all = rows.slice(0, HEADER_ROWS).map((cells, index) => {
    const header = cells.map((cell) => cell.trim());
    return { index, header, accepted: isHeader(header), filled: header.filter(Boolean).length };
  });
  const candidates = all.some((row) => row.accepted) ? all.filter((row) => row.accepted) : all;
  const widths = candidates.map((row) => row.filled).sort((a, b) => a - b);
  const usual = widths[widths.length >> 1];
  return candidates.find((row) => row.filled > 0.7 * usual) ?? { index: 0, header: [], accepted: false };
}

/** A typed value, from a workbook, Parquet or JSON, as a cell. Dates carry no zone there, and arrive as UTC. */
export function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) {
    // A workbook stores a time as a fraction of a day, which can fall just short of the second.
    const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
    return Number.isNaN(rounded.getTime()) ? 'invalid date' : rounded.toISOString().replace(/(T00:00:00)?\.000Z$/, '');
  }
  if (typeof value !== 'object') return String(value);
  return JSON.stringify(value, (_, inner: unknown) => (typeof inner === 'bigint' ? String(inner) : inner));
}

/** A number that was stored in floating point. One too long to be exact keeps an exponent, which gives it away. */
export function floatCell(value: number): string {
  return Math.abs(value) >= 1e15 ? value.toExponential() : String(Number(value.toPrecision(15)));
}
