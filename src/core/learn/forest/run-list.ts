import { lowestBit, withoutLowestBit } from './bits';
import type { Hits } from './hits';
import type { NodeRows } from './node-rows';
import type { TrainingSet } from './training-set';

/** The runs of one column, in order, with their tallies in the node. Runs without a row there may be left out. */
export class RunList {
  readonly run: Int32Array;
  readonly tally: Float64Array;
  /** For sorting: a tally and a bit for each run of the column, and a bit for each word of those bits. */
  private readonly sums: Float64Array;
  private readonly marks: Int32Array;
  private readonly markedWords: Int32Array;

  constructor(
    private readonly set: TrainingSet,
    private readonly node: NodeRows,
    private readonly hits: Hits,
  ) {
    const { rows } = set;
    this.run = new Int32Array(rows);
    this.tally = new Float64Array(rows);
    this.sums = new Float64Array(rows);
    this.marks = new Int32Array((rows >> 5) + 1);
    this.markedWords = new Int32Array((rows >> 10) + 1);
  }

  /** Lists a column's runs, and gives their number. */
  fill(column: number): number {
    const first = this.set.sideStart[2 * column];
    const end = this.set.sideStart[2 * column + 2];
    if (this.hits.prefersScan(column)) return this.fromEntries(first, end);
    const hits = this.hits.lookUp(column);
    return hits === 0 ? 0 : this.fromHits(hits, first, end);
  }

  private fromEntries(first: number, end: number): number {
    const { runStart, entryRow } = this.set;
    const { tallies } = this.node;
    const { run: listedRun, tally: listedTally } = this;
    let listed = 0;
    let entry = runStart[first];
    for (let run = first; run < end; run++) {
      let tally = tallies[entryRow[entry++]];
      for (const stop = runStart[run + 1]; entry < stop; entry++) tally += tallies[entryRow[entry]];
      listedRun[listed] = run;
      listedTally[listed++] = tally;
    }
    return listed;
  }

  /** Sorts without comparing: marks each hit's run in a bit set, and reads the bits back in order. */
  private fromHits(hits: number, first: number, end: number): number {
    const { tallies } = this.node;
    const { row: hitRow, run: hitRun } = this.hits;
    const { sums, marks, markedWords, run: listedRun, tally: listedTally } = this;
    for (let hit = 0; hit < hits; hit++) {
      const rank = hitRun[hit] - first;
      sums[rank] += tallies[hitRow[hit]];
      marks[rank >> 5] |= 1 << rank;
      markedWords[rank >> 10] |= 1 << (rank >> 5);
    }
    let listed = 0;
    for (let block = 0; block <= (end - first - 1) >> 10; block++) {
      for (let words = markedWords[block]; words !== 0; words = withoutLowestBit(words)) {
        const word = (block << 5) + lowestBit(words);
        for (let bits = marks[word]; bits !== 0; bits = withoutLowestBit(bits)) {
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
}
