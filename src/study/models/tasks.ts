import type { Job } from '../../core/job';
import type { Study } from '../study';
import { compareModels, useModel, type ModelComparison } from './history';
import { exportModel, importModel, type ExportOptions } from './sharing';
import { train as trainStudy, type TrainOptions } from './train';
import type { TrainingReport } from './training-report';

export { listModels } from './history';
export { countSupportVectors } from './sharing';

export function train({ study, ...options }: TrainOptions & { study: Study }, job: Job): Promise<TrainingReport> {
  return trainStudy(study, options, job);
}

export function compare({ study, id }: { study: Study; id?: string }, job: Job): Promise<ModelComparison> {
  return compareModels(study, { id }, job);
}

export function use({ study, id }: { study: Study; id?: string }): ReturnType<typeof useModel> {
  return useModel(study, { id });
}

export function exportFile({ study, ...options }: ExportOptions & { study: Study }): ReturnType<typeof exportModel> {
  return exportModel(study, options);
}

export function importFile({ study, path }: { study: Study; path: string }): ReturnType<typeof importModel> {
  return importModel(study, { path });
}
