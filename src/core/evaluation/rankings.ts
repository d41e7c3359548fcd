import { PAPER_SCORE, scoreOf } from '../detect/score';
import { UserError } from '../errors';
import type { Job } from '../job';
import { METHOD_TITLES } from '../learn/describe';
import { learnerFor } from '../learn/engines';
import { missingLabels, refit } from '../learn/fit-methods';
import type { Example, FittedMethods } from '../learn/methods';
import { hashUnit } from '../random';
import { brier, calibrationCurve, precisionRecallCurve, rocCurve, type Point } from '../stats/curves';
import { auc, auprc } from '../stats/metrics';
import { capitalise } from '../words';
import type { Ranking } from './evaluation';
import { predictOnce } from './predictions';

const RANKED = ['svm', 'forest', 'score'] as const;
const [BANDS, LEAST_PER_BAND] = [10, 10];

export interface Labelled {
  /** What the model in use was fitted on. */
  training: Example[];
  test: Example[];
}

/** The curves of our SVM, the forest and the score; without `fitted`, of the score with equal weights. */
export async function rankings(fitted: FittedMethods | undefined, labelled: Labelled, job: Job): Promise<Ranking[]> {
  const { training, test } = labelled;
  const truth = test.map(({ isCase }) => isCase);
  if (new Set(truth).size < 2) return [];
  if (!fitted) {
    const scores = test.map(({ features }) => scoreOf(features, PAPER_SCORE));
    return [
      { name: 'score', title: 'Score, equal weights', ...curves(truth, scores), calibration: null, learning: [] },
    ];
  }

  const learner = await learnerFor(fitted.engine);
  const parts = halvings(training, fitted.seed);
  return RANKED.map((name, done) => {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Drawing the learning curve', done, total: RANKED.length });
    const predict = predictOnce(fitted, name);
    const predictions = test.map(({ features }) => predict(features));
    const probabilities = predictions.map(({ probability }) => probability);
    const ranked = curves(
      truth,
      predictions.map(({ value }) => value),
    );
    const learning = parts.flatMap((part): Point | [] => {
      const valueOf = unlessRefused(() => refit(fitted, name, part, learner));
      if (!valueOf) return [];
      return {
        x: part.length,
        y:
          auc(
            truth,
            test.map(({ features }) => valueOf(features)),
          ) ?? 0,
      };
    });
    return {
      name,
      title: capitalise(METHOD_TITLES[name]),
      ...ranked,
      calibration: {
        brier: brier(truth, probabilities) ?? 0,
        points: calibrationCurve(truth, probabilities, BANDS, LEAST_PER_BAND),
      },
      learning: [...learning, { x: training.length, y: ranked.auc }],
    };
  });
}

function curves(truth: boolean[], scores: number[]): Pick<Ranking, 'auc' | 'auprc' | 'roc' | 'precisionRecall'> {
  return {
    auc: auc(truth, scores) ?? 0,
    auprc: auprc(truth, scores) ?? 0,
    roc: rocCurve(truth, scores),
    precisionRecall: precisionRecallCurve(truth, scores),
  };
}

/** A random half, a half of that and so on, smallest first. Together they cost less than one fit on the whole. */
function halvings(training: Example[], seed: number): Example[][] {
  const parts: Example[][] = [];
  for (let share = 1 / 2; ; share /= 2) {
    const part = training.filter(({ patient }) => hashUnit(seed, 'learning-curve', patient) < share);
    if (missingLabels(part)) return parts;
    parts.unshift(part);
  }
}

/** The mljs engine gives up on some data. That costs the curve a point, and not the researcher her evaluation. */
function unlessRefused<T>(fit: () => T): T | undefined {
  try {
    return fit();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
