import type { Matrix } from '../matrix';
import { lowestBit, withoutLowestBit } from './bits';
import { Sampler } from './sampler';
import { LEAF, type Forest, type Tree } from './tree';

/** Rows go down a tree together, one for each bit of an integer. */
const BLOCK = 32;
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

/** Up to 32 rows, by column. At a node only the non-zeros are compared: the zeros all go the same way. */
class Block {
  private readonly nonZero: Int32Array;
  private readonly values: Float64Array;
  /** A stack of pairs: a node, and the rows that wait there. */
  private readonly waiting = new Int32Array(2 * BLOCK + 2);
  private firstRow = 0;
  private present = 0;

  constructor(columns: number, private readonly sums: Float64Array) {
    this.nonZero = new Int32Array(columns);
    this.values = new Float64Array(columns * BLOCK);
  }

  load({ rows, rowStart, column, value }: Matrix, from: number): void {
    const { nonZero, values } = this;
    const size = Math.min(BLOCK, rows - from);
    this.firstRow = from;
    this.present = (~0 >>> (BLOCK - size)) | 0;
    nonZero.fill(0);
    for (let i = 0; i < size; i++) {
      for (let cell = rowStart[from + i]; cell < rowStart[from + i + 1] && column[cell] < nonZero.length; cell++) {
        nonZero[column[cell]] |= 1 << i;
        values[column[cell] * BLOCK + i] = value[cell];
      }
    }
  }

  vote({ side, threshold, outer, draws, positives }: Tree, voters: number): void {
    const { nonZero, values, waiting, sums, firstRow } = this;
    waiting[0] = 0;
    waiting[1] = voters & this.present;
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
        for (; compared !== 0; compared = withoutLowestBit(compared)) {
          const i = lowestBit(compared);
          leaving |= +(sign * values[column * BLOCK + i] > cut) << i;
        }
        waiting[top] = outer[node];
        waiting[top + 1] = leaving;
        top += 2 * +(leaving !== 0);
        rows ^= leaving;
      }
      const share = positives[node] / draws[node];
      if (share === 0) continue;
      for (; rows !== 0; rows = withoutLowestBit(rows)) sums[firstRow + lowestBit(rows)] += share;
    }
  }
}
