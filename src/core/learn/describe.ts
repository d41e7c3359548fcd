import { roundedPercent } from '../evaluation/figures';
import { count } from '../words';
import { METHODS, performanceOf, type FittedMethods, type LearnedMethod, type MethodName } from './methods';
import { MAX_TUNING_ROWS } from './tune-svm';

export const METHOD_TITLES: Record<MethodName, string> = {
  exposure: 'exposure rule',
  temporal: 'temporal rule',
  explicit: 'explicit-evidence rule',
  either: 'either rule',
  score: 'score',
  svm: 'SVM',
  forest: 'forest',
  'svm-counts': 'SVM on counts',
  'svm-time': 'SVM on time',
  'svm-explicit': 'SVM on explicit evidence',
  'svm-time-explicit': 'SVM on time and explicit evidence',
};

/** The settings that a method was fitted with, such as "RBF kernel, γ = 0.0667, C = 3, balanced classes". */
export function describeMethod(fitted: FittedMethods, name: LearnedMethod): string {
  const { model } = fitted.methods[name];
  if (model.kind === 'score') return `weights ${model.weights.join(', ')}`;
  if (model.kind === 'forest') return count(model.forest.trees.length, 'tree');
  const { kernel, cost, balanced } = model.settings;
  const shape = kernel.type === 'rbf' ? `RBF kernel, γ = ${Number(kernel.gamma.toPrecision(3))}` : 'linear kernel';
  return `${shape}, C = ${cost}${balanced ? ', balanced classes' : ''}`;
}

/** A method that finds this much more of the cases than the default is worth knowing of, though it misses the target. */
const NOTABLE_RECALL = 0.2;

/** What the default method is, whether the target PPV can be reached, and what reaching it costs. */
export function describeDefault(fitted: FittedMethods): string {
  const title = METHOD_TITLES[fitted.defaultMethod];
  const target = `the target PPV of ${roundedPercent(fitted.targetPpv)}`;
  const chosen = performanceOf(fitted, fitted.defaultMethod);
  if (!chosen.reachesTarget) {
    return `On these labels ${target} cannot be reached by any method. The default is the ${title}, which has the best F1 in cross-validation.`;
  }
  const choice = `The default method is the ${title}, which finds the most cases at ${target} in cross-validation.`;
  const rival = METHODS.reduce((best, name) =>
    performanceOf(fitted, name).f1 > performanceOf(fitted, best).f1 ? name : best,
  );
  const { ppv, recall } = performanceOf(fitted, rival);
  if (ppv === null || recall - chosen.recall < NOTABLE_RECALL) return choice;
  return (
    `${choice} It finds only ${roundedPercent(chosen.recall)} of cases, where the ${METHOD_TITLES[rival]} finds ` +
    `${roundedPercent(recall)} at a PPV of ${roundedPercent(ppv)}. If that PPV will do, lower "targetPpv" in study.json.`
  );
}

/** How the methods were fitted, as sentences for a paper's methods section. */
export function describeTraining({ engine, folds, grid, seed, methods }: FittedMethods): string {
  const sampled =
    methods.svm.outOfFold.length > MAX_TUNING_ROWS ? `, on a sample of ${count(MAX_TUNING_ROWS, 'chart')},` : '';
  const kernels = [
    ...(grid.linearCosts.length ? [`a linear kernel (C = ${grid.linearCosts.join(', ')})`] : []),
    `an RBF kernel (C = ${grid.rbfCosts.join(', ')}; γ = ${grid.gammas.join(', ')} over the number of features)`,
  ];
  const forest =
    engine === 'mljs'
      ? 'The SVMs were fitted with ml-svm, and the forest with ml-random-forest on three quarters of the features per tree.'
      : 'The forest had fully grown trees with √p features drawn at each node, and was judged out of bag.';
  return [
    `SVM features were log-transformed and standardised on the training set. Each C-SVC was tuned by stratified`,
    `${folds}-fold cross-validation (seed ${seed})${sampled} over ${kernels.join(' and ')}: the four published feature sets for`,
    `accuracy, and the exposure features for AUC. ${forest} The score's weights were fitted by non-negative ridge`,
    `logistic regression. Probabilities were calibrated by Platt scaling of held-out values.`,
  ].join(' ');
}
