import type { NodeRows } from './node-rows';
import type { Sampler } from './sampler';
import { positivesOf, type Tally } from './tally';
import type { TrainingSet } from './training-set';
import { LEAF } from './tree';

const NONE = -1;

/** Finds a node's best split. Each column is read in the cheapest of three ways, which all give the same answer. */
export class Splitter {
  /** The last of the runs that the best split sends outwards. */
  bestRun = NONE;
  private bestSide = LEAF;
  private bestGain = -0.5;
  private tally = 0.5;
  /** The columns, shuffled as far as they have been drawn. */
  private readonly deck: Int32Array;
  private readonly unshuffled: Int32Array;
  /** The runs of one column that have rows in the node, in order, with their tallies. */
  private readonly listedRun: Int32Array;
  private readonly listedTally: Float64Array;
  /** For sorting hits: a tally and a bit for each run of a column, and a bit for each word of those bits. */
  private readonly sums: Float64Array;
  private readonly marks: Int32Array;
  private readonly markedWords: Int32Array;

  constructor(
    private readonly set: TrainingSet,
    private readonly node: NodeRows,
  ) {
    const { rows, columns } = set;
    this.deck = new Int32Array(columns);
    this.unshuffled = this.deck.map((_, column) => column);
    this.listedRun = new Int32Array(rows + 1);
    this.listedTally = new Float64Array(rows + 1);
    this.sums = new Float64Array(rows);
    this.marks = new Int32Array((rows >> 5) + 1);
    this.markedWords = new Int32Array((rows >> 10) + 1);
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
    const { deck, node } = this;
    const { sideStart, stride } = this.set;
    const { runTotals } = node;
    const fewRuns = node.keepsTotals ? (stride ? 8 + 2 * (node.to - node.from) : 2 ** 30) : NONE;
    for (let i = from; i < to; i++) {
      const side = deck[i] << 1;
      const first = sideStart[side];
      const middle = sideStart[side + 1];
      const end = sideStart[side + 2];
      if (end - first > fewRuns) this.tryListed(deck[i]);
      else {
        this.sweep(side, runTotals, first, middle);
        if (middle < end) this.sweep(side + 1, runTotals, middle, end);
      }
    }
  }

  /** Whether going through the column's entries costs less than looking up the node's rows. */
  prefersScan(column: number): boolean {
    const { sideStart, runStart, stride, rows } = this.set;
    const first = sideStart[2 * column];
    const end = sideStart[2 * column + 2];
    const entries = runStart[end] - runStart[first];
    return (
      stride === 0 || entries + 2 * (end - first) < (this.node.to - this.node.from) * (1.5 + (12 * entries) / rows)
    );
  }

  private tryListed(column: number): void {
    const { listedRun, listedTally, bestGain } = this;
    const { sideStart } = this.set;
    const first = sideStart[2 * column];
    const middle = sideStart[2 * column + 1];
    const end = sideStart[2 * column + 2];
    const listed = this.prefersScan(column)
      ? this.listByScan(first, end)
      : this.listHits(this.node.lookUp(column), first, end);
    let positive = listed;
    while (positive > 0 && listedRun[positive - 1] >= middle) positive--;
    this.sweep(2 * column, listedTally, 0, positive);
    if (positive < listed) this.sweep(2 * column + 1, listedTally, positive, listed);
    if (this.bestGain !== bestGain) this.bestRun = listedRun[this.bestRun];
  }

  private listByScan(first: number, end: number): number {
    const { runStart, entryRow } = this.set;
    const { tallies } = this.node;
    const { listedRun, listedTally } = this;
    let listed = 0;
    let entry = runStart[first];
    for (let run = first; run < end; run++) {
      let tally = tallies[entryRow[entry++]];
      for (const stop = runStart[run + 1]; entry < stop; entry++) tally += tallies[entryRow[entry]];
      listedRun[listed] = run;
      listedTally[listed] = tally;
      listed += +(tally > 0);
    }
    return listed;
  }

  /** Sorts without comparing: marks each hit's run in a bit set, and reads the bits back in order. */
  private listHits(hits: number, first: number, end: number): number {
    if (hits === 0) return 0;
    const { tallies, hitRow, hitRun } = this.node;
    const { sums, marks, markedWords, listedRun, listedTally } = this;
    for (let hit = 0; hit < hits; hit++) {
      const rank = hitRun[hit] - first;
      sums[rank] += tallies[hitRow[hit]];
      marks[rank >> 5] |= 1 << rank;
      markedWords[rank >> 10] |= 1 << (rank >> 5);
    }
    let listed = 0;
    for (let block = 0; block <= (end - first - 1) >> 10; block++) {
      for (let words = markedWords[block]; words !== 0; words &= words - 1) {
        const word = (block << 5) + lowestBit(words);
        for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
          const rank = (word << 5) + lowestBit(bits);
          listedRun[listed] = first + rank;
          listedTally[listed++] = sums[rank];
          sums[rank] = 0;
        }
        marks[word] = 0;
      }
      markedWords[block] = 0;
    }
    return listed;
  }

  /**
   * Tries a cut after each run of a side. With two classes, the fall in Gini impurity is proportional to
   * `excess² / sizes`; it is compared cross-multiplied, which saves a division and rejects a cut with an empty child.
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

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
