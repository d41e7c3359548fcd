import { version } from '../../../package.json';
import { UserError } from '../../core/errors';
import { compareOnTestSet, type NamedModel } from '../../core/evaluation/comparison';
import type { Evaluation, ModelStatus } from '../../core/evaluation/evaluation';
import { methodsParagraph } from '../../core/evaluation/methods-paragraph';
import { rankings } from '../../core/evaluation/rankings';
import { defaultRow, rowsOf } from '../../core/evaluation/rows';
import { resultsTable } from '../../core/evaluation/table';
import { labelCautions, missingTestLabels } from '../../core/evaluation/wording';
import type { Job } from '../../core/job';
import { reviewerKey } from '../../core/labels/reviewer';
import { describeDefault } from '../../core/learn/describe';
import { missingLabels } from '../../core/learn/fit-methods';
import type { Example } from '../../core/learn/methods';
import { count } from '../../core/words';
import { shortId } from '../models/tables';
import { trainingExamples } from '../models/labelled';
import { readPredictions } from '../models/predict';
import { upToDateModel, type StudyModel } from '../models/train';
import type { Study } from '../study';
import { funnelOf, labelCounts } from './counts';
import { exampleOf, readMaterial, testableModel, type Material } from './material';
import { readSamples } from './samples';
import { sampleSummaries } from './validation';

export interface EvaluateOptions {
  /** First train, if the model is missing or out of date. Otherwise the model in use is judged as it is. */
  train: boolean;
  /** The wanted half-width of a validation sample's intervals. */
  margin?: number;
}

/** Judges every method on the test set: the rules always, and the models where there are any. */
export async function evaluate(study: Study, options: EvaluateOptions, job: Job = {}): Promise<Evaluation> {
  const material = await readMaterial(study, job);
  const { labelled, inCohort } = material;
  const refusals = options.train ? await bringUpToDate(study, material, job) : [];
  const model = await testableModel(study, 0);
  const notes = await modelNotes(study, material, model);

  const tested = labelled.test.filter(({ chart }) => inCohort(chart));
  const test = tested.map(exampleOf);
  const training = model ? await seenExamples(study, material, model, job) : [];
  const samples = await readSamples(study);
  const facts = {
    simulated: study.settings.simulated,
    funnel: funnelOf(material),
    labels: labelCounts(study, material, tested, samples),
    samples: sampleSummaries(study, samples, material.events, options.margin),
  };
  const reviewers = [...labelled.training, ...labelled.test].flatMap(({ events }) => events.map((e) => e.reviewer));
  return {
    ...resultsTable(rowsOf(model?.fitted), test),
    ...facts,
    rankings: await rankings(model?.fitted, { training, test }, job),
    model: model ? await modelStatus(study, model, test) : null,
    missing: [...unreadable(material), ...refusals, ...notes, ...missingTestLabels(facts.labels)],
    cautions: [...cohortCautions(facts.funnel), ...labelCautions(facts.labels)],
    methodsParagraph: methodsParagraph({
      ...facts,
      version,
      definition: study.definition,
      definitionVersion: study.definitionVersion,
      seed: study.settings.seed,
      reviewers: new Set(reviewers.map(reviewerKey)).size,
      model: model && named(model),
    }),
  };
}

/** Gives the reason where training is refused, as it is by an engine that cannot take so many labels. */
async function bringUpToDate(study: Study, material: Material, job: Job): Promise<string[]> {
  // Without one reviewer's file, a disputed label could pass for an undisputed one.
  if (material.labelProblems.length || missingLabels(material.labelled.training)) return [];
  try {
    await upToDateModel(study, material.charts, material.events, job);
    return [];
  } catch (error) {
    if (error instanceof UserError) return [error.message];
    throw error;
  }
}

async function modelNotes(study: Study, { charts, events }: Material, model?: StudyModel): Promise<string[]> {
  const { state, message } = await readPredictions(study, charts, events);
  if (!model) return [`Only the rules and the score with equal weights are evaluated. ${message}`];
  return state === 'stale' ? [`${message} Retrain to bring it up to date.`] : [];
}

function unreadable({ unreadableCharts, labelProblems }: Material): string[] {
  return [
    ...(unreadableCharts ? [`${count(unreadableCharts, 'chart file')} could not be read.`] : []),
    ...labelProblems.map((problem) => `Labels are missing from these figures: ${problem}`),
  ];
}

function cohortCautions({ flagged, labelled }: Evaluation['funnel']): string[] {
  return flagged === 0 && labelled > 0 ? ['No chart is flagged, so every chart is taken as part of the cohort.'] : [];
}

function seenExamples(study: Study, material: Material, { seen }: StudyModel, job: Job): Promise<Example[]> {
  const verdicts = new Map(seen.map(({ patient, isCase }) => [patient, isCase]));
  const charts = material.charts.flatMap((chart) => {
    const isCase = verdicts.get(chart.patient);
    return isCase === undefined ? [] : [{ chart, isCase, events: [] }];
  });
  return trainingExamples(study, charts, material.events, job);
}

async function modelStatus(study: Study, model: StudyModel, test: Example[]): Promise<ModelStatus> {
  const previous = await testableModel(study, 1);
  return {
    id: shortId(model.id),
    labels: model.seen.length,
    defaultMethod: defaultRow(model.fitted).name,
    choice: describeDefault(model.fitted),
    comparison: previous ? compareOnTestSet(named(model), named(previous), test) : null,
  };
}

function named({ id, seen, fitted }: StudyModel): NamedModel {
  return { id: shortId(id), labels: seen.length, fitted };
}
