import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { assignCharts, shareOf, type TeamPlan } from '../../core/labels/assignment';
import { checkTeam } from '../../core/labels/reviewer';
import { ownVerdicts } from '../../core/labels/state';
import { count } from '../../core/words';
import { indexCharts } from '../analysis/index-charts';
import { samplePatients } from '../evaluation/samples';
import { readLabels } from '../labels/store';
import { changeSetting, writeInStudy, type Study } from '../study';
import { ASSIGNMENT_FILE, readAssignment } from './assignment';

export interface AssignOptions extends Partial<TeamPlan> {
  reviewers: string[];
  /** Also make it a gold-standard study, or an ordinary one. */
  blind?: boolean;
}

export interface TeamProgress extends Omit<TeamPlan, 'reviewers'> {
  charts: number;
  reviewers: { name: string; charts: number; done: number }[];
}

/** The charts that queues are drawn from: those flagged, and those in a validation sample. */
export async function chartsToReview(study: Study, job: Job): Promise<string[]> {
  const [{ charts }, sampled] = [await indexCharts(study, job), new Set(await samplePatients(study))];
  return charts.filter(({ patient, summary }) => summary.flagged || sampled.has(patient)).map(({ patient }) => patient);
}

/** Shares the charts out, in place of any earlier assignment. No label is touched. */
export async function assignTeam(study: Study, options: AssignOptions, job: Job = {}): Promise<TeamProgress> {
  const { overlap = 0.2, calibration = 0, seed = study.settings.seed, blind } = options;
  const reviewers = checkTeam(options.reviewers);
  const patients = await chartsToReview(study, job);
  if (!patients.length) throw new UserError('There is nothing to assign: no chart is flagged or in a sample.');
  if (calibration > patients.length) {
    throw new UserError(`There cannot be ${calibration} calibration charts among ${count(patients.length, 'chart')}.`);
  }
  const assignment = assignCharts(patients, { reviewers, overlap, calibration, seed });
  if (blind !== undefined) await changeSetting(study, ['review', 'goldStandard'], blind);
  await writeInStudy(study, ASSIGNMENT_FILE, `${JSON.stringify({ format: 1, ...assignment })}\n`);
  return teamProgress(study, job);
}

export async function teamProgress(study: Study, job: Job = {}): Promise<TeamProgress> {
  const assignment = await readAssignment(study);
  if (!assignment) throw new UserError('The charts have not been assigned to a team.');
  const [patients, { events }] = [await chartsToReview(study, job), await readLabels(study)];
  const reviewers = assignment.reviewers.map((name) => {
    const [share, own] = [
      [...(shareOf(assignment, name, patients) ?? [])],
      ownVerdicts(events, name, study.definition.id),
    ];
    return { name, charts: share.length, done: share.filter((patient) => own.has(patient)).length };
  });
  const { overlap, calibration, seed } = assignment;
  return { charts: patients.length, overlap, calibration, seed, reviewers };
}
