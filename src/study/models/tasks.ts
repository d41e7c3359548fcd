import type { Job } from '../../core/job';
import type { Study } from '../study';
import { compareModels, type ModelComparison } from './history';
import { train as trainStudy, type TrainOptions } from './train';
import type { TrainingReport } from './training-report';

export function train({ study, ...options }: TrainOptions & { study: Study }, job: Job): Promise<TrainingReport> {
  return trainStudy(study, options, job);
}

export function compare({ study, id }: { study: Study; id?: string }, job: Job): Promise<ModelComparison> {
  return compareModels(study, { id }, job);
}
