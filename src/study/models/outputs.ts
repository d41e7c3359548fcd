import { PAPER_SCORE, type ScoreSettings } from '../../core/detect/score';
import { decider, isRule, predictor, type LearnedMethod, type MethodName } from '../../core/learn/methods';
import { valueOf } from '../../core/learn/model';
import { calibrated } from '../../core/learn/platt';
import type { ChartEntry } from '../analysis/chart-index';
import type { Study } from '../study';
import type { ExternalModel, TrainedModel } from './model-file';
import { readRanking } from './ranking-cache';
import type { Stored } from './store';

interface Probabilities {
  svm: number | null;
  forest: number | null;
}

export interface ModelDecision {
  method: MethodName;
  isCase: boolean;
  probability: number;
}

/** What a model says of charts. */
export interface Outputs {
  score: ScoreSettings;
  /** Out of fold for a chart whose label the model saw. Each is worked out when it is read. */
  of(chart: ChartEntry): Probabilities;
  /** From 0 to 1, by a model of another study: not probabilities here. Undefined for any other model. */
  externalScores(chart: ChartEntry): Probabilities | undefined;
  /** What the queue is ordered by. */
  rank(chart: ChartEntry): number | null;
  /** What the study's default method makes of a chart; out of fold, like `of`. */
  decide(chart: ChartEntry): ModelDecision | undefined;
}

export const NO_OUTPUTS: Outputs = {
  score: PAPER_SCORE,
  of: () => ({ svm: null, forest: null }),
  externalScores: () => undefined,
  rank: () => null,
  decide: () => undefined,
};

/** The store gives the same object while a model's file is unchanged, so what was worked out for it is kept. */
const outputsByModel = new WeakMap<TrainedModel, { definitionVersion: string; outputs: Outputs }>();

export async function trainedOutputs(study: Study, model: Stored<TrainedModel>): Promise<Outputs> {
  const known = outputsByModel.get(model);
  if (known?.definitionVersion === study.definitionVersion) return known.outputs;

  const { fitted } = model;
  const rowOf = new Map(model.seen.map(({ patient }, row) => [patient, row]));
  const ranking = await readRanking(study, model.id);
  const probability = (name: LearnedMethod, { patient, hash, summary }: ChartEntry): number => {
    const row = rowOf.get(patient);
    if (row !== undefined) return fitted.methods[name].outOfFold[row];
    return (name === 'svm' ? ranking.get(hash) : undefined) ?? predictor(fitted, name)(summary.features).probability;
  };
  const method = fitted.defaultMethod;
  const decideUnseen = decider(fitted, method);
  const isCase = (chart: ChartEntry): boolean =>
    isRule(method) || method === 'score' || !rowOf.has(chart.patient)
      ? decideUnseen(chart.summary)
      : probability(method, chart) >= (fitted.methods[method].cutOff ?? 0.5);

  const outputs: Outputs = {
    ...NO_OUTPUTS,
    score: fitted.score,
    of: (chart) => ({
      get svm() {
        return probability('svm', chart);
      },
      get forest() {
        return probability('forest', chart);
      },
    }),
    rank: remembered((chart) => probability('svm', chart)),
    decide: (chart) => ({
      method,
      isCase: isCase(chart),
      probability: probability(isRule(method) ? 'svm' : method, chart),
    }),
  };
  outputsByModel.set(model, { definitionVersion: study.definitionVersion, outputs });
  return outputs;
}

export function externalOutputs({ scorers }: ExternalModel): Outputs {
  const score = (name: keyof typeof scorers, { summary }: ChartEntry): number | null => {
    const scorer = scorers[name];
    return scorer ? calibrated(scorer.calibration, valueOf(scorer.model, summary.features)) : null;
  };
  return {
    ...NO_OUTPUTS,
    externalScores: (chart) => ({ svm: score('svm', chart), forest: score('forest', chart) }),
    rank: (chart) => score('svm', chart) ?? score('forest', chart),
  };
}

function remembered(work: (chart: ChartEntry) => number): (chart: ChartEntry) => number {
  const values = new WeakMap<ChartEntry, number>();
  return (chart) => {
    const value = values.get(chart) ?? work(chart);
    values.set(chart, value);
    return value;
  };
}
