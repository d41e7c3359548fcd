import * as z from 'zod';
import { outOfFold, pick } from './folds';

/** The probability of a case is `sigmoid(slope * value + intercept)`. */
export interface Platt {
  slope: number;
  intercept: number;
}

export const plattSchema: z.ZodType<Platt, Platt> = z.object({ slope: z.number(), intercept: z.number() });

const MAX_STEPS = 100;
const SMALLEST_STEP = 1e-10;
/** A faint penalty on the slope, so that values which differ only by rounding are not stretched into a ranking. */
const RIDGE = 1e-4;

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function calibrated({ slope, intercept }: Platt, value: number): number {
  return sigmoid(slope * value + intercept);
}

/**
 * Platt's (1999) scaling of held-out values to probabilities, for labels of 0 and 1, by Newton's method with
 * backtracking. Values that rank no better than chance give the base rate, never a reversed ranking.
 */
export function fitPlatt(values: ArrayLike<number>, labels: ArrayLike<number>): Platt {
  const cases = Array.from(labels).filter(Boolean).length;
  const others = labels.length - cases;
  // Targets just short of 0 and 1 keep the fit finite when the classes are separable.
  const targets = Float64Array.from(labels, (label) => (label ? (cases + 1) / (cases + 2) : 1 / (others + 2)));
  const baseRate = { slope: 0, intercept: Math.log((cases + 1) / (others + 1)) };

  let fit = baseRate;
  let loss = crossEntropy(fit, values, targets);
  for (let step = 0; step < MAX_STEPS; step++) {
    const direction = newtonDirection(fit, values, targets);
    const [from, lossBefore] = [fit, loss];
    for (let size = 1; size > SMALLEST_STEP; size /= 2) {
      const next = {
        slope: from.slope + size * direction.slope,
        intercept: from.intercept + size * direction.intercept,
      };
      const nextLoss = crossEntropy(next, values, targets);
      if (nextLoss > lossBefore + 1e-9 || Number.isNaN(nextLoss)) continue;
      [fit, loss] = [next, nextLoss];
      break;
    }
    if (lossBefore - loss < 1e-7) break;
  }
  return fit.slope > 0 ? fit : baseRate;
}

/** Probabilities for held-out values, each from a scaling that was fitted without its own fold's labels. */
export function calibratedOutOfFold(
  values: ArrayLike<number>,
  labels: ArrayLike<number>,
  foldOf: Uint8Array,
): number[] {
  return outOfFold(foldOf, (training) => {
    const platt = fitPlatt(pick(values, training), pick(labels, training));
    return (row) => calibrated(platt, values[row]);
  });
}

function crossEntropy({ slope, intercept }: Platt, values: ArrayLike<number>, targets: Float64Array): number {
  let sum = (RIDGE * slope ** 2) / 2;
  for (let i = 0; i < targets.length; i++) {
    const logOdds = slope * values[i] + intercept;
    sum += Math.max(logOdds, 0) + Math.log1p(Math.exp(-Math.abs(logOdds))) - targets[i] * logOdds;
  }
  return sum;
}

function newtonDirection(fit: Platt, values: ArrayLike<number>, targets: Float64Array): Platt {
  let [bySlope, byIntercept] = [-RIDGE * fit.slope, 0];
  let [slopeCurve, interceptCurve, crossCurve] = [RIDGE, RIDGE, 0];
  for (let i = 0; i < targets.length; i++) {
    const probability = calibrated(fit, values[i]);
    const variance = probability * (1 - probability);
    bySlope += (targets[i] - probability) * values[i];
    byIntercept += targets[i] - probability;
    slopeCurve += variance * values[i] ** 2;
    crossCurve += variance * values[i];
    interceptCurve += variance;
  }
  const determinant = slopeCurve * interceptCurve - crossCurve ** 2;
  return {
    slope: (interceptCurve * bySlope - crossCurve * byIntercept) / determinant,
    intercept: (slopeCurve * byIntercept - crossCurve * bySlope) / determinant,
  };
}
