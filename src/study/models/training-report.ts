import { describeDefault, describeMethod, METHOD_TITLES } from '../../core/learn/describe';
import { missingLabels } from '../../core/learn/fit-methods';
import type { Engine } from '../../core/learn/learner';
import {
  isRule,
  METHODS,
  performanceOf,
  type FittedMethods,
  type MethodName,
  type Performance,
} from '../../core/learn/methods';
import { count } from '../../core/words';
import type { AdeTraining } from '../temporal/ade-training';
import type { LabelledCharts } from './labelled';
import type { TrainedModel } from './model-file';
import type { Stored } from './store';

/** A method's figures by cross-validation within the training charts. */
export interface MethodSummary extends Performance {
  name: MethodName;
  title: string;
  /** Null for a rule, which has no settings, ranking or cut-off. */
  settings: string | null;
  auc: number | null;
  cutOff: number | null;
}

export interface ModelSummary {
  id: string;
  engine: Engine;
  seed: number;
  simulated: boolean;
  targetPpv: number;
  defaultMethod: MethodName;
  score: FittedMethods['score'];
  methods: MethodSummary[];
}

export interface TrainingReport {
  /** Null when there were too few verdicts to train on. */
  model: ModelSummary | null;
  labels: { cases: number; nonCases: number; test: number; conflicts: number; unsure: number };
  adeModels: AdeTraining[];
  /** The same in sentences. */
  messages: string[];
}

export function summariseModel({ id, fitted, simulated }: Stored<TrainedModel>): ModelSummary {
  const { engine, seed, targetPpv, defaultMethod, score } = fitted;
  const methods = METHODS.map((name) => ({
    name,
    title: METHOD_TITLES[name],
    settings: isRule(name) ? null : describeMethod(fitted, name),
    auc: isRule(name) ? null : fitted.methods[name].auc,
    cutOff: isRule(name) ? null : fitted.methods[name].cutOff,
    ...performanceOf(fitted, name),
  }));
  return { id, engine, seed, simulated, targetPpv, defaultMethod, score, methods };
}

interface Outcome {
  model: Stored<TrainedModel> | undefined;
  labelled: LabelledCharts;
  adeModels: AdeTraining[];
  unreadableCharts: number;
}

export function trainingReport({ model, labelled, adeModels, unreadableCharts }: Outcome): TrainingReport {
  const seen = model?.seen ?? labelled.training;
  const cases = seen.filter(({ isCase }) => isCase).length;
  const nonCases = seen.length - cases;
  const { test, conflicts, unsure } = labelled;
  const trainedCodes = adeModels.filter(({ trained }) => trained).map(({ code }) => code);

  const messages: string[] = [];
  if (model) {
    const charts = count(seen.length, model.simulated ? 'simulated chart' : 'chart');
    messages.push(`Trained on ${charts}: ${count(cases, 'case')} and ${count(nonCases, 'non-case')}.`);
    messages.push(...leftOut(labelled), describeDefault(model.fitted));
  }
  if (trainedCodes.length)
    messages.push(`Trained ${count(trainedCodes.length, 'ADE model')}: ${trainedCodes.join(', ')}.`);
  if (missingLabels(seen)) messages.push(tooFewLabels(labelled));
  if (unreadableCharts) messages.push(`${count(unreadableCharts, 'chart file')} could not be read.`);

  return {
    model: model ? summariseModel(model) : null,
    labels: { cases, nonCases, test: test.length, conflicts: conflicts.length, unsure: unsure.length },
    adeModels,
    messages,
  };
}

export function tooFewLabels(labelled: LabelledCharts): string {
  const shortfall = `A model of the verdicts ${missingLabels(labelled.training)}.`;
  return [shortfall, ...leftOut(labelled), 'Review more charts, or import labels.'].join(' ');
}

function leftOut({ test, conflicts, unsure }: LabelledCharts): string[] {
  const parts = [
    test.length && `${count(test.length, 'labelled chart')} kept for testing`,
    conflicts.length && `${count(conflicts.length, 'conflict')} awaiting a ruling`,
    unsure.length && `${count(unsure.length, 'chart')} marked unsure`,
  ].filter((part) => part !== 0);
  return parts.length ? [`Left out: ${parts.join(', ')}.`] : [];
}
