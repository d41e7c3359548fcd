import { PAPER_SCORE, type ScoreSettings } from '../../core/detect/score';
import type { LabelEvent } from '../../core/labels/event';
import { missingLabels } from '../../core/learn/fit-methods';
import { decider, isRule, predictor, type LearnedMethod, type MethodName } from '../../core/learn/methods';
import { valueOf } from '../../core/learn/model';
import { calibrated } from '../../core/learn/platt';
import { count } from '../../core/words';
import type { ChartEntry } from '../analysis/chart-index';
import { explain } from '../explain';
import type { Study } from '../study';
import { labelledCharts } from './labelled';
import { whyUnusable, type ExternalModel, type TrainedModel } from './model-file';
import { readRanking } from './ranking-cache';
import { changesSince, seenLabels } from './staleness';
import { readHistory, readModel, type Stored } from './store';

export interface Probabilities {
  svm: number | null;
  forest: number | null;
}

export interface ModelDecision {
  method: MethodName;
  isCase: boolean;
  probability: number;
}

export interface Predictions {
  state: 'none' | 'current' | 'stale' | 'external';
  /** What the probabilities rest on, or why there are none. */
  message: string;
  /** The model in use could not be read; `message` says why. */
  damaged: boolean;
  /** Training in the background would give a new model. */
  wantsTraining: boolean;
  score: ScoreSettings;
  /** Out of fold for a chart whose label the model saw. Each is worked out when it is read. */
  of(chart: ChartEntry): Probabilities;
  /** From 0 to 1, by a model of another study: not probabilities here. Undefined unless `state` is `external`. */
  externalScores(chart: ChartEntry): Probabilities | undefined;
  /** What the queue is ordered by. */
  rank(chart: ChartEntry): number | null;
  /** What the study's default method makes of a chart; out of fold, like `of`. */
  decide(chart: ChartEntry): ModelDecision | undefined;
}

type Outputs = Pick<Predictions, 'score' | 'of' | 'externalScores' | 'rank' | 'decide'>;

const NO_OUTPUTS: Outputs = {
  score: PAPER_SCORE,
  of: () => ({ svm: null, forest: null }),
  externalScores: () => undefined,
  rank: () => null,
  decide: () => undefined,
};

/** What the model in use says of the study's charts. A model that cannot be read gives a message, never a failure. */
export async function readPredictions(
  study: Study,
  charts: readonly ChartEntry[],
  events: readonly LabelEvent[],
): Promise<Predictions> {
  const { training } = labelledCharts(study, charts, events);
  const missing = missingLabels(training);
  const none = { ...NO_OUTPUTS, state: 'none', damaged: false, wantsTraining: false } as const;

  let model: Stored | undefined;
  let mayTrain: boolean;
  try {
    const { current, pinned } = await readHistory(study);
    model = current ? await readModel(study, current) : undefined;
    mayTrain = !missing && !pinned;
  } catch (error) {
    return { ...none, damaged: true, message: explain(error) };
  }

  const unusable = model && whyUnusable(model, study);
  if (!model || unusable) {
    const next = missing
      ? `A model ${missing}. One chart in three is kept for testing and is not counted.`
      : 'There are enough labels: retrain to get probabilities.';
    return { ...none, wantsTraining: mayTrain, message: unusable ? `The stored model ${unusable}. ${next}` : next };
  }
  if (model.kind === 'external') {
    const source = count(model.cases + model.nonCases, 'chart');
    const message = `External scores, not probabilities: the model was trained on ${source} of another study.`;
    return { ...none, ...externalOutputs(model), state: 'external', wantsTraining: mayTrain, message };
  }

  const changes = changesSince(model, study, seenLabels(training, events));
  const basis = `Trained on ${count(model.seen.length, model.simulated ? 'simulated chart' : 'labelled chart')}.`;
  return {
    ...(await trainedOutputs(study, model)),
    state: changes.length ? 'stale' : 'current',
    damaged: false,
    wantsTraining: mayTrain && changes.length > 0,
    message: changes.length ? `${basis} Out of date: ${changes.join(', ')}.` : basis,
  };
}

/** The store gives the same object while a model's file is unchanged, so what was worked out for it is kept. */
const outputsByModel = new WeakMap<TrainedModel, Outputs>();

async function trainedOutputs(study: Study, model: Stored<TrainedModel>): Promise<Outputs> {
  const known = outputsByModel.get(model);
  if (known) return known;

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
  outputsByModel.set(model, outputs);
  return outputs;
}

function externalOutputs({ scorers }: ExternalModel): Outputs {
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
