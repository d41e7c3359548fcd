import type { Job } from '../../core/job';
import { UserError } from '../../core/errors';
import { goldLabels } from '../../core/labels/gold';
import { toCsv, type Cell } from '../../exchange/csv';
import { readPredictions, type ModelDecision } from '../models/predict';
import type { Study } from '../study';
import { readMaterial } from './material';
import type { LabelEvent } from '../../core/labels/event';

const COLUMNS = ['patient', 'status', 'probability', 'onset', 'decided_by', 'method', 'flagged', 'note'];

/** A row for every patient. A person's verdict outranks the model's, and nobody is a non-case for want of review. */
export async function finalCohortCsv(study: Study, job: Job = {}): Promise<string> {
  const { charts, events, inCohort, labelProblems } = await readMaterial(study, job);
  if (labelProblems.length) throw new UserError(`The cohort was not exported: ${labelProblems[0]}`);
  const { labels, conflicts, unsure } = goldLabels(events, study.definition.id);
  const unsettled = new Map([
    ...conflicts.map((patient) => [patient, 'disputed'] as const),
    ...unsure.map((patient) => [patient, 'unsure'] as const),
  ]);
  const { decide, state } = await readPredictions(study, charts, events);

  const rows = charts.map((chart): Cell[] => {
    const { patient, summary } = chart;
    const label = labels.get(patient);
    // The model's cut-off and calibration were not checked outside the cohort.
    const decision = inCohort(chart) ? decide(chart) : undefined;
    const byModel = label || unsettled.has(patient) ? undefined : modelVerdict(decision);
    const status = label?.verdict ?? byModel ?? 'unreviewed';
    const notes = [
      unsettled.get(patient),
      decision && state === 'stale' && 'model out of date',
      study.settings.simulated && 'simulated',
    ];
    return [
      patient,
      status,
      decision?.probability.toFixed(4),
      status === 'case' ? (reviewedOnset(label?.events ?? []) ?? summary.onset) : null,
      label ? 'person' : byModel && 'model',
      byModel && decision?.method,
      summary.flagged,
      notes.filter(Boolean).join('; '),
    ];
  });
  return toCsv([COLUMNS, ...rows]);
}

/** A chart that misses a strict cut-off can still be a likely case. That one is left for a person. */
function modelVerdict(decision: ModelDecision | undefined): 'case' | 'non-case' | undefined {
  if (decision?.isCase) return 'case';
  return decision && decision.probability < 0.5 ? 'non-case' : undefined;
}

/** The earliest onset that the deciding reviewers entered in the form. */
function reviewedOnset(events: LabelEvent[]): string | undefined {
  return events
    .flatMap(({ answers }) => (Array.isArray(answers?.episodes) ? answers.episodes : []))
    .flatMap(({ onset }) => onset || [])
    .sort()[0];
}
