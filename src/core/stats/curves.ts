import { groupBy } from '../groups';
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

/**
 * The share of cases against the mean probability, in `bins` bands of equal width. A band with fewer than `least`
 * charts joins its neighbour, since two or three charts would throw the curve from 0 to 1.
 */
export function calibrationCurve(truth: Classes, probabilities: number[], bins: number, least: number): Point[] {
  const byBand = groupBy(probabilities.keys(), (i) => Math.max(1, Math.ceil(probabilities[i] * bins)));
  const bands: number[][] = [];
  let remaining = probabilities.length;
  for (const [, charts] of [...byBand].sort(([a], [b]) => a - b)) {
    const last = bands.length - 1;
    if (last >= 0 && Math.min(bands[last].length, remaining) < least) bands[last] = bands[last].concat(charts);
    else bands.push(charts);
    remaining -= charts.length;
  }
  const mean = (charts: number[], values: Classes): number =>
    charts.reduce((sum, i) => sum + +values[i], 0) / charts.length;
  return bands.map((charts) => ({ x: mean(charts, probabilities), y: mean(charts, truth) }));
}

/** The mean squared error of probabilities. */
export function brier(truth: Classes, probabilities: number[]): number | null {
  const squares = probabilities.reduce((sum, probability, i) => sum + (probability - +truth[i]) ** 2, 0);
  return ratio(squares, probabilities.length);
}
