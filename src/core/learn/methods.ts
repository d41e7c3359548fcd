import * as z from 'zod';
import type { ChartSummary, Features } from '../detect/analysis';
import { ENGINES } from './learner';
import { modelSchema, modelToJson, valueOf } from './model';
import { calibrated, plattSchema } from './platt';

export const RULE_METHODS = ['exposure', 'temporal', 'explicit', 'either'] as const;
export const PAPER_SVMS = ['svm-counts', 'svm-time', 'svm-explicit', 'svm-time-explicit'] as const;
export const LEARNED_METHODS = ['score', 'svm', 'forest', ...PAPER_SVMS] as const;
/** Between methods that do equally well, the earlier is preferred. */
export const METHODS = [...RULE_METHODS, ...LEARNED_METHODS] as const;

export type RuleMethod = (typeof RULE_METHODS)[number];
export type LearnedMethod = (typeof LEARNED_METHODS)[number];
export type MethodName = (typeof METHODS)[number];

export type ChartFacts = Pick<ChartSummary, 'features' | 'rules'>;

/** A labelled chart, as the learners see it. */
export interface Example extends ChartFacts {
  patient: string;
  isCase: boolean;
}

const fraction = z.number().min(0).max(1);

const performanceSchema = z.object({
  /** Null for a method that calls no case. */
  ppv: fraction.nullable(),
  recall: fraction,
  f1: fraction,
  reachesTarget: z.boolean(),
});

const fittedMethodSchema = z.object({
  model: modelSchema,
  calibration: plattSchema,
  /** For each training example, in order, its probability from a model that did not see its label. */
  outOfFold: z.array(fraction),
  /** By cross-validation, as is `performance`. */
  auc: fraction,
  /** For the target PPV: a probability, or for the score a score. Null when the target cannot be reached. */
  cutOff: z.number().nullable(),
  /** At the cut-off for the target PPV where there is one, and otherwise at the method's own boundary. */
  performance: performanceSchema,
});

export const fittedMethodsSchema = z.object({
  engine: z.enum(ENGINES),
  seed: z.int(),
  targetPpv: fraction,
  folds: z.int(),
  /** The settings that tuning tried for each SVM. */
  grid: z.object({ linearCosts: z.array(z.number()), rbfCosts: z.array(z.number()), gammas: z.array(z.number()) }),
  defaultMethod: z.enum(METHODS),
  /** The fitted weights, with the cut-off for the target PPV or else for the best F1. */
  score: z.object({ weights: z.array(z.number()).length(7), cutOff: z.number() }),
  methods: z.record(z.enum(LEARNED_METHODS), fittedMethodSchema),
  rules: z.record(z.enum(RULE_METHODS), performanceSchema),
});

export type Performance = z.infer<typeof performanceSchema>;
export type FittedMethod = z.infer<typeof fittedMethodSchema>;
export type FittedMethods = z.infer<typeof fittedMethodsSchema>;

export function fittedMethodsToJson(fitted: FittedMethods): object {
  const methods = Object.entries(fitted.methods).map(([name, method]) => [
    name,
    { ...method, model: modelToJson(method.model) },
  ]);
  return { ...fitted, methods: Object.fromEntries(methods) };
}

export function isRule(name: MethodName): name is RuleMethod {
  return (RULE_METHODS as readonly string[]).includes(name);
}

/** The paper's SVMs call a case by the sign of the decision value, as LibSVM does; ours at even odds. */
export function isPaperSvm(name: MethodName): boolean {
  return (PAPER_SVMS as readonly string[]).includes(name);
}

export function performanceOf(fitted: Pick<FittedMethods, 'methods' | 'rules'>, name: MethodName): Performance {
  return isRule(name) ? fitted.rules[name] : fitted.methods[name].performance;
}

export interface Prediction {
  /** An SVM's decision value, the forest's share of votes, or the score. */
  value: number;
  probability: number;
  /** At the method's own boundary. */
  isCase: boolean;
  /** At the cut-off for the target PPV; null when there is none. */
  meetsCutOff: boolean | null;
}

/** For charts that the methods were not fitted on. */
export function predictor(fitted: FittedMethods, name: LearnedMethod): (features: Features) => Prediction {
  const { model, calibration, cutOff } = fitted.methods[name];
  return (features) => {
    const value = valueOf(model, features);
    const probability = calibrated(calibration, value);
    const isCase = name === 'score' ? value >= fitted.score.cutOff : isPaperSvm(name) ? value > 0 : probability >= 0.5;
    const meetsCutOff = cutOff === null ? null : (name === 'score' ? value : probability) >= cutOff;
    return { value, probability, isCase, meetsCutOff };
  };
}

/** Whether a method calls a chart a case: at its cut-off for the target PPV, where it has one. */
export function decider(fitted: FittedMethods, name: MethodName): (chart: ChartFacts) => boolean {
  if (isRule(name)) return ({ rules }) => rules[name];
  const predict = predictor(fitted, name);
  return ({ features }) => {
    const { isCase, meetsCutOff } = predict(features);
    return meetsCutOff ?? isCase;
  };
}
