import { betaQuantile, Z_95 } from './distributions';
import type { Confusion } from './metrics';

/** The lower and upper limit of a 95% confidence interval. */
export type Interval = [low: number, high: number];

export const MEASURES = ['ppv', 'recall', 'specificity', 'npv', 'f1'] as const;
export type Measure = (typeof MEASURES)[number];

/** Wilson's score interval for a proportion. */
function wilson(proportion: number, n: number): Interval {
  const pull = Z_95 ** 2 / n;
  const centre = (proportion + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * proportion * (1 - proportion) + pull ** 2 / 4) / (1 + pull);
  return [proportion === 0 ? 0 : centre - reach, proportion === 1 ? 1 : centre + reach];
}

/** The Jeffreys interval. `n` need not be whole, so that it can be an effective sample size. */
export function jeffreys(proportion: number, n: number): Interval {
  const limit = (tail: number): number => betaQuantile(tail, proportion * n + 0.5, (1 - proportion) * n + 0.5);
  return [proportion === 0 ? 0 : limit(0.025), proportion === 1 ? 1 : limit(0.975)];
}

function proportionInterval(hits: number, n: number): Interval | null {
  return n > 0 ? wilson(hits / n, n) : null;
}

export function intervalsOf({ tp, fp, fn, tn }: Confusion): Record<Measure, Interval | null> {
  // F1 is 2J / (1 + J), which rises with the plain proportion J = tp / (tp + fp + fn), so J's limits carry over.
  const overlap = proportionInterval(tp, tp + fp + fn);
  const toF1 = (j: number): number => (2 * j) / (1 + j);
  return {
    ppv: proportionInterval(tp, tp + fp),
    recall: proportionInterval(tp, tp + fn),
    specificity: proportionInterval(tn, tn + fp),
    npv: proportionInterval(tn, tn + fn),
    f1: overlap && [toF1(overlap[0]), toF1(overlap[1])],
  };
}
