import type { Job } from '../../core/job';
import type { Study } from '../study';
import type { ComparisonOptions } from './compare-strategies';
import type { FeatureOptions } from './export-features';

export { growTrees } from './threaded-fit';

/** Loads a task when it is first called, so that a thread that only grows trees starts quickly. */
function lazy<Input, Output>(
  load: () => Promise<(input: Input, job: Job) => Promise<Output>>,
): (input: Input, job: Job) => Promise<Output> {
  return async (input, job) => (await load())(input, job);
}

/** Brings a thread up ahead of its work. */
export function start(): void {}

export const extractHistories = lazy(async () => (await import('./histories')).extractHistories);
export const runPiece = lazy(async () => (await import('./grid')).runPiece);
export const trainAdeModel = lazy(async () => (await import('./ade-training')).trainAdeModel);

export const compare = lazy(async () => {
  const { compareStrategies } = await import('./compare-strategies');
  return (input: { study: Study } & ComparisonOptions, job) => compareStrategies(input.study, input, job);
});

export const features = lazy(async () => {
  const { exportFeatures } = await import('./export-features');
  return (input: { study: Study } & FeatureOptions, job) => exportFeatures(input.study, input, job);
});
