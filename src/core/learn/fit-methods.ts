import type { Features } from '../detect/analysis';
import { featureNames, featureVector, type FeatureSet } from '../detect/feature-sets';
import { scoreInputs } from '../detect/score';
import { UserError } from '../errors';
import type { Job } from '../job';
import { seededRandom } from '../random';
import { auc } from '../stats/metrics';
import { cutOffForF1, cutOffForPpv, performance } from './cut-off';
import { FOLDS, outOfFold, pick, stratifiedFolds } from './folds';
import type { Dataset, Learner } from './learner';
import {
  LEARNED_METHODS,
  METHODS,
  RULE_METHODS,
  isPaperSvm,
  performanceOf,
  type Example,
  type FittedMethod,
  type FittedMethods,
  type LearnedMethod,
  type MethodName,
} from './methods';
import { svmRow, valueOf, type Model } from './model';
import { calibratedOutOfFold, fitPlatt } from './platt';
import { fitScaling, scaled, type Scaling } from './scaling';
import { fitScoreWeights } from './score-weights';
import { fitSvm, tuneSvm } from './tune-svm';

const LEAST_OF_EACH = 10;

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

/** What every method is fitted with: the same examples in the same folds. */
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

/** Such as "needs 10 cases and 10 non-cases; has 4 and 1", or undefined when there are enough labels. */
export function missingLabels(examples: { isCase: boolean }[]): string | undefined {
  const cases = examples.filter(({ isCase }) => isCase).length;
  const others = examples.length - cases;
  if (Math.min(cases, others) >= LEAST_OF_EACH) return undefined;
  return `needs ${LEAST_OF_EACH} cases and ${LEAST_OF_EACH} non-cases; has ${cases} and ${others}`;
}

/** Fits, tunes and calibrates every method, and picks its cut-off and the default, from `examples` alone. */
export async function fitMethods(examples: Example[], options: FitOptions, job: Job = {}): Promise<FittedMethods> {
  const { learner, seed, targetPpv } = options;
  const missing = missingLabels(examples);
  if (missing) throw new UserError(`Training ${missing}.`);
  learner.checkSize('svm', examples.length, featureNames(FEATURE_SET_OF.svm).length);

  const labels = labelsOf(examples);
  const foldOf = stratifiedFolds(labels, FOLDS, seededRandom(seed, 'folds'));
  const pause = async (): Promise<void> => {
    await new Promise((resume) => setTimeout(resume));
    job.signal?.throwIfAborted();
  };
  const fitting: Fitting = { ...options, examples, labels, foldOf, pause };

  const methods = {} as FittedMethods['methods'];
  for (const [done, name] of LEARNED_METHODS.entries()) {
    job.progress?.({ step: 'Fitting models', done, total: LEARNED_METHODS.length });
    await pause();
    methods[name] = calibrate(name, await crossValidated(name, fitting), fitting);
  }
  const rules = {} as FittedMethods['rules'];
  for (const name of RULE_METHODS) {
    rules[name] = performance(
      labels,
      examples.map((example) => example.rules[name]),
      targetPpv,
    );
  }

  // Each fold has weights of its own, so the score's cut-off is chosen on the final weights' scale.
  const weights = scoreWeights(examples);
  const scores = examples.map(({ features }) => valueOf({ kind: 'score', weights }, features));
  methods.score.cutOff = cutOffForPpv(labels, scores, targetPpv);
  const score = { weights, cutOff: methods.score.cutOff ?? cutOffForF1(labels, scores) };

  const { linearCosts, rbfCosts, gammas } = learner.grid;
  const grid = { linearCosts, rbfCosts, gammas };
  return {
    engine: learner.engine,
    seed,
    targetPpv,
    folds: FOLDS,
    grid,
    defaultMethod: bestMethod({ methods, rules }),
    score,
    methods,
    rules,
  };
}

/** Fits a method again on other examples, which hold both classes, with the settings that tuning chose. */
export function refit(
  fitted: FittedMethods,
  name: LearnedMethod,
  examples: Example[],
  learner: Learner,
): (features: Features) => number {
  const model = refitted(fitted.methods[name].model, examples, learner, fitted.seed);
  return (features) => valueOf(model, features);
}

function refitted(model: Model, examples: Example[], learner: Learner, seed: number): Model {
  if (model.kind === 'score') return { ...model, weights: scoreWeights(examples) };
  if (model.kind === 'forest')
    return { ...model, forest: learner.fitForest(forestData(examples, model.set), seed).forest };
  const { data, scaling } = svmData(examples, model.set);
  return { ...model, scaling, svm: fitSvm(data, model.settings, learner, seed) };
}

async function crossValidated(name: LearnedMethod, fitting: Fitting): Promise<CrossValidated> {
  const { examples, labels, foldOf, learner, seed } = fitting;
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
  const accuracy = (values: number[]): number =>
    values.filter((value, row) => value > 0 === examples[row].isCase).length;
  const { data, scaling } = svmData(examples, set);
  const { settings, svm, heldOut } = await tuneSvm(data, {
    ...fitting,
    balanced: !isPaperSvm(name) && learner.grid.weighsClasses,
    merit: isPaperSvm(name) ? accuracy : (values) => auc(labels, values) ?? 0,
  });
  return { model: { kind: 'svm', set, settings, scaling, svm }, heldOut };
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

/** Of the methods that reach the target PPV, the one that finds the most cases; if none does, the best by F1. */
function bestMethod(fitted: Pick<FittedMethods, 'methods' | 'rules'>): MethodName {
  const merit = (name: MethodName): number => {
    const { reachesTarget, recall, f1 } = performanceOf(fitted, name);
    return reachesTarget ? 1 + recall : f1;
  };
  return METHODS.reduce((best, name) => (merit(name) > merit(best) ? name : best));
}

function labelsOf(examples: Example[]): number[] {
  return examples.map(({ isCase }) => (isCase ? 1 : 0));
}

function scoreWeights(examples: Example[]): number[] {
  return fitScoreWeights({ rows: examples.map(({ features }) => scoreInputs(features)), labels: labelsOf(examples) });
}

function forestData(examples: Example[], set: FeatureSet): Dataset {
  return { rows: examples.map(({ features }) => featureVector(features, set)), labels: labelsOf(examples) };
}

function svmData(examples: Example[], set: FeatureSet): { data: Dataset; scaling: Scaling } {
  const rows = examples.map(({ features }) => svmRow(features, set));
  const scaling = fitScaling(rows);
  return { data: { rows: rows.map((row) => scaled(scaling, row)), labels: labelsOf(examples) }, scaling };
}
