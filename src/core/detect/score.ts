import type { Features } from './analysis';

/** The paper's value for "no such pair of dates", which also caps a time feature. */
export const NO_PAIR = 10_000;

export interface ScoreSettings {
  /** One for each of the six time features, then one for explicit evidence. */
  weights: number[];
  /** A chart at or above it is called a case. */
  cutOff: number;
}

/** The paper does not publish its weights, so these stand until they are fitted on a study's labels. */
export const PAPER_SCORE: ScoreSettings = { weights: [1, 1, 1, 1, 1, 1, 1], cutOff: 3 };

/** The seven terms of the score before weighting, each from 0 to 1. */
export function scoreInputs(features: Features): number[] {
  return [...features.days.map((days) => 1 - days / NO_PAIR), features.explicit];
}

export function scoreOf(features: Features, settings: ScoreSettings): number {
  return scoreInputs(features).reduce((sum, input, i) => sum + settings.weights[i] * input, 0);
}

/** Two decimals, or as many more as it takes to stay on the score's own side of the cut-off. */
export function formatScore(score: number, cutOff: number): string {
  for (let decimals = 2; decimals <= 10; decimals++) {
    const shown = score.toFixed(decimals);
    if (Number(shown) >= cutOff === score >= cutOff) return shown;
  }
  return `${score}`;
}
