import type { Job } from '../../core/job';
import type { Study } from '../study';
import { assignTeam, teamProgress } from '../team/assign';
import { freezeGold } from '../team/freeze';
import { mergeLabels } from '../team/merge';
import { makePacket } from '../team/packet';
import { agreementPage } from '../team/pages';
import { exportLabels } from './export/export';
import { importLabels, surveyLabels } from './import/import';

type Task<Options, Output> = (input: { study: Study; options: Options }, job: Job) => Promise<Output>;

function task<Options, Output>(
  useCase: (study: Study, options: Options, job: Job) => Promise<Output>,
): Task<Options, Output> {
  return ({ study, options }, job) => useCase(study, options, job);
}

export const assign = task(assignTeam);
export const progress = teamProgress;
export const agreement = task(agreementPage);
export const freeze = task(freezeGold);
export const packet = task(makePacket);
export const merge = task(mergeLabels);
export const exportFile = task(exportLabels);
export const survey = task(surveyLabels);
export const importFile = task(importLabels);
