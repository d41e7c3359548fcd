import { UserError } from '../../errors';
import { count } from '../../words';
import type { Matrix } from '../matrix';

/**
 * A matrix arranged for finding splits, in memory that threads can share.
 *
 * A column has two sides: side `2c` holds its positive values and side `2c + 1` its negative ones. A side is a list
 * of runs, one for each distinct value, from the outermost towards zero. Every split of the column parts the first
 * few runs of one side from all other rows, so the zeros are never stored or counted.
 */
export interface TrainingSet {
  rows: number;
  columns: number;
  labels: Uint8Array;
  /** Side `s` has the runs from `sideStart[s]` up to `sideStart[s + 1]`. */
  sideStart: Int32Array;
  runValue: Float64Array;
  /** Run `r` has the rows from `entryRow[runStart[r]]` up to `entryRow[runStart[r + 1]]`. */
  runStart: Int32Array;
  entryRow: Int32Array;
  /** For each row and each 32 columns, two numbers: a bit for each non-zero, and the cell of the first of them. */
  bitmap: Int32Array;
  /** The numbers that a row takes in `bitmap`. Zero when there is no bitmap. */
  stride: number;
  /** Where each row's cells start, and the run of each cell. */
  rowStart: Int32Array;
  cellRun: Int32Array;
  /** For a dense matrix only: the run of each cell, column by column, with `NO_RUN` for a zero. */
  denseRun: Int32Array;
}

export const NO_RUN = -1;

/** A matrix too wide for a bitmap of this many numbers has short columns, which are quick to scan without one. */
const LARGEST_BITMAP = 2 ** 26;

export function sharedIntegers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4 * length));
}

export function trainingSetOf(matrix: Matrix, labels: ArrayLike<number>): TrainingSet {
  const { rows, columns } = matrix;
  if (rows === 0) throw new UserError('A forest needs at least one row to learn from.');
  if (labels.length !== rows) throw new Error(`There are ${count(labels.length, 'label')} for ${count(rows, 'row')}.`);
  const classes = new Uint8Array(new SharedArrayBuffer(rows));
  for (let row = 0; row < rows; row++) classes[row] = labels[row] === 1 ? 1 : 0;

  const { sideStart, runValue } = distinctValues(matrix);
  const cellRun = runsOfCells(matrix, sideStart, runValue);
  const runStart = startsOf(cellRun, runValue.length);
  const entryRow = rowsByRun(matrix, cellRun, runStart);
  const wanted = 2 * Math.ceil(columns / 32);
  const stride = rows * wanted <= LARGEST_BITMAP ? wanted : 0;
  const bitmap = stride ? bitmapOf(matrix, stride) : sharedIntegers(0);
  const denseRun = 2 * cellRun.length > rows * columns ? runsByColumn(matrix, cellRun) : sharedIntegers(0);
  const rowStart = sharedIntegers(rows + 1);
  rowStart.set(matrix.rowStart);
  return {
    rows,
    columns,
    labels: classes,
    rowStart,
    sideStart,
    runValue,
    runStart,
    entryRow,
    bitmap,
    stride,
    cellRun,
    denseRun,
  };
}

/** Where each group would start if the items were sorted by their `groups`. */
function startsOf(groups: Int32Array, groupCount: number): Int32Array {
  const starts = sharedIntegers(groupCount + 1);
  for (let i = 0; i < groups.length; i++) starts[groups[i] + 1]++;
  for (let group = 0; group < groupCount; group++) starts[group + 1] += starts[group];
  return starts;
}

function distinctValues({ columns, column, value }: Matrix): Pick<TrainingSet, 'sideStart' | 'runValue'> {
  const columnStart = startsOf(column, columns);
  const byColumn = new Float64Array(value.length);
  const next = columnStart.slice();
  for (let cell = 0; cell < value.length; cell++) byColumn[next[column[cell]]++] = value[cell];

  const sideStart = sharedIntegers(2 * columns + 1);
  const distinct = new Float64Array(value.length);
  let runs = 0;
  for (let c = 0; c < columns; c++) {
    const sorted = byColumn.subarray(columnStart[c], columnStart[c + 1]).sort();
    const last = sorted.length - 1;
    if (last >= 0 && !(Number.isFinite(sorted[0]) && Number.isFinite(sorted[last]))) {
      throw new UserError(`Feature ${c} has a value that is not a finite number.`);
    }
    for (let i = last; i >= 0 && sorted[i] > 0; i--) {
      if (i === last || sorted[i] !== sorted[i + 1]) distinct[runs++] = sorted[i];
    }
    sideStart[2 * c + 1] = runs;
    for (let i = 0; i <= last && sorted[i] < 0; i++) {
      if (i === 0 || sorted[i] !== sorted[i - 1]) distinct[runs++] = sorted[i];
    }
    sideStart[2 * c + 2] = runs;
  }
  const runValue = new Float64Array(new SharedArrayBuffer(8 * runs));
  runValue.set(distinct.subarray(0, runs));
  return { sideStart, runValue };
}

function runsOfCells({ column, value }: Matrix, sideStart: Int32Array, runValue: Float64Array): Int32Array {
  const cellRun = sharedIntegers(value.length);
  for (let cell = 0; cell < value.length; cell++) {
    const side = 2 * column[cell] + (value[cell] < 0 ? 1 : 0);
    const size = Math.abs(value[cell]);
    let low = sideStart[side];
    for (let high = sideStart[side + 1] - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (Math.abs(runValue[middle]) > size) low = middle + 1;
      else high = middle;
    }
    cellRun[cell] = low;
  }
  return cellRun;
}

function rowsByRun({ rows, rowStart }: Matrix, cellRun: Int32Array, runStart: Int32Array): Int32Array {
  const entryRow = sharedIntegers(cellRun.length);
  const next = runStart.slice();
  for (let row = 0; row < rows; row++) {
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++) entryRow[next[cellRun[cell]]++] = row;
  }
  return entryRow;
}

function runsByColumn({ rows, columns, rowStart, column }: Matrix, cellRun: Int32Array): Int32Array {
  const denseRun = sharedIntegers(rows * columns).fill(NO_RUN);
  for (let row = 0; row < rows; row++) {
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++)
      denseRun[column[cell] * rows + row] = cellRun[cell];
  }
  return denseRun;
}

function bitmapOf({ rows, rowStart, column }: Matrix, stride: number): Int32Array {
  const bitmap = sharedIntegers(rows * stride);
  for (let row = 0; row < rows; row++) {
    for (let cell = rowStart[row + 1] - 1; cell >= rowStart[row]; cell--) {
      const at = row * stride + 2 * (column[cell] >> 5);
      bitmap[at] |= 1 << column[cell];
      bitmap[at + 1] = cell;
    }
  }
  return bitmap;
}
