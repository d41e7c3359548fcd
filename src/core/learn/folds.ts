import { shuffled, type Random } from '../random';

export const FOLDS = 5;

/** The fold of each row, from 0 to `folds - 1`. Sizes differ by one at most, overall and within each class. */
export function stratifiedFolds(labels: ArrayLike<number>, folds: number, random: Random): Uint8Array {
  const rows = shuffled(Array.from(labels).keys(), random).sort((a, b) => labels[a] - labels[b]);
  const foldOf = new Uint8Array(labels.length);
  rows.forEach((row, turn) => (foldOf[row] = turn % folds));
  return foldOf;
}

export interface FoldRows {
  training: number[];
  heldOut: number[];
}

/** The rows on each side of every fold. */
export function foldRows(foldOf: Uint8Array): FoldRows[] {
  const rows = [...foldOf.keys()];
  return [...new Set(foldOf)].map((fold) => ({
    training: rows.filter((row) => foldOf[row] !== fold),
    heldOut: rows.filter((row) => foldOf[row] === fold),
  }));
}

/** Each row's value from the model that `fit` made without that row's fold. */
export function outOfFold(foldOf: Uint8Array, fit: (training: number[]) => (row: number) => number): number[] {
  const values = new Array<number>(foldOf.length).fill(0);
  for (const { training, heldOut } of foldRows(foldOf)) {
    const valueOf = fit(training);
    for (const row of heldOut) values[row] = valueOf(row);
  }
  return values;
}

export function pick<T>(items: ArrayLike<T>, rows: number[]): T[] {
  return rows.map((row) => items[row]);
}
