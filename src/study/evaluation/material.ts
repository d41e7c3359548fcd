import type { Job } from '../../core/job';
import type { LabelEvent } from '../../core/labels/event';
import type { Example } from '../../core/learn/methods';
import type { ChartEntry } from '../analysis/chart-index';
import { indexCharts } from '../analysis/index-charts';
import { readLabels } from '../labels/store';
import { labelledCharts, type LabelledChart, type LabelledCharts } from '../models/labelled';
import { whyUnusable } from '../models/model-file';
import { readHistory, readModel } from '../models/store';
import type { StudyModel } from '../models/train';
import type { Study } from '../study';

/** A study's charts and labels, read once for a use case. */
export interface Material {
  charts: ChartEntry[];
  events: LabelEvent[];
  labelled: LabelledCharts;
  /** The flagged charts, or all of them in a study where none is flagged, as in one that has no codes. */
  inCohort(chart: ChartEntry): boolean;
  unreadableCharts: number;
  labelProblems: string[];
}

export async function readMaterial(study: Study, job: Job): Promise<Material> {
  const [{ charts, problems }, labels] = await Promise.all([indexCharts(study, job), readLabels(study)]);
  const anyFlagged = charts.some(({ summary }) => summary.flagged);
  return {
    charts,
    events: labels.events,
    labelled: labelledCharts(study, charts, labels.events),
    inCohort: ({ summary }) => summary.flagged || !anyFlagged,
    unreadableCharts: problems.length,
    labelProblems: labels.problems,
  };
}

export function exampleOf({ chart: { patient, summary }, isCase }: LabelledChart): Example {
  return { patient, isCase, features: summary.features, rules: summary.rules };
}

/** The model in use, or the one `back` places before it, if it can be judged on this study's test set. */
export async function testableModel(study: Study, back: 0 | 1): Promise<StudyModel | undefined> {
  try {
    const { models, current } = await readHistory(study);
    const own = models.filter(({ origin }) => origin !== 'imported');
    const entry = own[own.findIndex(({ id }) => id === current) - back];
    const model = entry && (await readModel(study, entry.id));
    // Under another seed, a model has seen charts that are now in the test set.
    const testable = model?.kind === 'trained' && model.fitted.seed === study.settings.seed;
    return testable && !whyUnusable(model, study) ? model : undefined;
  } catch {
    // The rules can be evaluated all the same, and `readPredictions` says what is wrong with the model in use.
    return undefined;
  }
}
