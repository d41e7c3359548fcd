import Papa from 'papaparse';
import { readStart, textChunks, type OnRead } from '../text-file';
import { CsvRows, type Dialect } from './csv-rows';
import { findHeader, HEADER_ROWS, type Batch, type FoundHeader, type Table, type TableOptions } from './table';

const SAMPLE_LENGTH = 1 << 16;
const SEPARATORS = [',', '\t', ';', '|'];

interface Reading extends FoundHeader {
  dialect: Dialect;
  /** Where the rows under the header start. */
  offset: number;
  /** How many of the sample's rows are sound and as wide as the header. */
  fitting: number;
}

/** CSV, TSV and their like. The dialect is the one in which the start of the file reads best. */
export async function openCsv(path: string, options: TableOptions): Promise<Table> {
  const sample = (await readStart(path, SAMPLE_LENGTH)).slice(0, SAMPLE_LENGTH);
  const [{ dialect, header, offset }] = dialectsOf(sample)
    .map((candidate) => tryDialect(sample, candidate, options))
    .sort(
      (a, b) =>
        Number(b.accepted) - Number(a.accepted) ||
        b.header.length * (b.fitting + 1) - a.header.length * (a.fitting + 1),
    );
  const firstLine = sample.slice(0, offset).split(dialect.newline).length;

  async function* batches(onRead?: OnRead): AsyncGenerator<Batch> {
    const rows = new CsvRows(dialect, header, firstLine);
    let toSkip = offset;
    for await (const chunk of textChunks(path, onRead)) {
      yield rows.read(chunk.slice(toSkip));
      toSkip = Math.max(0, toSkip - chunk.length);
    }
    yield rows.read('', true);
  }
  return { header, batches };
}

function dialectsOf(sample: string): Dialect[] {
  // Splitting at LF serves CRLF too, and a mixture of both.
  const newline = /^[^\n]*\r[^\r\n]/.test(sample.replace(/"[^"]*"/g, '""')) || !sample.includes('\n') ? '\r' : '\n';
  const escapes = sample.includes('\\"') ? ['"', '\\'] : ['"'];
  // A space after every separator is part of it, so those dialects go first and win a tie.
  const spaced = SEPARATORS.filter((mark) => sample.includes(`${mark} `)).map((mark) => `${mark} `);
  return [...spaced, ...SEPARATORS].flatMap((delimiter) =>
    escapes.map((escapeChar): Dialect => ({ delimiter, newline, escapeChar })),
  );
}

function tryDialect(sample: string, dialect: Dialect, options: TableOptions): Reading {
  const rows: { cells: string[]; end: number; sound: boolean }[] = [];
  Papa.parse<string[]>(sample, {
    ...dialect,
    fastMode: false,
    step: ({ data, errors, meta }, parser) => {
      if (rows.push({ cells: data, end: meta.cursor, sound: !errors.length }) > 10 * HEADER_ROWS) parser.abort();
    },
  });
  const found = findHeader(
    rows.map((row) => row.cells),
    options,
  );
  const fitting = rows.slice(found.index + 1).filter((row) => row.sound && row.cells.length === found.header.length);
  return {
    ...found,
    dialect,
    offset: rows[found.index]?.end ?? 0,
    fitting: found.header.length > 1 ? fitting.length : 0,
  };
}
