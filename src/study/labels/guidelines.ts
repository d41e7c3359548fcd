import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { currentState, isDecision, sameReviewer } from '../../core/labels/state';
import { unlessMissing } from '../files';
import { writeInStudy, type Study } from '../study';
import { readLabels } from './store';

export const guidelineFile = (version: string): string => `guidelines/${version}.md`;

/** Keeps the text that a label's guideline version stands for, since `guideline.md` will be edited in place. */
export async function keepGuideline(study: Study): Promise<void> {
  const file = guidelineFile(study.guidelineVersion);
  if (!(await unlessMissing(stat(join(study.dir, file))))) await writeInStudy(study, file, study.guideline);
}

/** It holds no verdict, so anyone may see it. */
export interface EarlierLabel {
  patient: string;
  reviewer: string;
  kind: string;
  at: string;
  guidelineVersion: string;
}

/** The standing verdicts and rulings that were made under another version of the guideline: one reviewer's, or all. */
export async function underEarlierGuideline(study: Study, only?: string): Promise<EarlierLabel[]> {
  const { events } = await readLabels(study);
  return [...currentState(events).values()]
    .flat()
    .filter((event) => isDecision(event) && event.target === study.definition.id)
    .filter((event) => event.guidelineVersion !== study.guidelineVersion)
    .filter((event) => only === undefined || sameReviewer(event.reviewer, only))
    .map(({ patient, reviewer, kind, at, guidelineVersion }) => ({ patient, reviewer, kind, at, guidelineVersion }));
}
