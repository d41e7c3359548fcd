import type { FeatureSet } from '../detect/feature-sets';
import { seededRandom } from '../random';
import { auc } from '../stats/metrics';
import { cutOffForPpv, performance } from './cut-off';
import { forestData, labelsOf, scoreWeights, svmData } from './datasets';
import { FOLDS, outOfFold, pick, stratifiedFolds } from './folds';
import type { Learner } from './learner';
import { isPaperSvm, type Example, type FittedMethod, type LearnedMethod } from './methods';
import { valueOf, type Model } from './model';
import { calibratedOutOfFold, fitPlatt } from './platt';
import { tuneSvm } from './tune-svm';

const FEATURE_SET_OF: Record<Exclude<LearnedMethod, 'score'>, FeatureSet> = {
  svm: 'exposure',
  forest: 'exposure',
  'svm-counts': 'counts',
  'svm-time': 'time',
  'svm-explicit': 'explicit',
  'svm-time-explicit': 'time-explicit',
};

export interface FitOptions {
  learner: Learner;
  seed: number;
  targetPpv: number;
}

interface Fitting extends FitOptions {
  examples: Example[];
  labels: number[];
  foldOf: Uint8Array;
  pause(): Promise<void>;
}

interface CrossValidated {
  model: Model;
  /** Each example's value from a model that did not see it. */
  heldOut: number[];
}

/** Fits, tunes and calibrates one method. Every method is given the same folds. */
export async function fitMethod(
  name: LearnedMethod,
  examples: Example[],
  options: FitOptions,
  signal?: AbortSignal,
): Promise<FittedMethod> {
  const labels = labelsOf(examples);
  const foldOf = stratifiedFolds(labels, FOLDS, seededRandom(options.seed, 'folds'));
  const pause = async (): Promise<void> => {
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
  };
  const fitting: Fitting = { ...options, examples, labels, foldOf, pause };
  await pause();
  return calibrate(name, await crossValidated(name, fitting), fitting);
}

async function crossValidated(name: LearnedMethod, fitting: Fitting): Promise<CrossValidated> {
  const { examples, foldOf, learner, seed } = fitting;
  if (name === 'score') {
    const heldOut = outOfFold(foldOf, (training) => {
      const weights = scoreWeights(pick(examples, training));
      return (row) => valueOf({ kind: 'score', weights }, examples[row].features);
    });
    return { model: { kind: 'score', weights: scoreWeights(examples) }, heldOut };
  }
  const set = FEATURE_SET_OF[name];
  if (name === 'forest') {
    const { forest, heldOut } = learner.fitForest(forestData(examples, set), seed);
    return { model: { kind: 'forest', set, forest }, heldOut: heldOut(foldOf) };
  }
  // The paper's SVMs are tuned as LibSVM's own grid search does it: unweighted, for accuracy.
  const merit = isPaperSvm(name)
    ? correctCalls
    : (truth: number[], values: number[]): number => auc(truth, values) ?? 0;
  const { data, scaling } = svmData(examples, set);
  const { settings, svm, heldOut } = await tuneSvm(data, {
    ...fitting,
    balanced: !isPaperSvm(name) && learner.grid.weighsClasses,
    merit,
  });
  return { model: { kind: 'svm', set, settings, scaling, svm }, heldOut };
}

function correctCalls(labels: number[], values: number[]): number {
  return values.filter((value, row) => Number(value > 0) === labels[row]).length;
}

function calibrate(
  name: LearnedMethod,
  { model, heldOut }: CrossValidated,
  { labels, foldOf, targetPpv }: Fitting,
): FittedMethod {
  const probabilities = calibratedOutOfFold(heldOut, labels, foldOf);
  const cutOff = cutOffForPpv(labels, probabilities, targetPpv);
  const called = probabilities.map((probability, row) =>
    cutOff === null && isPaperSvm(name) ? heldOut[row] > 0 : probability >= (cutOff ?? 0.5),
  );
  return {
    model,
    calibration: fitPlatt(heldOut, labels),
    outOfFold: probabilities,
    auc: auc(labels, heldOut) ?? 0.5,
    cutOff,
    performance: performance(labels, called, targetPpv),
  };
}
