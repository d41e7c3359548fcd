import { UserError } from '../../errors';
import type { Kernel } from './kernel';
import { WORKING_SET_SIZE, WorkingSet, emptyDual, type Dual } from './working-set';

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
  private readonly workingSet: WorkingSet;
  private cost = 1;

  /** `signs` are the labels as ±1, and `weights` multiply each row's cost. */
  constructor(
    kernel: Kernel,
    private readonly signs: Float64Array,
    weights: Float64Array,
  ) {
    this.workingSet = new WorkingSet(kernel);
    this.dual = emptyDual(signs.length);
    this.dual.gradient.set(signs);
    for (let row = 0; row < signs.length; row++) {
      (signs[row] > 0 ? this.dual.upper : this.dual.lower)[row] = signs[row] * weights[row];
    }
  }

  /** Starts from the last solution, so a rising series of costs takes little longer than its highest. */
  solve(cost: number): { coefficients: Float64Array; bias: number; values: Float64Array } {
    const { dual, signs } = this;
    this.rescale(cost);
    let rows: Int32Array = new Int32Array(0);
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const kept = freeRows(dual, rows).slice(0, WORKING_SET_SIZE / 2);
      const { rising, falling } = furthestFromOptimal(dual, (WORKING_SET_SIZE - kept.length) >> 1);
      const gap = rising.best + falling.best;
      if (gap <= TOLERANCE) {
        const bias = biasOf(dual, rising.best, -falling.best);
        const values = signs.map((sign, row) => sign - dual.gradient[row] + bias);
        return { coefficients: dual.coefficients.slice(), bias, values };
      }
      rows = Int32Array.from(new Set([...rising.rows(), ...falling.rows(), ...kept]));
      this.workingSet.optimise(dual, rows, Math.max(TOLERANCE / 2, ROUND_TOLERANCE * gap));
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

function freeRows({ coefficients, lower, upper }: Dual, rows: Iterable<number>): number[] {
  return [...rows].filter((row) => coefficients[row] > lower[row] && coefficients[row] < upper[row]);
}

/** Rows between their bounds lie on the margin and so give the bias; without any, it is the middle of its range. */
function biasOf(dual: Dual, atLeast: number, atMost: number): number {
  const free = freeRows(dual, dual.gradient.keys());
  return free.length ? free.reduce((sum, row) => sum + dual.gradient[row], 0) / free.length : (atLeast + atMost) / 2;
}

/** The steepest rows that can still rise, and the steepest that can still fall. */
function furthestFromOptimal(dual: Dual, each: number): { rising: Steepest; falling: Steepest } {
  const { coefficients, lower, upper, gradient } = dual;
  const rising = new Steepest(each);
  const falling = new Steepest(each);
  for (let row = 0; row < gradient.length; row++) {
    const slope = gradient[row];
    if (coefficients[row] < upper[row] && slope > rising.least) rising.add(row, slope);
    if (coefficients[row] > lower[row] && -slope > falling.least) falling.add(row, -slope);
  }
  return { rising, falling };
}

/** The rows with the highest slopes so far, in a heap whose root is the least of them. */
class Steepest {
  best = -Infinity;
  least = -Infinity;
  private readonly slopes: number[];
  private readonly members: number[];

  constructor(size: number) {
    this.slopes = new Array<number>(size).fill(-Infinity);
    this.members = new Array<number>(size).fill(-1);
  }

  add(row: number, slope: number): void {
    const { slopes, members } = this;
    let at = 0;
    for (let child = 1; child < slopes.length; child = 2 * at + 1) {
      if (child + 1 < slopes.length && slopes[child + 1] < slopes[child]) child++;
      if (slopes[child] >= slope) break;
      slopes[at] = slopes[child];
      members[at] = members[child];
      at = child;
    }
    slopes[at] = slope;
    members[at] = row;
    this.least = slopes[0];
    if (slope > this.best) this.best = slope;
  }

  rows(): number[] {
    return this.members.filter((row) => row >= 0);
  }
}
