import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { orderQueue, type QueuePlace } from '../../core/labels/queue-order';
import { decisions } from '../../core/labels/state';
import type { ChartEntry, ChartIndex } from '../analysis/chart-index';
import { samplePatients } from '../evaluation/samples';
import { unlessMissing } from '../files';
import { readLabels, type Labels } from '../labels/store';
import { readPredictions, type Predictions } from '../models/predict';
import type { Study } from '../study';
import { ASSIGNMENT_FILE } from '../team/assignment';
import { visibility, type Visibility } from '../team/visibility';
import { readAdeModels, type AdeModels } from '../temporal/ade-models';

/** What a review needs to know of a study at one moment. */
export interface StudyState {
  study: Study;
  index: ChartIndex;
  byPatient: Map<string, ChartEntry>;
  /** The charts of the validation samples, in their order. */
  sample: Set<string>;
  /** The other flagged charts, in the study's order. */
  order: QueuePlace[];
  ades: AdeModels;
  labels: Labels;
  predictions: Predictions;
  /** Changes with everything here but the charts and the labels. */
  stamp: string;
}

/** Reads only what changed since `before`, and returns `before` itself when nothing did. */
export async function readState(study: Study, index: ChartIndex, before?: StudyState): Promise<StudyState> {
  const [labels, stamp] = await Promise.all([readLabels(study), stampOf(study)]);
  const unchanged = before?.index === index && before.stamp === stamp ? before : undefined;
  if (unchanged?.labels.events === labels.events && `${unchanged.labels.problems}` === `${labels.problems}`)
    return unchanged;
  const predictions = await readPredictions(study, index.charts, labels.events);
  if (unchanged) return { ...unchanged, labels, predictions };

  const byPatient = new Map(index.charts.map((chart) => [chart.patient, chart]));
  const sample = new Set((await samplePatients(study)).filter((patient) => byPatient.has(patient)));
  const flagged = index.charts.filter(({ patient, summary }) => summary.flagged && !sample.has(patient));
  // An order that follows the scores would give them away.
  const wanted = visibility(study, false).scores ? study.settings.review.order : 'random';
  const rankOf = (patient: string): number | null => {
    const chart = byPatient.get(patient);
    return chart ? predictions.rank(chart) : null;
  };
  const reviewed = decisions(labels.events, study.definition.id);
  const patients = flagged.map(({ patient }) => patient);
  const order = orderQueue(patients, wanted, study.settings.seed, rankOf, (patient) => reviewed.has(patient));
  const ades = before?.stamp === stamp ? before.ades : await readAdeModels(study);
  return { study, index, byPatient, sample, order, ades, labels, predictions, stamp };
}

export function visibilityOf({ study, sample }: StudyState, patient: string): Visibility {
  return visibility(study, sample.has(patient));
}

async function stampOf({ dir, settings, definitionVersion, guidelineVersion }: Study): Promise<string> {
  const files = [ASSIGNMENT_FILE];
  for (const folder of ['models', 'samples']) {
    const names = (await unlessMissing(readdir(join(dir, folder), { recursive: true }))) ?? [];
    files.push(...names.map((name) => join(folder, name)));
  }
  const times = await Promise.all(files.map(async (file) => (await unlessMissing(stat(join(dir, file))))?.ctimeMs));
  return JSON.stringify([settings, definitionVersion, guidelineVersion, files, times]);
}
