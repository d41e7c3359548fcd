import type { Matrix } from '../matrix';
import { BLOCK, Block } from './block';
import { Sampler } from './sampler';
import type { Forest } from './tree';

/** A tree votes on this many cells' worth of blocks in a row, so that both stay in the processor's cache. */
const CACHED_CELLS = 2 ** 17;

/** For each row, the mean over the trees of the share of positives in its leaf. */
export function predictForest(forest: Forest, matrix: Matrix): Float64Array {
  return sumVotes(forest, matrix, () => ~0).map((sum) => sum / forest.trees.length);
}

/** For each row that the forest was fitted on, the prediction of the trees that did not draw it; NaN if all did. */
export function outOfBag(forest: Forest, matrix: Matrix): Float64Array {
  const draws = new Int32Array(forest.rows);
  const voters = new Int32Array(forest.rows);
  const unseen = forest.trees.map((_, number) => {
    new Sampler(forest.seed, number).bootstrap(draws);
    const bits = new Int32Array(Math.ceil(forest.rows / BLOCK));
    for (let row = 0; row < draws.length; row++) {
      const isUnseen = +(draws[row] === 0);
      bits[row >> 5] |= isUnseen << row;
      voters[row] += isUnseen;
    }
    return bits;
  });
  return sumVotes(forest, matrix, (tree, block) => unseen[tree][block]).map((sum, row) => sum / voters[row]);
}

/** `rowsFor` gives a bit for each row of a block on which a tree votes. */
function sumVotes(forest: Forest, matrix: Matrix, rowsFor: (tree: number, block: number) => number): Float64Array {
  const sums = new Float64Array(matrix.rows);
  const blockCount = Math.ceil(matrix.rows / BLOCK);
  const atOnce = Math.min(blockCount, Math.ceil(CACHED_CELLS / (BLOCK * (forest.columns + 1))));
  const blocks = Array.from({ length: atOnce }, () => new Block(forest.columns, sums));
  for (let first = 0; first < blockCount; first += atOnce) {
    const loaded = blocks.slice(0, blockCount - first);
    loaded.forEach((block, i) => block.load(matrix, (first + i) * BLOCK));
    forest.trees.forEach((tree, number) => {
      for (let i = 0; i < loaded.length; i++) loaded[i].vote(tree, rowsFor(number, first + i));
    });
  }
  return sums;
}
