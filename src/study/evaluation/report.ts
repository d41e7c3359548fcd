import type { Evaluation } from '../../core/evaluation/evaluation';
import type { Job } from '../../core/job';
import { evaluationReport } from '../../exchange/report/evaluation/report';
import { writeInStudy, type Study } from '../study';
import { evaluate, type EvaluateOptions } from './evaluate';

/** Evaluates the study and writes the report. `report` is its path. */
export async function writeEvaluation(
  study: Study,
  options: EvaluateOptions,
  job: Job = {},
): Promise<Evaluation & { report: string }> {
  const evaluation = await evaluate(study, options, job);
  const html = evaluationReport(`Evaluation: ${study.title}`, study.definition.title, evaluation);
  return { ...evaluation, report: await writeInStudy(study, 'reports/evaluation.html', html) };
}
