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

export const WORKING_SET_SIZE = 128;

/**
 * Optimises `rows` of the dual until no pair of them is more than `tolerance` from optimal, or for a while.
 * Gives how far each moved, in an array that the next call overwrites.
 */
type Optimise = (dual: Dual, kernel: Kernel, rows: Int32Array, tolerance: number) => Float64Array;

/**
 * SMO on a small copy of part of the dual, where a step costs the same however many rows there are. There is one
 * copy per thread, in a closure made once, so that V8 compiles the arrays' addresses into the loops.
 */
export const optimiseWorkingSet = ((): Optimise => {
  const maxSteps = 3 * WORKING_SET_SIZE;
  /** Stands in for the curvature between two equal rows. */
  const flat = 1e-12;

  const coefficients = new Float64Array(WORKING_SET_SIZE);
  const lower = new Float64Array(WORKING_SET_SIZE);
  const upper = new Float64Array(WORKING_SET_SIZE);
  const gradient = new Float64Array(WORKING_SET_SIZE);
  const diagonal = new Float64Array(WORKING_SET_SIZE);
  const moved = new Float64Array(WORKING_SET_SIZE);
  /** The kernel among the rows, filled a row at a time as rows are first moved. */
  const block = new Float64Array(WORKING_SET_SIZE ** 2);
  const inBlock = new Uint8Array(WORKING_SET_SIZE);

  /** The row that gains most by giving weight to `rising`, to second order (Fan, Chen and Lin 2005), or -1. */
  const partnerOf = (rising: number, size: number, tolerance: number): number => {
    const highest = gradient[rising];
    const own = diagonal[rising];
    const start = rising * size;
    let falling = -1;
    let bestGain = 0;
    for (let k = 0; k < size; k++) {
      const slope = highest - gradient[k];
      const curvature = Math.abs(own + diagonal[k] - 2 * block[start + k]) + flat;
      if (slope * Math.abs(slope) > bestGain * curvature && coefficients[k] > lower[k] && slope > tolerance) {
        bestGain = (slope * slope) / curvature;
        falling = k;
      }
    }
    return falling;
  };

  /** Moves the best amount of weight from `falling` to `rising`, and gives it. */
  const move = (rising: number, falling: number, size: number): number => {
    const curvature = Math.abs(diagonal[rising] + diagonal[falling] - 2 * block[rising * size + falling]) + flat;
    const roomUp = upper[rising] - coefficients[rising];
    const roomDown = coefficients[falling] - lower[falling];
    const amount = Math.min((gradient[rising] - gradient[falling]) / curvature, roomUp, roomDown);
    // A bound is met exactly, since rounding would leave the row looking free.
    coefficients[rising] = amount === roomUp ? upper[rising] : coefficients[rising] + amount;
    coefficients[falling] = amount === roomDown ? lower[falling] : coefficients[falling] - amount;
    return amount;
  };

  /** Updates the gradient after a move, and in the same pass finds the steepest row that can rise, or -1. */
  const descend = (amount: number, rising: number, falling: number, size: number): number => {
    let steepest = -1;
    let highest = -Infinity;
    for (let k = 0, up = rising * size, down = falling * size; k < size; k++) {
      const slope = (gradient[k] -= amount * (block[up + k] - block[down + k]));
      if (slope > highest && coefficients[k] < upper[k]) {
        highest = slope;
        steepest = k;
      }
    }
    return steepest;
  };

  const fillBlock = (kernel: Kernel, rows: Int32Array, k: number): void => {
    if (!inBlock[k]) kernel.among(rows[k], rows, block, k * rows.length);
    inBlock[k] = 1;
  };

  return (dual, kernel, rows, tolerance) => {
    const size = rows.length;
    inBlock.fill(0);
    for (let k = 0; k < size; k++) {
      coefficients[k] = dual.coefficients[rows[k]];
      lower[k] = dual.lower[rows[k]];
      upper[k] = dual.upper[rows[k]];
      gradient[k] = dual.gradient[rows[k]];
      diagonal[k] = kernel.diagonal[rows[k]];
    }

    let rising = descend(0, 0, 0, size);
    for (let steps = 0; steps < maxSteps && rising >= 0; steps++) {
      fillBlock(kernel, rows, rising);
      const falling = partnerOf(rising, size, tolerance);
      if (falling < 0) break;
      fillBlock(kernel, rows, falling);
      rising = descend(move(rising, falling, size), rising, falling, size);
    }

    for (let k = 0; k < size; k++) {
      moved[k] = coefficients[k] - dual.coefficients[rows[k]];
      dual.coefficients[rows[k]] = coefficients[k];
    }
    kernel.subtract(rows, moved.subarray(0, size), dual.gradient);
    return moved;
  };
})();
