import type { Rules } from '../core/detect/analysis';
import { scoreOf } from '../core/detect/score';
import { UserError } from '../core/errors';
import type { Job } from '../core/job';
import type { ChartEntry, ChartIndex } from './analysis/chart-index';
import { indexCharts } from './analysis/index-charts';
import { readLabels } from './labels/store';
import { readPredictions } from './models/predict';
import type { Study } from './study';

export interface Cohort {
  patients: number;
  exposed: string[];
  withEvent: string[];
  flagged: string[];
}

export interface ChartScore {
  patient: string;
  flagged: boolean;
  rules: Rules;
  score: number;
  onset: string | null;
  probabilities: Record<'svm' | 'forest', number | null>;
  /** In place of probabilities, from a model that was trained in another study. */
  externalScores?: ChartScore['probabilities'];
}

export async function findCohort(study: Study, job: Job): Promise<{ cohort: Cohort; problems: string[] }> {
  const { charts, problems } = await readableCharts(study, job);
  const where = (fact: 'exposed' | 'withEvent' | 'flagged'): string[] =>
    charts.filter(({ summary }) => summary[fact]).map(({ patient }) => patient);
  const cohort = {
    patients: charts.length,
    exposed: where('exposed'),
    withEvent: where('withEvent'),
    flagged: where('flagged'),
  };
  return { cohort, problems };
}

export async function scoreCharts(
  study: Study,
  job: Job,
): Promise<{ scores: ChartScore[]; cutOff: number; modelMessage: string; problems: string[] }> {
  const { charts, problems } = await readableCharts(study, job);
  const labels = await readLabels(study);
  const predictions = await readPredictions(study, charts, labels.events);
  const scores = charts.map((chart): ChartScore => {
    const { flagged, rules, features, onset } = chart.summary;
    return {
      patient: chart.patient,
      flagged,
      rules,
      score: scoreOf(features, predictions.score),
      onset,
      probabilities: { ...predictions.of(chart) },
      externalScores: predictions.externalScores(chart),
    };
  });
  return {
    scores,
    cutOff: predictions.score.cutOff,
    modelMessage: predictions.message,
    problems: [...problems, ...labels.problems, ...(predictions.damaged ? [predictions.message] : [])],
  };
}

async function readableCharts(study: Study, job: Job): Promise<{ charts: ChartEntry[]; problems: string[] }> {
  const { charts, problems }: ChartIndex = await indexCharts(study, job);
  if (charts.length) return { charts, problems: problems.map(({ message }) => message) };
  throw new UserError(
    problems[0]?.message ?? `${study.dir} holds no charts. Add some with "chartlight import" or "chartlight demo".`,
  );
}
