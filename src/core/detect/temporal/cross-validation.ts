import { foldRows, pick, stratifiedFolds, type FoldRows } from '../../learn/folds';
import { hash32, seededRandom } from '../../random';
import { auc, auprc, confusion, ratesOf } from '../../stats/metrics';
import { baggingOf, bagMatrix, type Bag } from './bags';
import type { DataSet } from './data-set';
import { bestDecay, DECAY_RATES } from './decay';
import { fitFiltered } from './sparsity';

const FOLDS = 5;
const REPEATS = 2;

export const METRICS = ['accuracy', 'auc', 'auprc', 'precision', 'recall', 'f1'] as const;
export type Metric = (typeof METRICS)[number];
export type Metrics = Record<Metric, number>;

export interface FoldScore extends Metrics {
  /** The power of the days before by which occurrences were divided. */
  rate: number;
}

/** One square of the experiment's grid. */
export interface Trial {
  bag: Bag;
  days: number;
  seed: number;
}

/** Folds and the seeds of their forests. They follow from the labels and the seed, and so are the same for every bag. */
export function repeatedFolds(
  labels: ArrayLike<number>,
  seed: number,
  repeats: number,
): (FoldRows & { seed: number })[] {
  return Array.from({ length: repeats }, (_, repeat) =>
    foldRows(stratifiedFolds(labels, FOLDS, seededRandom('temporal folds', seed, repeat))),
  )
    .flat()
    .map((rows, fold) => ({ ...rows, seed: hash32('temporal forest', seed, fold) }));
}

/** Stratified 5-fold cross-validation, twice. Yields fold by fold, so that the caller can stop in between. */
export function* scoreFolds(dataSet: DataSet, { bag, days, seed }: Trial): Generator<FoldScore> {
  const { labels } = dataSet;
  const bagging = baggingOf(bag, days);
  const rates = bag === 'decay' ? DECAY_RATES : [bagging.rate];
  const matrices = rates.map((rate) => bagMatrix(dataSet, { ...bagging, rate }));
  for (const fold of repeatedFolds(labels, seed, REPEATS)) {
    const chosen = rates.length > 1 ? bestDecay(matrices, labels, fold.training, fold.seed) : 0;
    const votes = fitFiltered(matrices[chosen], labels, fold.training, { seed: fold.seed }).predict(fold.heldOut);
    yield { ...metricsOf(pick(labels, fold.heldOut), votes), rate: rates[chosen] };
  }
}

/** The majority decides. A fold in which nobody is called positive has a precision of 0, as in scikit-learn. */
function metricsOf(truth: number[], votes: Float64Array): Metrics {
  const called = votes.map((share) => +(share > 0.5));
  const { accuracy, ppv, recall, f1 } = ratesOf(confusion(truth, called));
  return {
    accuracy: accuracy ?? 0,
    auc: auc(truth, votes) ?? 0,
    auprc: auprc(truth, votes) ?? 0,
    precision: ppv ?? 0,
    recall: recall ?? 0,
    f1: f1 ?? 0,
  };
}
