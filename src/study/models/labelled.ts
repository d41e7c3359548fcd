import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import type { LabelEvent, SpanLabel } from '../../core/labels/event';
import { goldLabels, type GoldLabel } from '../../core/labels/gold';
import { spansOf } from '../../core/labels/state';
import type { Example } from '../../core/learn/methods';
import { isTestPatient } from '../../core/learn/split';
import { analyserOf } from '../analysis/analyser';
import type { ChartEntry } from '../analysis/chart-index';
import { readChart } from '../charts';
import { readLabels } from '../labels/store';
import type { Study } from '../study';

export interface LabelledChart {
  chart: ChartEntry;
  isCase: boolean;
  /** The ruling, or else the verdicts that agree. */
  events: GoldLabel['events'];
}

export interface LabelledCharts {
  training: LabelledChart[];
  test: LabelledChart[];
  /** Patients left out because their reviewers disagree and nobody has ruled. */
  conflicts: string[];
  unsure: string[];
}

/** The charts with a ruling or an undisputed verdict, on their sides of the study's split. */
export function labelledCharts(
  study: Study,
  charts: readonly ChartEntry[],
  events: readonly LabelEvent[],
): LabelledCharts {
  const { labels, conflicts, unsure } = goldLabels(events, study.definition.id);
  const labelled: LabelledCharts = { training: [], test: [], conflicts, unsure };
  for (const chart of charts) {
    const label = labels.get(chart.patient);
    const side = label && isTestPatient(study.settings.seed, chart.patient) ? labelled.test : labelled.training;
    if (label) side.push({ chart, isCase: label.verdict === 'case', events: label.events });
  }
  return labelled;
}

/** Without one reviewer's file, a disputed label could pass for an undisputed one, so training waits for them all. */
export async function readAllLabels(study: Study): Promise<LabelEvent[]> {
  const { events, problems } = await readLabels(study);
  if (problems.length) throw new UserError(`Nothing was trained: ${problems[0]}`);
  return events;
}

/** Reviewers' marks that change how a chart is read. */
export function correctionsOf(events: readonly LabelEvent[], patient: string): SpanLabel[] {
  return spansOf(events, patient).filter(({ action }) => action !== 'cite');
}

/** Training charts as their reviewers corrected them. A test chart is always judged as the machine read it. */
export async function trainingExamples(
  study: Study,
  training: LabelledChart[],
  events: readonly LabelEvent[],
  job: Job = {},
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { chart, isCase } of training) {
    const corrections = correctionsOf(events, chart.patient);
    let { summary } = chart;
    if (corrections.length) {
      job.signal?.throwIfAborted();
      job.progress?.({ step: 'Applying corrections', done: examples.length, total: training.length });
      summary = analyserOf(study)((await readChart(study, chart.file)).timeline, corrections).summary;
    }
    examples.push({ patient: chart.patient, isCase, features: summary.features, rules: summary.rules });
  }
  return examples;
}
