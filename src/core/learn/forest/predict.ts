import type { Matrix } from '../matrix';
import { Sampler } from './sampler';
import { LEAF, type Forest, type Tree } from './tree';

/** Rows go down a tree together, one for each bit of an integer. */
const BLOCK = 32;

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
  const block = new Block(forest.columns);
  for (let from = 0; from < matrix.rows; from += BLOCK) {
    const size = Math.min(BLOCK, matrix.rows - from);
    block.load(matrix, from, size);
    const blockSums = sums.subarray(from, from + size);
    const present = ~0 >>> (BLOCK - size);
    forest.trees.forEach((tree, number) => block.vote(tree, rowsFor(number, from / BLOCK) & present, blockSums));
  }
  return sums;
}

/** Up to 32 rows, by column. At a node only the non-zeros are compared: the zeros all go the same way. */
class Block {
  private readonly nonZero: Int32Array;
  private readonly values: Float64Array;
  /** A stack of pairs: a node, and the rows that wait there. */
  private readonly waiting = new Int32Array(2 * BLOCK + 2);

  constructor(columns: number) {
    this.nonZero = new Int32Array(columns);
    this.values = new Float64Array(columns * BLOCK);
  }

  load({ rowStart, column, value }: Matrix, from: number, size: number): void {
    const { nonZero, values } = this;
    nonZero.fill(0);
    for (let i = 0; i < size; i++) {
      for (let cell = rowStart[from + i]; cell < rowStart[from + i + 1] && column[cell] < nonZero.length; cell++) {
        nonZero[column[cell]] |= 1 << i;
        values[column[cell] * BLOCK + i] = value[cell];
      }
    }
  }

  vote({ side, threshold, outer, draws, positives }: Tree, voters: number, sums: Float64Array): void {
    const { nonZero, values, waiting } = this;
    waiting[0] = 0;
    waiting[1] = voters;
    for (let top = 2; top > 0;) {
      let rows = waiting[--top];
      let node = waiting[--top];
      for (; rows !== 0 && side[node] !== LEAF; node++) {
        const column = side[node] >> 1;
        const cut = threshold[node];
        let compared = nonZero[column] & rows;
        if (compared === 0 && cut >= 0) continue;
        const sign = 1 - 2 * (side[node] & 1);
        let leaving = cut < 0 ? rows & ~compared : 0;
        while (compared !== 0) {
          const i = 31 - Math.clz32(compared);
          compared ^= 1 << i;
          leaving |= +(sign * values[column * BLOCK + i] > cut) << i;
        }
        waiting[top] = outer[node];
        waiting[top + 1] = leaving;
        top += 2 * +(leaving !== 0);
        rows ^= leaving;
      }
      const share = positives[node] / draws[node];
      if (share === 0) continue;
      for (; rows !== 0; rows &= rows - 1) sums[31 - Math.clz32(rows & -rows)] += share;
    }
  }
}
