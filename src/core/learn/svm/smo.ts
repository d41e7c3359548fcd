import { UserError } from '../../errors';
import type { Kernel } from './kernel';
import { NO_ROW, Steepest } from './steepest';
import { WORKING_SET_SIZE, optimiseWorkingSet, type Dual } from './working-set';

/** LibSVM's stopping rule and default: no pair of rows is further than this from optimal. */
const TOLERANCE = 1e-3;
/** Each round closes this much of the gap; going further is wasted, as the rows outside it have yet to move. */
const ROUND_TOLERANCE = 0.1;
const MAX_ROUNDS = 50_000;

/**
 * Solves C-SVC by two-level decomposition (Joachims 1999): each round runs SMO on the rows furthest from optimal,
 * then updates every row's gradient once. A row with a weight of zero takes no part but still has its gradient
 * kept, so the decision values of held-out rows come free.
 */
export class Smo {
  private readonly dual: Dual;
  private cost = 1;

  /** `signs` are the labels as ±1, and `weights` multiply each row's cost. */
  constructor(
    private readonly kernel: Kernel,
    private readonly signs: Float64Array,
    weights: Float64Array,
  ) {
    const zeros = (): Float64Array => new Float64Array(signs.length);
    this.dual = { coefficients: zeros(), lower: zeros(), upper: zeros(), gradient: signs.slice() };
    for (let row = 0; row < signs.length; row++) {
      (signs[row] > 0 ? this.dual.upper : this.dual.lower)[row] = signs[row] * weights[row];
    }
  }

  /** Starts from the last solution, so a rising series of costs takes little longer than its highest. */
  solve(cost: number): { coefficients: Float64Array; bias: number; values: Float64Array } {
    const { dual, signs } = this;
    this.rescale(cost);
    let kept: Int32Array = new Int32Array(0);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const { rising, falling } = furthestFromOptimal(dual, (WORKING_SET_SIZE - kept.length) >> 1);
      const gap = rising.best + falling.best;
      if (gap <= TOLERANCE) {
        const bias = marginBias(dual) ?? (rising.best - falling.best) / 2;
        const values = signs.map((sign, row) => sign - dual.gradient[row] + bias);
        return { coefficients: dual.coefficients.slice(), bias, values };
      }
      const rows = union(kept, rising.rows, falling.rows);
      const moved = optimiseWorkingSet(dual, this.kernel, rows, Math.max(TOLERANCE / 2, ROUND_TOLERANCE * gap));
      kept = stayingOn(dual, rows, moved);
    }
    throw new UserError('The SVM did not settle. Scale the features, or use a lower cost.');
  }

  /** Scaling a solution with its bounds keeps it feasible (DeCoste and Wagstaff 2000). */
  private rescale(cost: number): void {
    const { coefficients, lower, upper, gradient } = this.dual;
    const factor = cost / this.cost;
    this.cost = cost;
    for (let row = 0; row < gradient.length; row++) {
      coefficients[row] *= factor;
      lower[row] *= factor;
      upper[row] *= factor;
      gradient[row] = this.signs[row] - factor * (this.signs[row] - gradient[row]);
    }
  }
}

function isFree({ coefficients, lower, upper }: Dual, row: number): boolean {
  return coefficients[row] > lower[row] && coefficients[row] < upper[row];
}

/** Rows between their bounds lie on the margin, and so give the bias. Undefined when there are none. */
function marginBias(dual: Dual): number | undefined {
  let [sum, free] = [0, 0];
  for (let row = 0; row < dual.gradient.length; row++) {
    if (!isFree(dual, row)) continue;
    sum += dual.gradient[row];
    free++;
  }
  return free ? sum / free : undefined;
}

/** The free rows that have just moved most are likely to move again; keeping them on halves the rounds. */
function stayingOn(dual: Dual, rows: Int32Array, moved: Float64Array): Int32Array {
  const most = new Steepest(WORKING_SET_SIZE / 2);
  let least = -Infinity;
  for (let k = 0; k < rows.length; k++) {
    if (Math.abs(moved[k]) > least && isFree(dual, rows[k])) least = most.add(rows[k], Math.abs(moved[k]));
  }
  return union(most.rows);
}

/** In ascending order, so that the kernel is read from front to back. */
function union(...lists: Int32Array[]): Int32Array {
  const rows = new Int32Array(WORKING_SET_SIZE).fill(NO_ROW);
  let end = 0;
  for (const list of lists) {
    rows.set(list, end);
    end += list.length;
  }
  rows.sort();
  let size = 0;
  for (let k = 0; k < rows.length; k++)
    if (rows[k] !== NO_ROW && (size === 0 || rows[k] !== rows[size - 1])) rows[size++] = rows[k];
  return rows.subarray(0, size);
}

/** The steepest rows that can still rise, and the steepest that can still fall. */
function furthestFromOptimal(dual: Dual, each: number): { rising: Steepest; falling: Steepest } {
  const { coefficients, lower, upper, gradient } = dual;
  const rising = new Steepest(each);
  const falling = new Steepest(each);
  let toRise = -Infinity;
  let toFall = -Infinity;
  for (let row = 0; row < gradient.length; row++) {
    const slope = gradient[row];
    if (slope > toRise && coefficients[row] < upper[row]) toRise = rising.add(row, slope);
    if (-slope > toFall && coefficients[row] > lower[row]) toFall = falling.add(row, -slope);
  }
  return { rising, falling };
}
