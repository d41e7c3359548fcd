import { UserError } from '../../core/errors';
import type { LabelEvent } from '../../core/labels/event';
import { parseVerdict } from '../../core/labels/vocabulary';
import type { Study } from '../study';
import { ChartFinder } from './find-charts';
import { saveVerdict } from './record';
import { resolveTarget } from './target';

export interface LabelOptions {
  patient: string;
  verdict: string;
  reviewer: string;
  target?: string;
  comment?: string;
  ruling?: boolean;
}

/** Saves a verdict that was typed, with no chart on the screen. */
export async function labelChart(study: Study, options: LabelOptions): Promise<LabelEvent> {
  const { reviewer, comment, ruling } = options;
  const verdict = parseVerdict(options.verdict);
  if (!verdict) throw new UserError(`"${options.verdict}" is not a verdict. Give case, non-case or unsure.`);
  const target = resolveTarget(study, options.target);
  const charts = await ChartFinder.open(study);
  const patient = charts.identify(options.patient);
  return saveVerdict(study, {
    patient,
    reviewer,
    verdict,
    target,
    comment,
    ruling,
    picked: ruling ? 'adjudication' : 'hand',
    chartHash: await charts.hash(patient),
    scoresVisible: false,
    highlightsVisible: false,
  });
}
