export const NO_ROW = -1;

/** The rows with the highest slopes so far, in a heap whose root is the least of them. */
export class Steepest {
  /** `NO_ROW` in places not yet filled. */
  readonly rows: Int32Array;
  private readonly slopes: Float64Array;

  constructor(size: number) {
    this.rows = new Int32Array(size).fill(NO_ROW);
    this.slopes = new Float64Array(size).fill(-Infinity);
  }

  get best(): number {
    return this.slopes.reduce((best, slope) => Math.max(best, slope));
  }

  /** Takes a row in place of the least steep, and gives the slope that the next must exceed. */
  add(row: number, slope: number): number {
    const { slopes, rows } = this;
    let at = 0;
    for (let child = 1; child < slopes.length; child = 2 * at + 1) {
      if (child + 1 < slopes.length && slopes[child + 1] < slopes[child]) child++;
      if (slopes[child] >= slope) break;
      slopes[at] = slopes[child];
      rows[at] = rows[child];
      at = child;
    }
    slopes[at] = slope;
    rows[at] = row;
    return slopes[0];
  }
}
