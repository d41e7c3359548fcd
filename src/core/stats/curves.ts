import { operatingPoints, ratio, type Classes } from './metrics';

export interface Point {
  x: number;
  y: number;
}

/** Recall against the false positive rate. Needs both classes. */
export function rocCurve(truth: Classes, scores: ArrayLike<number>): Point[] {
  const points = operatingPoints(truth, scores).map(({ tp, fp, fn, tn }) => ({ x: fp / (fp + tn), y: tp / (tp + fn) }));
  return [{ x: 0, y: 0 }, ...points];
}

/** PPV against recall, to be drawn in steps. Needs a case. */
export function precisionRecallCurve(truth: Classes, scores: ArrayLike<number>): Point[] {
  const points = operatingPoints(truth, scores).map(({ tp, fp, fn }) => ({ x: tp / (tp + fn), y: tp / (tp + fp) }));
  return [{ x: 0, y: points[0].y }, ...points];
}

/** The share of cases against the mean probability, in `bins` bands of equal width. Empty bands are left out. */
export function calibrationCurve(truth: Classes, probabilities: number[], bins: number): Point[] {
  const bands = Array.from({ length: bins }, () => ({ charts: 0, cases: 0, expected: 0 }));
  probabilities.forEach((probability, i) => {
    const band = bands[Math.max(0, Math.ceil(probability * bins) - 1)];
    band.charts++;
    band.cases += +truth[i];
    band.expected += probability;
  });
  return bands
    .filter(({ charts }) => charts > 0)
    .map(({ charts, cases, expected }) => ({ x: expected / charts, y: cases / charts }));
}

/** The mean squared error of probabilities. */
export function brier(truth: Classes, probabilities: number[]): number | null {
  const squares = probabilities.reduce((sum, probability, i) => sum + (probability - +truth[i]) ** 2, 0);
  return ratio(squares, probabilities.length);
}
