import type { Hits } from './hits';
import type { NodeRows } from './node-rows';
import { RunList } from './run-list';
import type { Sampler } from './sampler';
import { positivesOf, type Tally } from './tally';
import type { TrainingSet } from './training-set';
import { LEAF } from './tree';

const NONE = -1;

/** Finds a node's best split. A column is read in the cheapest of three ways, which all give the same answer. */
export class Splitter {
  /** The last of the runs that the best split sends outwards. */
  bestRun = NONE;
  private bestSide = LEAF;
  private bestGain = NaN;
  private tally: Tally = NaN;
  /** The columns, shuffled as far as they have been drawn. */
  private readonly deck: Int32Array;
  private readonly unshuffled: Int32Array;
  private readonly list: RunList;

  constructor(
    private readonly set: TrainingSet,
    private readonly node: NodeRows,
    hits: Hits,
  ) {
    this.deck = new Int32Array(set.columns);
    this.unshuffled = this.deck.map((_, column) => column);
    this.list = new RunList(set, node, hits);
  }

  /** Forgets the last tree's shuffling, so that a tree does not depend on those that this thread grew before. */
  reset(): void {
    this.deck.set(this.unshuffled);
  }

  /** The side to split on, or `LEAF`. Draws √p columns, and more only while none of them parts the rows. */
  findSplit(tally: Tally, sampler: Sampler): number {
    const { deck } = this;
    this.tally = tally;
    this.bestGain = -1;
    this.bestSide = LEAF;
    const wanted = Math.floor(Math.sqrt(deck.length));
    for (let from = 0, to = wanted; from < deck.length && this.bestSide === LEAF; from = to++) {
      sampler.shuffle(deck, from, to);
      this.tryColumns(from, to);
    }
    return this.bestSide;
  }

  private tryColumns(from: number, to: number): void {
    const { deck } = this;
    const { sideStart } = this.set;
    const { runTotals } = this.node;
    const fewRuns = this.node.runsWorthSweeping();
    for (let i = from; i < to; i++) {
      const side = deck[i] << 1;
      const first = sideStart[side];
      const middle = sideStart[side + 1];
      const end = sideStart[side + 2];
      if (end - first > fewRuns) this.tryListed(deck[i], middle);
      else {
        this.sweep(side, runTotals, first, middle);
        if (middle < end) this.sweep(side + 1, runTotals, middle, end);
      }
    }
  }

  private tryListed(column: number, firstNegative: number): void {
    const { list, bestGain } = this;
    const { run, tally } = list;
    const end = list.fill(column);
    let middle = end;
    while (middle > 0 && run[middle - 1] >= firstNegative) middle--;
    this.sweep(2 * column, tally, 0, middle);
    if (middle < end) this.sweep(2 * column + 1, tally, middle, end);
    if (this.bestGain !== bestGain) this.bestRun = run[this.bestRun];
  }

  /**
   * Tries a cut after each run of a side. With two classes, the fall in Gini impurity is proportional to
   * `excess² / sizes`; it is compared cross-multiplied, which saves a division and rejects a cut with an empty child.
   * Draws stay in the units of a tally, which scales all gains alike.
   */
  private sweep(side: number, tallies: Float64Array, from: number, to: number): void {
    const positives = positivesOf(this.tally);
    const draws = this.tally - positives;
    let { bestGain } = this;
    let best = NONE;
    let outer = 0;
    for (let run = from; run < to; run++) {
      outer += tallies[run];
      const outerPositives = positivesOf(outer);
      const outerDraws = outer - outerPositives;
      const excess = outerPositives * draws - positives * outerDraws;
      const sizes = outerDraws * (draws - outerDraws);
      if (excess * excess > bestGain * sizes) {
        // Raised a hair, so that rounding never lets an equal cut win.
        bestGain = ((excess * excess) / sizes) * (1 + 1e-12);
        best = run;
      }
    }
    if (best === NONE) return;
    this.bestGain = bestGain;
    this.bestRun = best;
    this.bestSide = side;
  }
}
