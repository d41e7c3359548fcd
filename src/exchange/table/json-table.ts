import { isObject, jsonValues } from '../json-values';
import type { OnRead } from '../text-file';
import { cellOf, type Batch, type Table, type TableOptions } from './table';

/** Past this many, the keys are data and not the names of columns. */
const MOST_COLUMNS = 1000;

/** JSON Lines, or a JSON list, of flat objects. Any row may bring a new key, so finding the header takes a pass. */
export async function openJson(path: string, { signal }: TableOptions): Promise<Table> {
  const keys = new Set<string>();
  for await (const values of jsonValues(path)) {
    signal?.throwIfAborted();
    for (const { value } of values) if (isObject(value)) for (const key in value) keys.add(key);
    if (keys.size > MOST_COLUMNS) break;
  }
  const columns = [...keys].slice(0, MOST_COLUMNS);
  const header = columns.map((key) => key.trim());

  async function* batches(onRead?: OnRead): AsyncGenerator<Batch> {
    for await (const values of jsonValues(path, { keepDigits: true, onRead })) {
      const batch: Batch = { header, rows: [], problems: [] };
      for (const { line, value } of values) {
        if (isObject(value)) batch.rows.push({ line, cells: columns.map((key) => cellOf(value[key])) });
        else batch.problems.push({ line, reason: 'it is not a JSON object' });
      }
      yield batch;
    }
  }
  return { header, batches };
}
