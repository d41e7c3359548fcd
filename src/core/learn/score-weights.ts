import type { Dataset } from './learner';
import { sigmoid } from './platt';

/** The score's terms overlap heavily; a penalty shares the weight among them. */
const RIDGE = 1;
const MAX_SWEEPS = 200;
const SETTLED = 1e-3;

/**
 * The score's weights, by ridge logistic regression with no weight below zero, since each term is evidence for a
 * case. They are scaled to a mean of 1, which keeps the score on the paper's scale.
 */
export function fitScoreWeights({ rows, labels }: Dataset): number[] {
  // Centred terms are independent of the intercept, which is the last column, and so settle in far fewer sweeps.
  const terms = rows[0].map((_, term) => {
    const mean = rows.reduce((sum, row) => sum + row[term], 0) / rows.length;
    return Float64Array.from(rows, (row) => row[term] - mean);
  });
  const columns = [...terms, new Float64Array(rows.length).fill(1)];
  const weights = columns.map(() => 0);
  const logOdds = new Float64Array(rows.length);

  // Coordinate descent on a quadratic bound of the loss, whose curvature is at most a quarter: no step overshoots.
  const curvatures = columns.map((column) => column.reduce((sum, value) => sum + (value * value) / 4, 0));
  for (let sweep = 0, largest = Infinity; sweep < MAX_SWEEPS && largest > SETTLED; sweep++) {
    const residuals = logOdds.map((value, row) => labels[row] - sigmoid(value));
    largest = 0;
    columns.forEach((column, k) => {
      const [ridge, least] = k < terms.length ? [RIDGE, 0] : [0, -Infinity];
      let slope = -ridge * weights[k];
      for (let row = 0; row < column.length; row++) slope += residuals[row] * column[row];
      const step = Math.max(least - weights[k], slope / (curvatures[k] + ridge));
      for (let row = 0; row < column.length; row++) {
        logOdds[row] += step * column[row];
        residuals[row] -= (step * column[row]) / 4;
      }
      weights[k] += step;
      largest = Math.max(largest, Math.abs(step));
    });
  }

  const fitted = weights.slice(0, terms.length);
  const mean = fitted.reduce((sum, weight) => sum + weight) / fitted.length;
  return fitted.map((weight) => (mean > 1e-9 ? Math.round((100 * weight) / mean) / 100 : 1));
}
