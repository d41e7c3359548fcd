import type { Job } from '../../core/job';
import type { Study } from '../study';
import { compareStrategies, type ComparisonOptions, type ComparisonOutcome } from './compare-strategies';
import { exportFeatures, type FeatureFile, type FeatureOptions } from './export-features';

export { trainAdeModel } from './ade-training';
export { runPiece } from './grid';
export { extractHistories } from './histories';
export { growTrees } from './threaded-fit';

export function compare(
  { study, ...options }: { study: Study } & ComparisonOptions,
  job: Job,
): Promise<ComparisonOutcome> {
  return compareStrategies(study, options, job);
}

export function features({ study, ...options }: { study: Study } & FeatureOptions, job: Job): Promise<FeatureFile[]> {
  return exportFeatures(study, options, job);
}
