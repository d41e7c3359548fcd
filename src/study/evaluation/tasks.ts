import type { Evaluation } from '../../core/evaluation/evaluation';
import type { Job } from '../../core/job';
import type { Source } from '../../core/timeline/timeline';
import { reportParts, type ReportParts } from '../../exchange/report/evaluation/report';
import { changeSetting, writeInStudy, type Study } from '../study';
import { evaluate } from './evaluate';
import { finalCohortCsv } from './final-cohort';
import { evidenceOf, listMistakes, type Mistake, type MistakeOptions, type Mistakes } from './mistakes';
import { writeEvaluation } from './report';
import { drawSample, drawWave, type SampleOptions } from './validation';

type On<Options = unknown> = Options & { study: Study };

export async function dashboard(
  { study, margin }: On<{ margin: number }>,
  job: Job,
): Promise<{ evaluation: Evaluation; parts: ReportParts }> {
  const evaluation = await evaluate(study, { train: false, margin }, job);
  return { evaluation, parts: reportParts(evaluation) };
}

export async function saveReport({ study, margin }: On<{ margin: number }>, job: Job): Promise<string> {
  return (await writeEvaluation(study, { train: false, margin }, job)).report;
}

export async function saveCohort({ study }: On, job: Job): Promise<string> {
  return writeInStudy(study, 'reports/final-cohort.csv', await finalCohortCsv(study, job));
}

export async function setting({ study, path, value }: On<{ path: string[]; value: unknown }>): Promise<void> {
  await changeSetting(study, path, value);
}

export function sample({ study, ...options }: On<SampleOptions>, job: Job): Promise<void> {
  return drawSample(study, options, job);
}

export function wave({ study, charts }: On<{ charts: number }>): Promise<void> {
  return drawWave(study, charts);
}

export function mistakes({ study, ...options }: On<MistakeOptions>, job: Job): Promise<Mistakes> {
  return listMistakes(study, options, job);
}

export function evidence({ study, mistake }: On<{ mistake: Mistake }>): Promise<Source | undefined> {
  return evidenceOf(study, mistake);
}
