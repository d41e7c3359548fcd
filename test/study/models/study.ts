import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isTestPatient } from '../../../src/core/learn/split';
import { simulateChart } from '../../../src/simulate/review/chart';
import { indexCharts } from '../../../src/study/analysis/index-charts';
import { saveVerdicts } from '../../../src/study/labels/record';
import { readLabels } from '../../../src/study/labels/store';
import { readPredictions } from '../../../src/study/models/predict';
import { openStudy, type Study } from '../../../src/study/study';
import { SITTING } from '../../support/labels';
import { scratch } from '../../support/scratch';

export const CHARTS = Array.from({ length: 100 }, (_, index) => {
  const { timeline, verdict } = simulateChart({ seed: 1, index, notes: 3 });
  // Without other ADEs' codes, `train` has only the verdicts to learn, which keeps these tests quick.
  const events = timeline.events.filter((event) => event.kind !== 'diagnosis' || !/^(I95|L27)/.test(event.code ?? ''));
  return { timeline: { ...timeline, events }, verdict, patient: timeline.patient };
});
export const TRAINING = CHARTS.filter(({ patient }) => !isTestPatient(1, patient));
export const TEST = CHARTS.filter(({ patient }) => isTestPatient(1, patient));

type Labelled = Pick<(typeof CHARTS)[number], 'patient' | 'verdict'>;

export function flipped({ patient, verdict }: Labelled): Labelled {
  return { patient, verdict: verdict === 'case' ? 'non-case' : 'case' };
}

export function labelAll(study: Study, labels: Labelled[], reviewer = 'ann') {
  return saveVerdicts(
    study,
    labels.map(({ patient, verdict }) => ({ ...SITTING, reviewer, patient, verdict })),
  );
}

export async function labelledStudy(labels: Labelled[] = CHARTS, settings = {}) {
  const charts = CHARTS.map(({ timeline }, i) => [`charts/${i}.timeline.json`, timeline]);
  const study = await openStudy(scratch({ ...Object.fromEntries(charts), 'study.json': settings }));
  await labelAll(study, labels);
  return study;
}

export async function predictionsOf(study: Study) {
  const { charts } = await indexCharts(study);
  return { ...(await readPredictions(study, charts, (await readLabels(study)).events)), charts };
}

/** The text of every file of the verdicts' models, by name. */
export function modelFiles({ dir }: Study) {
  const names = readdirSync(join(dir, 'models')).filter((name) => name.endsWith('.json'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, 'models', name), 'utf8')]));
}
