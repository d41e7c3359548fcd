import {
  asyncBufferFromFile,
  parquetMetadataAsync,
  parquetRead,
  parquetSchema,
  type AsyncBuffer,
  type SchemaElement,
} from 'hyparquet';
import { compressors } from 'hyparquet-compressors';
import { messageOf, UserError } from '../../core/errors';
import { isGzipped, readBytes, type OnRead } from '../text-file';
import { cellOf, floatCell, type Batch, type Table } from './table';

const BATCH_ROWS = 2000;

/** Read one row group at a time. */
export async function openParquet(path: string): Promise<Table> {
  const damaged = (error: unknown): never => {
    throw new UserError(`${path} cannot be read as Parquet (${messageOf(error)}). Copy or export it again.`);
  };
  const file: AsyncBuffer = (await isGzipped(path))
    ? new Uint8Array(await readBytes(path)).buffer
    : await asyncBufferFromFile(path);
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  const columns = parquetSchema(metadata).children.map(({ element }) => element);
  const header = columns.map(({ name }) => name.trim());
  const converters = columns.map(converterFor);

  async function* batches(onRead?: OnRead): AsyncGenerator<Batch> {
    let rowStart = 0;
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows);
      let values: unknown[][] = [];
      const onComplete = (read: unknown[][]): void => void (values = read);
      await parquetRead({ file, metadata, compressors, rowStart, rowEnd, onComplete }).catch(damaged);
      for (let from = 0; from < values.length; from += BATCH_ROWS) {
        const rows = values.slice(from, from + BATCH_ROWS).map((row, i) => ({
          line: rowStart + from + i + 1,
          cells: row.map((value, column) => (value === null || value === undefined ? '' : converters[column](value))),
        }));
        yield { header, rows, problems: [] };
      }
      rowStart = rowEnd;
      onRead?.((file.byteLength * rowEnd) / Number(metadata.num_rows));
    }
  }
  return { header, batches };
}

function converterFor(column: SchemaElement): (value: unknown) => string {
  const decimal = column.converted_type === 'DECIMAL';
  if (decimal && !column.scale && column.type !== 'BYTE_ARRAY') {
    // Warehouses store ids as whole decimals, which the library would round to floating point.
    column.converted_type = column.logical_type = undefined;
    return (value) =>
      value instanceof Uint8Array
        ? String(BigInt.asIntN(8 * value.length, BigInt(`0x${Buffer.from(value).toString('hex')}`)))
        : String(value);
  }
  if (column.type === 'FLOAT') return (value) => String(Number(Number(value).toPrecision(7)));
  return decimal || column.type === 'DOUBLE' ? (value) => floatCell(Number(value)) : cellOf;
}
