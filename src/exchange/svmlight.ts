import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { UserError } from '../core/errors';
import { MatrixBuilder, type Matrix } from '../core/learn/matrix';

export interface LabelledMatrix {
  matrix: Matrix;
  /** 1 for a positive row, else 0. */
  labels: Uint8Array;
}

const LARGEST_INDEX = 2 ** 22;

/**
 * Reads `label index:value ...` lines. A column is the index as written, so files that count from 0 and from 1 both
 * work, and a training file and its test file always agree.
 */
export async function readSvmlight(path: string): Promise<LabelledMatrix> {
  const builder = new MatrixBuilder();
  const labels: number[] = [];
  let columns = 0;
  let lineNumber = 0;
  const fault = (message: string): UserError => new UserError(`${basename(path)}, line ${lineNumber}: ${message}`);

  for await (const line of createInterface({ input: createReadStream(path, 'utf8'), crlfDelay: Infinity })) {
    lineNumber++;
    const [first, ...fields] = line.split('#', 1)[0].trim().split(/\s+/);
    if (first === '') continue;
    const label = Number(first);
    if (label !== 1 && label !== 0 && label !== -1) throw fault('a row starts with its label, 1 or else 0 or -1.');
    labels.push(label === 1 ? 1 : 0);

    const pairs = fields.filter((field) => !field.startsWith('qid:')).map(pairOf);
    let previous = -1;
    for (const [index, value] of pairs.sort((a, b) => a[0] - b[0])) {
      if (!Number.isInteger(index) || index < 0 || !Number.isFinite(value)) {
        throw fault('a feature is written as index:value, such as 12:0.5.');
      }
      if (index > LARGEST_INDEX) throw fault(`feature ${index} is past the limit of ${LARGEST_INDEX}.`);
      if (index === previous) throw fault(`feature ${index} is given twice.`);
      builder.add(index, value);
      previous = index;
    }
    builder.endRow();
    columns = Math.max(columns, previous + 1);
  }
  if (labels.length === 0) throw new UserError(`${basename(path)} has no rows.`);
  return { matrix: builder.build(columns), labels: Uint8Array.from(labels) };
}

function pairOf(field: string): [index: number, value: number] {
  const colon = field.indexOf(':');
  if (colon < 1 || colon === field.length - 1) return [NaN, NaN];
  return [Number(field.slice(0, colon)), Number(field.slice(colon + 1))];
}

/** One line for each row, with indices from 1 as LibSVM has them. */
export function svmlightText({ matrix, labels }: LabelledMatrix): string {
  const { rowStart, column, value } = matrix;
  const lines = Array.from(labels, (label, row) => {
    let line = `${label}`;
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++) line += ` ${column[cell] + 1}:${value[cell]}`;
    return `${line}\n`;
  });
  return lines.join('');
}
