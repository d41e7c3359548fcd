import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { describeMethod, METHOD_TITLES } from '../../core/learn/describe';
import { decider } from '../../core/learn/methods';
import { count } from '../../core/words';
import { indexCharts } from '../analysis/index-charts';
import type { Study } from '../study';
import { whyUnusable } from './model-file';
import { describeChanges, labelChanges, type LabelChanges } from './staleness';
import { changeHistory, readHistory, readModel, savedAt, type History, type HistoryEntry } from './store';
import { shortId } from './tables';
import type { StudyModel } from './train';
import { summariseModel, type ModelSummary } from './training-report';

export interface ListedModel extends HistoryEntry {
  current: boolean;
  /** ISO time; null when the file is gone. */
  savedAt: string | null;
  /** Such as "120 cases and 48 non-cases, trained in the background". */
  description: string;
}

export interface ModelComparison {
  before: ModelSummary;
  after: ModelSummary;
  labels: LabelChanges;
  /** Flagged charts that the default method calls differently. */
  calls: { charts: number; toCase: number; toNonCase: number };
  /** The same in sentences. */
  messages: string[];
}

const ORIGINS: Record<HistoryEntry['origin'], string> = {
  trained: 'trained on request',
  background: 'trained in the background',
  imported: 'imported from another study',
};

/** Newest first. */
export async function listModels(study: Study): Promise<ListedModel[]> {
  const { models, current } = await readHistory(study);
  return Promise.all(
    models.toReversed().map(async (entry) => ({
      ...entry,
      current: entry.id === current,
      savedAt: (await savedAt(study, entry.id))?.toISOString() ?? null,
      description: `${count(entry.cases, 'case')} and ${count(entry.nonCases, 'non-case')}, ${ORIGINS[entry.origin]}`,
    })),
  );
}

/** Puts a stored model in use, by default the one before. It stays in use until somebody retrains. */
export async function useModel(study: Study, options: { id?: string } = {}): Promise<{ id: string; message: string }> {
  const history = await readHistory(study);
  const { id } = options.id ? named(history, options.id) : previous(history.models, history.current);
  const unusable = whyUnusable(await readModel(study, id), study);
  if (unusable) throw new UserError(`Model ${shortId(id)} ${unusable}.`);
  await changeHistory(study, (latest) => ({ ...latest, current: named(latest, id).id, pinned: true }));
  return { id, message: `Model ${shortId(id)} is in use, and stays so until you retrain.` };
}

/**
 * Compares the model in use with another, by default the one before. The figures are from cross-validation: choosing
 * between models by their test figures would spoil the test set.
 */
export async function compareModels(
  study: Study,
  options: { id?: string } = {},
  job: Job = {},
): Promise<ModelComparison> {
  const history = await readHistory(study);
  const own = history.models.filter(({ id, origin }) => origin !== 'imported' || id === history.current);
  const before = await readTrained(
    study,
    (options.id ? named(history, options.id) : previous(own, history.current)).id,
  );
  const after = await readTrained(study, history.current ?? before.id);

  const flagged = (await indexCharts(study, job)).charts.filter(({ summary }) => summary.flagged);
  const [calledBefore, calledAfter] = [before, after].map(({ fitted }) => {
    const isCase = decider(fitted, fitted.defaultMethod);
    return flagged.map(({ summary }) => isCase(summary));
  });
  const turnedTo = (isCase: boolean): number =>
    calledAfter.filter((call, i) => call === isCase && call !== calledBefore[i]).length;
  const calls = { charts: flagged.length, toCase: turnedTo(true), toNonCase: turnedTo(false) };

  const labels = labelChanges(before.seen, after.seen);
  const change = (describe: (model: StudyModel) => string): string =>
    describe(before) === describe(after)
      ? `${describe(after)} (unchanged)`
      : `${describe(before)} → ${describe(after)}`;
  const messages = [
    `Model ${shortId(before.id)} → model ${shortId(after.id)}, which is in use${after.simulated ? ' (simulated charts)' : ''}.`,
    `Training labels: ${[change(({ seen }) => `${seen.length}`), ...describeChanges(labels)].join('; ')}.`,
    `Default method: ${change(({ fitted }) => METHOD_TITLES[fitted.defaultMethod])}.`,
    `SVM: ${change(({ fitted }) => describeMethod(fitted, 'svm'))}.`,
    `Of ${count(calls.charts, 'flagged chart')}, ${calls.toCase} became cases and ${calls.toNonCase} became non-cases.`,
  ];
  return { before: summariseModel(before), after: summariseModel(after), labels, calls, messages };
}

async function readTrained(study: Study, id: string): Promise<StudyModel> {
  const model = await readModel(study, id);
  if (model.kind !== 'trained')
    throw new UserError(`Model ${shortId(id)} was imported, and has no figures to compare.`);
  const unusable = whyUnusable(model, study);
  if (unusable) throw new UserError(`Model ${shortId(id)} ${unusable}.`);
  return model;
}

function named({ models }: History, start: string): HistoryEntry {
  const matches = models.filter(({ id }) => id.startsWith(start.trim().toLowerCase()));
  if (matches.length === 1) return matches[0];
  throw new UserError(
    `${matches.length ? 'More than one model' : 'No model'} of this study has an id that starts with "${start}".`,
  );
}

function previous(models: HistoryEntry[], current: string | null): HistoryEntry {
  const entry = models[models.findIndex(({ id }) => id === current) - 1];
  if (entry) return entry;
  throw new UserError(current ? 'There is no model before the one in use.' : 'This study has no model yet.');
}
