import { bitCount, lowestBit, withoutLowestBit } from './bits';
import type { NodeRows } from './node-rows';
import { NO_RUN, type TrainingSet } from './training-set';

/**
 * The node's rows that are not zero in one column, and their runs. Candidates are tested 32 at a time into the bits of
 * an integer, because a branch on each one could not be predicted.
 */
export class Hits {
  readonly row: Int32Array;
  readonly run: Int32Array;

  constructor(
    private readonly set: TrainingSet,
    private readonly node: NodeRows,
  ) {
    this.row = new Int32Array(set.rows);
    this.run = new Int32Array(set.rows);
  }

  /** Whether going through the column's entries costs less than looking up the node's rows, by measured costs. */
  prefersScan(column: number): boolean {
    const { sideStart, runStart, stride, rows } = this.set;
    const first = sideStart[2 * column];
    const end = sideStart[2 * column + 2];
    const entries = runStart[end] - runStart[first];
    return (
      stride === 0 || entries + 2 * (end - first) < (this.node.to - this.node.from) * (1.5 + (12 * entries) / rows)
    );
  }

  /** Finds the hits of a column by going through its entries, and gives their number. */
  scan(column: number): number {
    const { sideStart, runStart, entryRow } = this.set;
    const { tallies } = this.node;
    const { row: hitRow, run: hitRun } = this;
    const end = runStart[sideStart[2 * column + 2]];
    let run = sideStart[2 * column];
    let hits = 0;
    for (let start = runStart[run]; start < end; start += 32) {
      let found = 0;
      for (let entry = Math.min(end, start + 32) - 1; entry >= start; entry--) {
        found = (found << 1) | +(tallies[entryRow[entry]] > 0);
      }
      for (; found !== 0; found = withoutLowestBit(found)) {
        const entry = start + lowestBit(found);
        while (runStart[run + 1] <= entry) run++;
        hitRow[hits] = entryRow[entry];
        hitRun[hits++] = run;
      }
    }
    return hits;
  }

  /** Finds the same hits by going through the node's rows. */
  lookUp(column: number): number {
    return this.set.denseRun.length > 0 ? this.lookUpDense(column) : this.lookUpSparse(column);
  }

  private lookUpDense(column: number): number {
    const { denseRun, rows } = this.set;
    const { order, from, to } = this.node;
    const { row: hitRow, run: hitRun } = this;
    const start = column * rows;
    let hits = 0;
    for (let i = from; i < to; i++) {
      const row = order[i];
      const run = denseRun[start + row];
      if (run === NO_RUN) continue;
      hitRow[hits] = row;
      hitRun[hits++] = run;
    }
    return hits;
  }

  private lookUpSparse(column: number): number {
    const { bitmap, stride, cellRun } = this.set;
    const { order, from, to } = this.node;
    const { row: hitRow, run: hitRun } = this;
    const word = 2 * (column >> 5);
    const before = ~(-1 << column);
    let hits = 0;
    for (let start = from; start < to; start += 32) {
      let found = 0;
      // `| 0` spares the engine its overflow checks.
      for (let i = Math.min(to, start + 32) - 1; i >= start; i--) {
        found = (found << 1) | ((bitmap[(Math.imul(order[i], stride) + word) | 0] >> column) & 1);
      }
      for (; found !== 0; found = withoutLowestBit(found)) {
        const row = order[start + lowestBit(found)];
        const at = (Math.imul(row, stride) + word) | 0;
        hitRow[hits] = row;
        hitRun[hits++] = cellRun[(bitmap[at + 1] + bitCount(bitmap[at] & before)) | 0];
      }
    }
    return hits;
  }
}
