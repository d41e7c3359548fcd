import type { Sampler } from './sampler';
import { DRAW, type Tally } from './tally';
import type { TrainingSet } from './training-set';

/** Run totals pay while a row has few non-zeros for each column that a node draws, and a column few distinct values. */
function paysToKeepTotals({ rows, columns, cellRun, runValue }: TrainingSet): boolean {
  return cellRun.length / rows <= 12 * Math.sqrt(columns) && runValue.length / columns < rows / 8;
}

/**
 * The rows of the node that is being split. Rows enter and leave as the tree grows, and a split moves only its outer
 * rows, which in sparse data are few.
 */
export class NodeRows {
  /** The bootstrap's distinct rows. The node has those from `from` up to `to`; nodes that wait have the later ones. */
  readonly order: Int32Array;
  from = 0;
  to = 0;
  /** Each row's tally while it is in the node, and otherwise zero. */
  readonly tallies: Float64Array;
  /** For sparse data, each run's tally in the node, kept up to date by subtraction as gradient boosters do. */
  readonly runTotals: Float64Array;
  private readonly keepsTotals: boolean;
  private readonly place: Int32Array;
  private readonly draws: Int32Array;

  constructor(private readonly set: TrainingSet) {
    const { rows, runValue } = set;
    this.order = new Int32Array(rows);
    this.tallies = new Float64Array(rows);
    this.keepsTotals = paysToKeepTotals(set);
    this.runTotals = new Float64Array(this.keepsTotals ? runValue.length : 0);
    this.place = new Int32Array(rows);
    this.draws = new Int32Array(rows);
  }

  /** Draws a tree's rows, and gives the number of distinct ones. */
  bootstrap(sampler: Sampler): number {
    const { draws, order, place } = this;
    sampler.bootstrap(draws);
    let drawn = 0;
    for (let row = 0; row < draws.length; row++) {
      if (draws[row] === 0) continue;
      order[drawn] = row;
      place[row] = drawn++;
    }
    this.from = this.to = 0;
    return drawn;
  }

  /** Makes the rows from the end of the last node up to `to` the node, and gives their tally. */
  enter(to: number): Tally {
    const { order, tallies, draws } = this;
    const { labels } = this.set;
    let total = 0;
    for (let i = this.to; i < to; i++) {
      const row = order[i];
      total += tallies[row] = draws[row] * (labels[row] + DRAW);
    }
    this.from = this.to;
    this.to = to;
    if (this.keepsTotals) this.addToTotals(this.from, to, 1);
    return total;
  }

  /** Passes over rows that make a leaf as they are. */
  skip(to: number): void {
    this.from = this.to = to;
  }

  /** Empties the node. */
  clear(): void {
    const { from, to, runTotals } = this;
    if (from === to) return;
    const { cellRun, rows } = this.set;
    // Filling memory is some thirty times as quick, for each number, as subtracting.
    if (30 * (to - from) * cellRun.length > rows * runTotals.length) runTotals.fill(0);
    else if (this.keepsTotals) this.addToTotals(from, to, -1);
    this.clearTallies(from, to);
    this.from = to;
  }

  /** Puts a row at `target` in `order`. */
  move(row: number, target: number): void {
    const { order, place } = this;
    const displaced = order[target];
    order[place[row]] = displaced;
    place[displaced] = place[row];
    order[target] = row;
    place[row] = target;
  }

  /** Takes the rows from `to` on out of the node. The run totals are needed only if the rest is to be split. */
  shorten(to: number, willSplit: boolean): void {
    const end = this.to;
    if (willSplit) {
      if (this.keepsTotals) this.addToTotals(to, end, -1);
      this.clearTallies(to, end);
    } else {
      this.clear();
      this.from = to;
    }
    this.to = to;
  }

  /** A column of up to this many runs is read most cheaply from `runTotals`. */
  runsWorthSweeping(): number {
    if (!this.keepsTotals) return 0;
    return this.set.stride === 0 ? this.set.rows : 8 + 2 * (this.to - this.from);
  }

  private clearTallies(from: number, to: number): void {
    const { order, tallies } = this;
    for (let i = from; i < to; i++) tallies[order[i]] = 0;
  }

  private addToTotals(from: number, to: number, sign: number): void {
    const { order, tallies, runTotals } = this;
    const { rowStart, cellRun } = this.set;
    for (let i = from; i < to; i++) {
      const row = order[i];
      const tally = sign * tallies[row];
      const end = rowStart[row + 1];
      let cell = rowStart[row];
      // Four at a time, because the engine checks for interrupts on each turn of a loop.
      for (; cell < end - 3; cell += 4) {
        runTotals[cellRun[cell]] += tally;
        runTotals[cellRun[cell + 1]] += tally;
        runTotals[cellRun[cell + 2]] += tally;
        runTotals[cellRun[cell + 3]] += tally;
      }
      for (; cell < end; cell++) runTotals[cellRun[cell]] += tally;
    }
  }
}
