import { UserError } from '../../core/errors';
import { byteChunks } from '../text-file';
import { openCsv } from './csv-table';
import { openJson } from './json-table';
import type { Batch, Table, TableOptions } from './table';

type Container = 'parquet' | 'xlsx' | 'xls' | 'json' | 'text';

/** Told from the first bytes, since files are often saved under the wrong ending. */
export async function containerOf(path: string): Promise<Container> {
  for await (const bytes of byteChunks(path)) {
    const start = bytes.toString('latin1', 0, 1024);
    if (start.startsWith('PAR1')) return 'parquet';
    if (start.startsWith('PK\x03\x04')) return 'xlsx';
    if (start.startsWith('\xd0\xcf\x11\xe0')) return 'xls';
    if (/^[\s\xef\xbb\xbf\xfe\xff]*(\[\s*)?\{\s*"/.test(start.replaceAll('\0', ''))) return 'json';
    break;
  }
  return /\.(json|jsonl|ndjson)(\.gz)?$/i.test(path) ? 'json' : 'text';
}

/** The tables in a file, plain or gzipped: one, or one for each sheet of a workbook. */
export async function openTables(path: string, options: TableOptions): Promise<Table[]> {
  switch (await containerOf(path)) {
    case 'parquet':
      return [await (await import('./parquet-table')).openParquet(path)];
    case 'xlsx':
      return (await import('./xlsx-table')).openXlsx(path, options);
    case 'xls':
      throw new UserError(`${path} is an old or password-protected workbook. Save it as .xlsx or CSV.`);
    case 'json':
      return [await openJson(path, options)];
    case 'text':
      return [await openCsv(path, options)];
  }
}

/**
 * Reads the first table in a file whose header `isHeader` accepts, as people save them: CSV with any separator,
 * xlsx, Parquet or JSON Lines. Without such a header, the error says that the file needs `expected`.
 */
export async function* readTable(path: string, options: TableOptions & { expected?: string }): AsyncGenerator<Batch> {
  const table = (await openTables(path, options)).find(({ header }) => options.isHeader(header));
  if (!table)
    throw new UserError(`${path} has no header row with ${options.expected ?? 'the columns that are needed'}.`);
  yield* table.batches();
}
