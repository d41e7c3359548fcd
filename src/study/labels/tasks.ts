import type { Job } from '../../core/job';
import type { LabelEvent } from '../../core/labels/event';
import type { Selection } from '../../core/labels/selection';
import type { Timeline } from '../../core/timeline/timeline';
import type { Study } from '../study';
import { assignTeam, teamProgress } from '../team/assign';
import { freezeGold } from '../team/freeze';
import { historyPage } from '../team/history-page';
import { mergeLabels } from '../team/merge';
import { makePacket } from '../team/packet';
import { agreementPage, disputesPage } from '../team/pages';
import { exportLabels } from './export/export';
import { underEarlierGuideline } from './guidelines';
import { importLabels, surveyLabels } from './import/import';
import { highlightAt, ownMarks } from './marks';
import { saveMarkRemoval, saveVerdicts, type MarkInput, type Sitting } from './record';

export { blocksHtml } from '../../exchange/report/blocks';
export { listFrozen } from '../team/freeze';

interface InChart {
  timeline: Timeline;
  selection?: Selection;
  reviewer: string;
}

type Task<Options, Output> = (input: { study: Study; options: Options }, job: Job) => Promise<Output>;

function task<Options, Output>(
  useCase: (study: Study, options: Options, job: Job) => Output | Promise<Output>,
): Task<Options, Output> {
  return async ({ study, options }, job) => useCase(study, options, job);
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
export const disputes = task(disputesPage);
export const earlierGuideline = (study: Study): ReturnType<typeof underEarlierGuideline> =>
  underEarlierGuideline(study);
export const history = task((study, { timeline, reviewer }: InChart) => historyPage(study, timeline, reviewer));

export const highlight = task((study, { timeline, selection }: Omit<InChart, 'reviewer'>) =>
  highlightAt(study, timeline, selection),
);
export const marks = task((study, { timeline, selection, reviewer }: InChart) =>
  ownMarks(study, timeline, selection, reviewer),
);
export const saveMark = task((study, mark: MarkInput) => saveVerdicts(study, [mark]));
export const removeMark = task((study, { sitting, mark }: { sitting: Sitting; mark: LabelEvent }) =>
  saveMarkRemoval(study, sitting, [mark]),
);
