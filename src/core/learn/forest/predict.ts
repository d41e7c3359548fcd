import type { Matrix } from '../matrix';
import { Sampler } from './sampler';
import { LEAF, type Forest, type Tree } from './tree';

/** Rows are spread out this many cells at a time, so that a block and a tree stay in the processor's cache. */
const BLOCK_CELLS = 2 ** 16;

/** For each row, the mean over the trees of the share of positives in its leaf. */
export function predictForest(forest: Forest, matrix: Matrix): Float64Array {
  const sums = new Float64Array(matrix.rows);
  inBlocks(matrix, forest.columns, (block, from, to) => {
    for (const tree of forest.trees) {
      for (let row = from; row < to; row++) sums[row] += vote(tree, block, (row - from) * forest.columns);
    }
  });
  return sums.map((sum) => sum / forest.trees.length);
}

/** For each row that the forest was fitted on, the prediction of the trees that did not draw it; NaN if all did. */
export function outOfBag(forest: Forest, matrix: Matrix): Float64Array {
  const draws = new Int32Array(forest.rows);
  const drawn = forest.trees.map((_, number) => {
    new Sampler(forest.seed, number).bootstrap(draws);
    return new Uint8Array(draws);
  });
  const sums = new Float64Array(matrix.rows);
  const voters = new Int32Array(matrix.rows);
  inBlocks(matrix, forest.columns, (block, from, to) => {
    forest.trees.forEach((tree, number) => {
      for (let row = from; row < to; row++) {
        if (drawn[number][row] > 0) continue;
        sums[row] += vote(tree, block, (row - from) * forest.columns);
        voters[row]++;
      }
    });
  });
  return sums.map((sum, row) => sum / voters[row]);
}

function vote({ feature, threshold, right, draws, positives }: Tree, block: Float64Array, offset: number): number {
  let node = 0;
  for (let column = feature[0]; column !== LEAF; column = feature[node]) {
    node = block[offset + column] <= threshold[node] ? node + 1 : right[node];
  }
  return positives[node] / draws[node];
}

/** Visits the rows a block at a time, as dense rows of `width` cells. */
function inBlocks(matrix: Matrix, width: number, visit: (block: Float64Array, from: number, to: number) => void): void {
  const { rows, rowStart, column, value } = matrix;
  const height = Math.min(rows, Math.ceil(BLOCK_CELLS / (width + 1)));
  const block = new Float64Array(height * width);
  for (let from = 0; from < rows; from += height) {
    const to = Math.min(rows, from + height);
    block.fill(0);
    for (let row = from; row < to; row++) {
      for (let cell = rowStart[row]; cell < rowStart[row + 1] && column[cell] < width; cell++) {
        block[(row - from) * width + column[cell]] = value[cell];
      }
    }
    visit(block, from, to);
  }
}
