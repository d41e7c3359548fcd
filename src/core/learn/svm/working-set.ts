import type { Kernel } from './kernel';

/** The C-SVC dual in signed form: coefficients that sum to zero, each within its bounds. */
export interface Dual {
  /** The label (±1) times LibSVM's α. */
  coefficients: Float64Array;
  lower: Float64Array;
  upper: Float64Array;
  /** The label minus the row's decision value without the bias. */
  gradient: Float64Array;
}

export const WORKING_SET_SIZE = 96;
/** Stands in for the curvature between two equal rows. */
const FLAT = 1e-12;
const MAX_STEPS = 20 * WORKING_SET_SIZE;

export function emptyDual(size: number): Dual {
  const zeros = (): Float64Array => new Float64Array(size);
  return { coefficients: zeros(), lower: zeros(), upper: zeros(), gradient: zeros() };
}

/** A small copy of part of the dual, on which an SMO step costs the same however many rows there are. */
export class WorkingSet {
  private readonly part = emptyDual(WORKING_SET_SIZE);
  private readonly diagonal = new Float64Array(WORKING_SET_SIZE);
  private readonly block = Array.from(this.diagonal, () => new Float64Array(WORKING_SET_SIZE));
  private readonly inBlock = new Uint8Array(WORKING_SET_SIZE);
  private readonly amounts = new Float64Array(WORKING_SET_SIZE);
  private rows: Int32Array = new Int32Array(0);

  constructor(private readonly kernel: Kernel) {}

  /** Optimises `rows` of the dual until no pair of them is more than `tolerance` from optimal. */
  optimise(dual: Dual, rows: Int32Array, tolerance: number): void {
    this.load(dual, rows);
    for (let steps = 0; steps < MAX_STEPS && this.step(tolerance); steps++);
    this.store(dual);
  }

  private load(dual: Dual, rows: Int32Array): void {
    const { part } = this;
    this.rows = rows;
    this.inBlock.fill(0);
    for (let k = 0; k < rows.length; k++) {
      part.coefficients[k] = dual.coefficients[rows[k]];
      part.lower[k] = dual.lower[rows[k]];
      part.upper[k] = dual.upper[rows[k]];
      part.gradient[k] = dual.gradient[rows[k]];
      this.diagonal[k] = this.kernel.diagonal[rows[k]];
    }
  }

  private store(dual: Dual): void {
    const { rows, part } = this;
    const amounts = this.amounts.subarray(0, rows.length);
    for (let k = 0; k < rows.length; k++) {
      amounts[k] = part.coefficients[k] - dual.coefficients[rows[k]];
      dual.coefficients[rows[k]] = part.coefficients[k];
    }
    this.kernel.subtract(rows, amounts, dual.gradient);
  }

  /** Moves weight between the pair chosen by second-order gain (Fan, Chen and Lin 2005); false when none is left. */
  private step(tolerance: number): boolean {
    const { coefficients, lower, upper, gradient } = this.part;
    const { diagonal } = this;
    const size = this.rows.length;

    let rising = -1;
    let highest = -Infinity;
    for (let k = 0; k < size; k++) {
      if (gradient[k] > highest && coefficients[k] < upper[k]) {
        highest = gradient[k];
        rising = k;
      }
    }
    if (rising < 0) return false;

    const ofRising = this.kernelRow(rising);
    let falling = -1;
    let bestGain = 0;
    let bestStep = 0;
    for (let k = 0; k < size; k++) {
      const slope = highest - gradient[k];
      const curvature = Math.abs(diagonal[rising] + diagonal[k] - 2 * ofRising[k]) + FLAT;
      if (slope * slope > bestGain * curvature && slope > tolerance && coefficients[k] > lower[k]) {
        bestStep = slope / curvature;
        bestGain = slope * bestStep;
        falling = k;
      }
    }
    if (falling < 0) return false;

    const ofFalling = this.kernelRow(falling);
    const roomUp = upper[rising] - coefficients[rising];
    const roomDown = coefficients[falling] - lower[falling];
    const step = Math.min(bestStep, roomUp, roomDown);
    // A bound is met exactly, since rounding would leave the row looking free.
    coefficients[rising] = step === roomUp ? upper[rising] : coefficients[rising] + step;
    coefficients[falling] = step === roomDown ? lower[falling] : coefficients[falling] - step;
    for (let k = 0; k < size; k++) gradient[k] -= step * (ofRising[k] - ofFalling[k]);
    return true;
  }

  private kernelRow(k: number): Float64Array {
    if (!this.inBlock[k]) this.kernel.among(this.rows[k], this.rows, this.block[k]);
    this.inBlock[k] = 1;
    return this.block[k];
  }
}
