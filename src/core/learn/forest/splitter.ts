import type { TrainingSet } from './training-set';

export const NO_RUN = -1;

export class Splitter {
  readonly order: Int32Array;
  readonly weight: Int32Array;
  readonly hitRow: Int32Array;
  readonly hitRun: Int32Array;
  from = 0;
  to = 0;
  draws = 0;
  positives = 0;
  bestRun = NO_RUN;
  private readonly best = new Float64Array(1);
  private readonly runDraws: Int32Array;
  private readonly marks: Int32Array;
  private readonly markedWords: Int32Array;

  constructor(private readonly set: TrainingSet) {
    const { rows } = set;
    this.order = new Int32Array(rows);
    this.weight = new Int32Array(rows);
    this.hitRow = new Int32Array(rows + 1);
    this.hitRun = new Int32Array(rows);
    this.runDraws = new Int32Array(2 * rows);
    this.marks = new Int32Array((rows >> 5) + 1);
    this.markedWords = new Int32Array((rows >> 10) + 1);
  }

  begin(from: number, to: number, draws: number, positives: number): void {
    this.from = from;
    this.to = to;
    this.draws = draws;
    this.positives = positives;
    this.bestRun = NO_RUN;
    this.best[0] = -1;
  }

  tryColumn(column: number): void {
    const { sideStart } = this.set;
    const first = sideStart[2 * column];
    const middle = sideStart[2 * column + 1];
    const end = sideStart[2 * column + 2];
    if (this.scans(first, end)) {
      this.scan(first, middle);
      if (middle < end) this.scan(middle, end);
    } else {
      const hits = this.lookUp(column);
      if (hits > 0) this.tally(hits, first, middle, end);
    }
  }

  hits(column: number): number {
    const { sideStart, runStart, entryRow } = this.set;
    const { weight, hitRow, hitRun } = this;
    const first = sideStart[2 * column];
    const end = sideStart[2 * column + 2];
    if (!this.scans(first, end)) return this.lookUp(column);
    let hits = 0;
    for (let run = first; run < end; run++) {
      for (let entry = runStart[run]; entry < runStart[run + 1]; entry++) {
        if (weight[entryRow[entry]] === 0) continue;
        hitRow[hits] = entryRow[entry];
        hitRun[hits++] = run;
      }
    }
    return hits;
  }

  private scans(first: number, end: number): boolean {
    const { runStart, stride, rows } = this.set;
    const entries = runStart[end] - runStart[first];
    return (entries + 3 * (end - first)) * rows < (this.to - this.from) * (1.5 * rows + 12 * entries) || stride === 0;
  }

  private scan(first: number, end: number): void {
    const { runStart, entryRow } = this.set;
    const { weight } = this;
    let draws = 0;
    let positives = 0;
    let entry = runStart[first];
    for (let run = first; run < end; run++) {
      for (const stop = runStart[run + 1]; entry < stop; entry++) {
        const packed = weight[entryRow[entry]];
        draws = (draws + (packed & 0xffff)) | 0;
        positives = (positives + (packed >> 16)) | 0;
      }
      this.consider(run, draws, positives);
    }
  }

  private lookUp(column: number): number {
    const { bitmap, stride, cellRun } = this.set;
    const { order, hitRow, hitRun, to } = this;
    const word = 2 * (column >> 5);
    let hits = 0;
    for (let i = this.from; i < to; i++) {
      const row = order[i];
      hitRow[hits] = row;
      hits = (hits + ((bitmap[(Math.imul(row, stride) + word) | 0] >> column) & 1)) | 0;
    }
    const before = ~(-1 << column);
    for (let hit = 0; hit < hits; hit++) {
      const at = (Math.imul(hitRow[hit], stride) + word) | 0;
      hitRun[hit] = cellRun[bitmap[at + 1] + bitCount(bitmap[at] & before)];
    }
    return hits;
  }

  private tally(hits: number, first: number, middle: number, end: number): void {
    const { weight, hitRow, hitRun, runDraws, marks, markedWords } = this;
    for (let hit = 0; hit < hits; hit++) {
      const rank = hitRun[hit] - first;
      const packed = weight[hitRow[hit]];
      runDraws[2 * rank] += packed & 0xffff;
      runDraws[2 * rank + 1] += packed >> 16;
      marks[rank >> 5] |= 1 << rank;
      markedWords[rank >> 10] |= 1 << (rank >> 5);
    }
    let draws = 0;
    let positives = 0;
    let sideEnd = middle - first;
    for (let block = 0; block <= (end - first - 1) >> 10; block++) {
      for (let words = markedWords[block]; words !== 0; words &= words - 1) {
        const word = (block << 5) + lowestBit(words);
        for (let bits = marks[word]; bits !== 0; bits &= bits - 1) {
          const rank = (word << 5) + lowestBit(bits);
          if (rank >= sideEnd) {
            draws = positives = 0;
            sideEnd = end;
          }
          draws += runDraws[2 * rank];
          positives += runDraws[2 * rank + 1];
          runDraws[2 * rank] = runDraws[2 * rank + 1] = 0;
          this.consider(first + rank, draws, positives);
        }
        marks[word] = 0;
      }
      markedWords[block] = 0;
    }
  }

  private consider(run: number, draws: number, positives: number): void {
    const excess = positives * this.draws - this.positives * draws;
    const sizes = draws * (this.draws - draws);
    if (excess * excess > this.best[0] * sizes) {
      this.best[0] = (excess * excess) / sizes + 1e-9;
      this.bestRun = run;
    }
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
