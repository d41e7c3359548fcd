/** How many vectors one pass over the target takes. */
export const LANES = 4;

/** Vectors of one length, end to end in one array. */
export class Vectors {
  readonly cells: Float32Array;
  private readonly starts = new Int32Array(LANES);
  private readonly amounts = new Float64Array(LANES);

  constructor(
    readonly count: number,
    readonly length: number,
  ) {
    this.cells = new Float32Array(count * length);
  }

  static columnsOf(rows: number[][]): Vectors {
    const columns = new Vectors(rows[0].length, rows.length);
    for (let row = 0; row < rows.length; row++) {
      for (let column = 0; column < columns.count; column++)
        columns.cells[column * rows.length + row] = rows[row][column];
    }
    return columns;
  }

  at(vector: number, index: number): number {
    return this.cells[vector * this.length + index];
  }

  /** Subtracts `amounts[k]` times the vector `vectorOf(k)` from `target`, for every `k`. */
  subtractFrom(target: Float64Array, amounts: Float64Array, vectorOf: (k: number) => number): void {
    let lanes = 0;
    for (let k = 0; k < amounts.length; k++) {
      if (amounts[k] === 0) continue;
      this.starts[lanes] = vectorOf(k) * this.length;
      this.amounts[lanes] = amounts[k];
      lanes = (lanes + 1) % LANES;
      if (lanes === 0) this.subtractLanes(target);
    }
    if (lanes === 0) return;
    this.amounts.fill(0, lanes);
    this.subtractLanes(target);
  }

  private subtractLanes(target: Float64Array): void {
    const { cells, starts, amounts } = this;
    const a = starts[0],
      b = starts[1],
      c = starts[2],
      d = starts[3];
    const timesA = amounts[0],
      timesB = amounts[1],
      timesC = amounts[2],
      timesD = amounts[3];
    // `| 0` spares a check for overflow at each index.
    for (let i = 0; i < target.length; i++) {
      target[i] -=
        timesA * cells[(a + i) | 0] +
        timesB * cells[(b + i) | 0] +
        (timesC * cells[(c + i) | 0] + timesD * cells[(d + i) | 0]);
    }
  }
}
