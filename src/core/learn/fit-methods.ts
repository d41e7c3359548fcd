import type { Features } from '../detect/analysis';
import { featureNames } from '../detect/feature-sets';
import { UserError } from '../errors';
import type { Job } from '../job';
import { cutOffForF1, cutOffForPpv, performance } from './cut-off';
import { forestData, labelsOf, scoreWeights, svmData } from './datasets';
import { fitMethod, type FitOptions } from './fit-method';
import { FOLDS } from './folds';
import type { Learner } from './learner';
import {
  LEARNED_METHODS,
  METHODS,
  RULE_METHODS,
  performanceOf,
  type Example,
  type FittedMethods,
  type LearnedMethod,
  type MethodName,
} from './methods';
import { valueOf, type Model } from './model';
import { fitSvm } from './tune-svm';

const LEAST_OF_EACH = 10;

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
  learner.checkSize('svm', examples.length, featureNames('exposure').length);

  const labels = labelsOf(examples);
  const methods = {} as FittedMethods['methods'];
  for (const [done, name] of LEARNED_METHODS.entries()) {
    job.progress?.({ step: 'Fitting models', done, total: LEARNED_METHODS.length });
    methods[name] = await fitMethod(name, examples, options, job.signal);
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

/** Of the methods that reach the target PPV, the one that finds the most cases; if none does, the best by F1. */
function bestMethod(fitted: Pick<FittedMethods, 'methods' | 'rules'>): MethodName {
  const merit = (name: MethodName): number => {
    const { reachesTarget, recall, f1 } = performanceOf(fitted, name);
    return reachesTarget ? 1 + recall : f1;
  };
  return METHODS.reduce((best, name) => (merit(name) > merit(best) ? name : best));
}
