import type { Matrix } from '../matrix';
import { Grower } from './grower';
import { trainingSetOf } from './training-set';
import type { Forest } from './tree';

export type { Forest };

export const TREES = 500;

export interface ForestOptions {
  seed: number;
  trees?: number;
}

/**
 * Breiman's random forest for two classes: bootstrap rows, √p features drawn at each node, Gini splits and fully
 * grown trees. A label of 1 is positive.
 */
export function fitForest(matrix: Matrix, labels: ArrayLike<number>, { seed, trees = TREES }: ForestOptions): Forest {
  const grower = new Grower(trainingSetOf(matrix, labels));
  const grown = Array.from({ length: trees }, (_, number) => grower.grow(seed, number));
  return { seed, rows: matrix.rows, columns: matrix.columns, trees: grown };
}
