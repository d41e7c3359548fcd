import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Picked } from '../../core/labels/event';
import { orderQueue } from '../../core/labels/queue-order';
import type { ChartEntry, ChartIndex } from '../analysis/chart-index';
import { samplePatients } from '../evaluation/samples';
import { unlessMissing } from '../files';
import { readLabels, type Labels } from '../labels/store';
import { readPredictions } from '../models/predict';
import type { Study } from '../study';
import { ASSIGNMENT_FILE } from '../team/assignment';
import { visibility, type Visibility } from '../team/visibility';
import { readAdeModels } from '../temporal/ade-models';

/** What a review needs to know of a study at one moment. */
export interface StudyState {
  study: Study;
  index: ChartIndex;
  byPatient: Map<string, ChartEntry>;
  /** The charts of the validation samples, in their order. */
  sample: Set<string>;
  /** The other flagged charts, in the study's order. */
  order: { patient: string; picked: Picked }[];
  ades: Awaited<ReturnType<typeof readAdeModels>>;
  labels: Labels;
  predictions: Awaited<ReturnType<typeof readPredictions>>;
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
  const probabilityOf = (patient: string): number | null => {
    const chart = byPatient.get(patient);
    return chart ? predictions.of(chart).svm : null;
  };
  const order = orderQueue(
    flagged.map(({ patient }) => patient),
    wanted,
    study.settings.seed,
    probabilityOf,
  );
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
