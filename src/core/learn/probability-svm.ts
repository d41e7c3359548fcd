import { UserError } from '../errors';
import { seededRandom } from '../random';
import { FOLDS, stratifiedFolds } from './folds';
import type { Dataset, Learner } from './learner';
import { calibrated, fitPlatt } from './platt';
import { fitScaling, scaled } from './scaling';
import { decisionValue, type KernelSettings } from './svm/model';
import { crossValidate } from './tune-svm';

/** What is not given is as in LibSVM: an RBF kernel, C of 1 and γ of one over the number of features. */
export interface PlainSvmOptions {
  kernel?: KernelSettings['type'];
  cost?: number;
  gamma?: number;
  balanced?: boolean;
  /** Gives each feature unit variance first, unless false. */
  scale?: boolean;
}

/** The kernel is held in single precision. */
const LARGEST_VALUE = 1e30;

export type SvmPredictor = (rows: number[][]) => { probabilities: number[]; decisionValues: number[] };

/** One SVM with the given settings, calibrated by Platt scaling on seeded folds. */
export function fitProbabilitySvm(
  { rows, labels }: Dataset,
  learner: Learner,
  seed: number,
  options: PlainSvmOptions,
): SvmPredictor {
  const { kernel: type = 'rbf', cost = 1, gamma = 1 / rows[0].length, balanced = false, scale = true } = options;
  const positives = labels.filter(Boolean).length;
  if (Math.min(positives, labels.length - positives) < 2) {
    throw new UserError(
      `The SVM needs 2 positive and 2 negative rows; has ${positives} and ${labels.length - positives}.`,
    );
  }
  if (balanced && !learner.grid.weighsClasses)
    throw new UserError(`The ${learner.engine} engine has no class weights.`);

  const scaling = fitScaling(rows);
  const prepared = (row: number[]): number[] => {
    if (row.some((value) => Math.abs(value) > LARGEST_VALUE)) {
      throw new UserError(`The SVM takes feature values up to ${LARGEST_VALUE.toExponential()} in size.`);
    }
    return scale ? scaled(scaling, row) : row;
  };
  const train = learner.svmTrainer(
    { rows: rows.map(prepared), labels },
    type === 'rbf' ? { type, gamma } : { type },
    seed,
  );
  const [heldOut] = crossValidate(train, stratifiedFolds(labels, FOLDS, seededRandom(seed, 'folds')), [cost], balanced);
  const platt = fitPlatt(heldOut, labels);
  const svm = train([...rows.keys()], [cost], balanced)[0].model();

  return (test) => {
    const decisionValues = test.map((row) => decisionValue(svm, prepared(row)));
    return { probabilities: decisionValues.map((value) => calibrated(platt, value)), decisionValues };
  };
}
