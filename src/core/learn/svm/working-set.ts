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
const MAX_STEPS = 3 * WORKING_SET_SIZE;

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

  /** Optimises `rows` of the dual until no pair of them is more than `tolerance` from optimal, or for a while. */
  optimise(dual: Dual, rows: Int32Array, tolerance: number): void {
    this.load(dual, rows);
    let rising = this.descend(0, this.diagonal, this.diagonal);
    for (let steps = 0; steps < MAX_STEPS && rising >= 0; steps++) {
      const falling = this.partnerOf(rising, tolerance);
      if (falling < 0) break;
      rising = this.step(rising, falling);
    }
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

  /** The row that gains most by giving weight to `rising`, to second order (Fan, Chen and Lin 2005), or -1. */
  private partnerOf(rising: number, tolerance: number): number {
    const { coefficients, lower, gradient } = this.part;
    const { diagonal } = this;
    const ofRising = this.kernelRow(rising);
    const highest = gradient[rising];
    const own = diagonal[rising];
    let falling = -1;
    let bestGain = 0;
    for (let k = 0, size = this.rows.length; k < size; k++) {
      const slope = highest - gradient[k];
      const curvature = Math.abs(own + diagonal[k] - 2 * ofRising[k]) + FLAT;
      if (slope * slope > bestGain * curvature && slope > tolerance && coefficients[k] > lower[k]) {
        bestGain = (slope * slope) / curvature;
        falling = k;
      }
    }
    return falling;
  }

  /** Moves the best amount of weight from `falling` to `rising`, and gives the next row to raise. */
  private step(rising: number, falling: number): number {
    const { coefficients, lower, upper, gradient } = this.part;
    const ofRising = this.kernelRow(rising);
    const curvature = Math.abs(this.diagonal[rising] + this.diagonal[falling] - 2 * ofRising[falling]) + FLAT;
    const roomUp = upper[rising] - coefficients[rising];
    const roomDown = coefficients[falling] - lower[falling];
    const amount = Math.min((gradient[rising] - gradient[falling]) / curvature, roomUp, roomDown);
    // A bound is met exactly, since rounding would leave the row looking free.
    coefficients[rising] = amount === roomUp ? upper[rising] : coefficients[rising] + amount;
    coefficients[falling] = amount === roomDown ? lower[falling] : coefficients[falling] - amount;
    return this.descend(amount, ofRising, this.kernelRow(falling));
  }

  /** Updates the gradient after a step, and in the same pass finds the steepest row that can rise, or -1. */
  private descend(amount: number, ofRising: Float64Array, ofFalling: Float64Array): number {
    const { coefficients, upper, gradient } = this.part;
    let rising = -1;
    let highest = -Infinity;
    for (let k = 0, size = this.rows.length; k < size; k++) {
      const slope = (gradient[k] -= amount * (ofRising[k] - ofFalling[k]));
      if (slope > highest && coefficients[k] < upper[k]) {
        highest = slope;
        rising = k;
      }
    }
    return rising;
  }

  private kernelRow(k: number): Float64Array {
    if (!this.inBlock[k]) this.kernel.among(this.rows[k], this.rows, this.block[k]);
    this.inBlock[k] = 1;
    return this.block[k];
  }
}
