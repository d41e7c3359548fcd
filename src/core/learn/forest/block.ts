import type { Matrix } from '../matrix';
import { lowestBit, withoutLowestBit } from './bits';
import { LEAF, type Tree } from './tree';

/** Rows go down a tree together, one for each bit of an integer. */
export const BLOCK = 32;

/** Up to 32 rows of a matrix, by column, on which trees vote. Their votes are added to `sums`. */
export class Block {
  private readonly nonZero: Int32Array;
  private readonly values: Float64Array;
  /** A stack of pairs: a node, and the set of rows that wait there. */
  private readonly waiting = new Int32Array(2 * BLOCK);
  private firstRow = 0;
  private present = 0;

  constructor(
    columns: number,
    private readonly sums: Float64Array,
  ) {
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

  /** `voters` has a bit for each row on which the tree votes. */
  vote({ side, threshold, outer, draws, positives }: Tree, voters: number): void {
    const { nonZero, values, waiting, sums, firstRow } = this;
    waiting[0] = 0;
    waiting[1] = voters & this.present;
    for (let top = waiting[1] === 0 ? 0 : 2; top > 0;) {
      let rows = waiting[--top];
      let node = waiting[--top];
      // Only the non-zeros are compared, since the zeros all go the same way.
      for (; side[node] !== LEAF; node++) {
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
        if (leaving === rows) node = outer[node] - 1;
        else if (leaving !== 0) {
          waiting[top++] = outer[node];
          waiting[top++] = leaving;
          rows ^= leaving;
        }
      }
      const share = positives[node] / draws[node];
      if (share === 0) continue;
      for (; rows !== 0; rows = withoutLowestBit(rows)) sums[firstRow + lowestBit(rows)] += share;
    }
  }
}
