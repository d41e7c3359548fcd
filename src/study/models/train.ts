import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import type { LabelEvent } from '../../core/labels/event';
import { learnerFor } from '../../core/learn/engines';
import { fitMethods, missingLabels } from '../../core/learn/fit-methods';
import type { Engine } from '../../core/learn/learner';
import type { ChartEntry } from '../analysis/chart-index';
import { indexCharts } from '../analysis/index-charts';
import type { Study } from '../study';
import { trainAdeModels } from '../temporal/ade-training';
import { labelledCharts, readAllLabels, trainingExamples, type LabelledChart } from './labelled';
import { provenanceOf, whyUnusable, type TrainedModel } from './model-file';
import { cacheRanking } from './ranking-cache';
import { changesSince, seenLabels } from './staleness';
import { addModel, readHistory, readModel, type Stored } from './store';
import { tooFewLabels, trainingReport, type TrainingReport } from './training-report';

export type StudyModel = Stored<TrainedModel>;

export interface TrainOptions {
  engine?: Engine;
  /** Nobody asked: fit only the verdicts' models, and only if they are out of date and were not chosen by hand. */
  background?: boolean;
}

/** What a model is trained from. */
interface Material {
  charts: readonly ChartEntry[];
  events: readonly LabelEvent[];
  training: LabelledChart[];
}

/** Fits every method on the training charts' verdicts, and a forest for each ADE code with enough patients. */
export async function train(study: Study, options: TrainOptions = {}, job: Job = {}): Promise<TrainingReport> {
  const { charts, problems } = await indexCharts(study, job);
  const events = await readAllLabels(study);
  const labelled = labelledCharts(study, charts, events);
  const material = { charts, events, training: labelled.training };
  const enough = missingLabels(labelled.training) === undefined;

  let model: StudyModel | undefined;
  if (enough && options.background) {
    const { model: standing, pinned } = await standingModel(study, material);
    model = standing ?? (pinned ? undefined : await fitAndStore(study, material, options, job));
  } else if (enough) model = await fitAndStore(study, material, options, job);

  const adeModels = options.background ? [] : await trainAdeModels(study, job, charts);
  if (!enough && !options.background && !adeModels.some(({ trained }) => trained)) {
    throw new UserError(tooFewLabels(labelled));
  }
  return trainingReport({ model, labelled, adeModels, unreadableCharts: problems.length });
}

/** The model to evaluate: the one in use if it is up to date or was chosen by hand, and otherwise a new one. */
export async function upToDateModel(
  study: Study,
  charts: readonly ChartEntry[],
  events: readonly LabelEvent[],
  job: Job = {},
): Promise<StudyModel> {
  const labelled = labelledCharts(study, charts, events);
  const material = { charts, events, training: labelled.training };
  const { model } = await standingModel(study, material);
  if (model) return model;
  if (missingLabels(labelled.training)) throw new UserError(tooFewLabels(labelled));
  return fitAndStore(study, material, {}, job);
}

async function standingModel(
  study: Study,
  { training, events }: Material,
): Promise<{ model?: StudyModel; pinned: boolean }> {
  // What cannot be read is replaced by training; `addModel` still refuses a newer release's history.
  const history = await readHistory(study).catch(() => undefined);
  const model = history?.current ? await readModel(study, history.current).catch(() => undefined) : undefined;
  const pinned = history?.pinned ?? false;
  // Under another seed, a model has seen charts that are now in the test set.
  if (model?.kind !== 'trained' || whyUnusable(model, study) || model.fitted.seed !== study.settings.seed)
    return { pinned };
  return pinned || changesSince(model, study, seenLabels(training, events)).length === 0
    ? { model, pinned }
    : { pinned };
}

async function fitAndStore(study: Study, material: Material, options: TrainOptions, job: Job): Promise<StudyModel> {
  const { charts, events, training } = material;
  const { seed, targetPpv, engine } = study.settings;
  const learner = await learnerFor(options.engine ?? engine);
  const examples = await trainingExamples(study, training, events, job);
  const fitted = await fitMethods(examples, { learner, seed, targetPpv }, job);
  const trained: TrainedModel = { ...provenanceOf(study), kind: 'trained', seen: seenLabels(training, events), fitted };
  const model = await addModel(study, trained, options.background ? 'background' : 'trained');
  await cacheRanking(study, model, charts);
  return model;
}
