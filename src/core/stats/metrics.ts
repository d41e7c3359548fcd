/** One value per chart: 1 or true for a case, 0 or false for a non-case. */
export type Classes = ArrayLike<number | boolean>;

export interface Confusion {
  tp: number;
  fp: number;
  fn: number;
  tn: number;
}

/** A rate is null where nothing is in its denominator, such as the PPV of a method that calls no case. */
export type Rates = Record<'ppv' | 'recall' | 'specificity' | 'npv' | 'f1' | 'accuracy', number | null>;

/** What calling every chart at or above `threshold` a case would give. */
export interface OperatingPoint extends Confusion {
  threshold: number;
}

export function confusion(truth: Classes, called: Classes): Confusion {
  const counts = { tp: 0, fp: 0, fn: 0, tn: 0 };
  for (let i = 0; i < truth.length; i++) {
    if (called[i]) counts[truth[i] ? 'tp' : 'fp']++;
    else counts[truth[i] ? 'fn' : 'tn']++;
  }
  return counts;
}

export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}

export function ratesOf({ tp, fp, fn, tn }: Confusion): Rates {
  return {
    ppv: ratio(tp, tp + fp),
    recall: ratio(tp, tp + fn),
    specificity: ratio(tn, tn + fp),
    npv: ratio(tn, tn + fn),
    f1: ratio(2 * tp, 2 * tp + fp + fn),
    accuracy: ratio(tp + tn, tp + fp + fn + tn),
  };
}

/** One point for each distinct score, from the highest down. */
export function operatingPoints(truth: Classes, scores: ArrayLike<number>): OperatingPoint[] {
  const order = Array.from({ length: truth.length }, (_, i) => i).sort((a, b) => scores[b] - scores[a]);
  const cases = order.filter((i) => truth[i]).length;
  const points: OperatingPoint[] = [];
  let tp = 0;
  order.forEach((chart, rank) => {
    if (truth[chart]) tp++;
    if (rank + 1 < order.length && scores[order[rank + 1]] === scores[chart]) return;
    const fp = rank + 1 - tp;
    points.push({ threshold: scores[chart], tp, fp, fn: cases - tp, tn: order.length - cases - fp });
  });
  return points;
}

/** The area under the ROC curve, with ties counted as half. Null unless both classes are present. */
export function auc(truth: Classes, scores: ArrayLike<number>): number | null {
  let area = 0;
  let last = { tp: 0, fp: 0 };
  for (const point of operatingPoints(truth, scores)) {
    area += ((point.fp - last.fp) * (point.tp + last.tp)) / 2;
    last = point;
  }
  return ratio(area, last.tp * last.fp);
}

/** The area under the precision-recall curve, as average precision: steps, not interpolation. Null without a case. */
export function auprc(truth: Classes, scores: ArrayLike<number>): number | null {
  let area = 0;
  let found = 0;
  for (const { tp, fp } of operatingPoints(truth, scores)) {
    area += ((tp - found) * tp) / (tp + fp);
    found = tp;
  }
  return ratio(area, found);
}
