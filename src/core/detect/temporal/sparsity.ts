import { pick } from '../../learn/folds';
import { fitForest, type Forest, type ForestOptions } from '../../learn/forest/forest';
import { predictForest } from '../../learn/forest/predict';
import { subMatrix, type Matrix } from '../../learn/matrix';

/** The columns that are not zero in at least `fewest` of the rows. */
export function columnsIn(matrix: Matrix, rows: number[], fewest: number): number[] {
  const counts = new Int32Array(matrix.columns);
  for (const row of rows) {
    for (let cell = matrix.rowStart[row]; cell < matrix.rowStart[row + 1]; cell++) counts[matrix.column[cell]]++;
  }
  return [...counts.keys()].filter((column) => counts[column] >= fewest);
}

/** The paper's filter: a feature stays when 1% of the patients have it, or two of fewer than 100. */
export function commonColumns(matrix: Matrix, rows: number[]): number[] {
  return columnsIn(matrix, rows, rows.length < 100 ? 2 : rows.length / 100);
}

export interface FilteredForest {
  forest: Forest;
  /** The matrix's column for each of the forest's. */
  columns: number[];
  predict(rows: number[]): Float64Array;
}

/** Filters and fits on the `training` rows alone. */
export function fitFiltered(
  matrix: Matrix,
  labels: Uint8Array,
  training: number[],
  options: ForestOptions,
): FilteredForest {
  const columns = commonColumns(matrix, training);
  const forest = fitForest(subMatrix(matrix, training, columns), pick(labels, training), options);
  return { forest, columns, predict: (rows) => predictForest(forest, subMatrix(matrix, rows, columns)) };
}

export interface Shape {
  features: number;
  /** The share of cells that are zero. Null without features. */
  sparsity: number | null;
}

/** The shape of a whole data set's matrix, before and after the filter. */
export function shapesOf(matrix: Matrix): Record<'before' | 'after', Shape> {
  const rows = [...new Array<number>(matrix.rows).keys()];
  const shape = (columns: number[]): Shape => {
    const cells = rows.length * columns.length;
    const filled = subMatrix(matrix, rows, columns).value.length;
    return { features: columns.length, sparsity: cells ? 1 - filled / cells : null };
  };
  return { before: shape(columnsIn(matrix, rows, 1)), after: shape(commonColumns(matrix, rows)) };
}
