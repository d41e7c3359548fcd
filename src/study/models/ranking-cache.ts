import { join } from 'node:path';
import { predictor } from '../../core/learn/methods';
import type { ChartEntry } from '../analysis/chart-index';
import { readText } from '../files';
import { writeInStudy, type Study } from '../study';
import type { TrainedModel } from './model-file';
import type { Stored } from './store';

/*
 * The queue asks for the SVM's probability of every chart after each retraining. For a large study they are worked
 * out where the training ran, so that the editor's thread only looks them up.
 */

const FILE = '.cache/ranking.json';
const LEAST_CHARTS = 5000;

interface Ranking {
  key: string;
  hashes: string[];
  probabilities: number[];
}

function keyOf(study: Study, modelId: string): string {
  return [modelId, study.definitionVersion, ENGINE_VERSION].join();
}

export async function cacheRanking(
  study: Study,
  model: Stored<TrainedModel>,
  charts: readonly ChartEntry[],
): Promise<void> {
  if (charts.length < LEAST_CHARTS) return;
  const flagged = charts.filter(({ summary }) => summary.flagged);
  const predict = predictor(model.fitted, 'svm');
  const ranking: Ranking = {
    key: keyOf(study, model.id),
    hashes: flagged.map(({ hash }) => hash),
    probabilities: flagged.map(({ summary }) => predict(summary.features).probability),
  };
  await writeInStudy(study, FILE, JSON.stringify(ranking));
}

/** Probabilities by chart hash; empty when the cache is missing, damaged or for another model. */
export async function readRanking(study: Study, modelId: string): Promise<Map<string, number>> {
  try {
    const { key, hashes, probabilities } = JSON.parse(await readText(join(study.dir, FILE))) as Ranking;
    return new Map(key === keyOf(study, modelId) ? hashes.map((hash, i) => [hash, probabilities[i]]) : []);
  } catch {
    return new Map();
  }
}
