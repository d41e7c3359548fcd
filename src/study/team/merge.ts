import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../core/errors';
import { groupBy } from '../../core/groups';
import type { Job } from '../../core/job';
import type { LabelEvent } from '../../core/labels/event';
import { disputes } from '../../core/labels/gold';
import { reviewerKey } from '../../core/labels/reviewer';
import { parseLabelFile } from '../../exchange/labels/label-file';
import { unlessMissing } from '../files';
import { ChartFinder } from '../labels/find-charts';
import { addMissing, labelFilesIn, LABELS_FOLDER, readLabels } from '../labels/store';
import type { Study } from '../study';

export interface Merge {
  files: number;
  /** For each reviewer in the files: how many events were new to the study. */
  reviewers: { name: string; added: number }[];
  /** Charts that wait for a ruling now. */
  disputes: number;
}

/**
 * Adds the events of returned label files, or of the packets that hold them, to their reviewers' files. Every file is
 * read before anything is written. An event is added once, so merging again or in another order changes nothing.
 */
export async function mergeLabels(study: Study, { paths }: { paths: string[] }, job: Job = {}): Promise<Merge> {
  const files = (await Promise.all(paths.map(labelFilesAt))).flat();
  const finder = await ChartFinder.open(study, job);
  const returned: { events: LabelEvent[]; bytes: Uint8Array }[] = [];
  for (const [done, file] of files.entries()) {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Reading label files', done, total: files.length });
    const bytes = await readFile(file);
    const events = await parseLabelFile(bytes, file);
    if (events.some(({ kind }) => kind === 'draft')) {
      throw new UserError(`${file} holds only drafts. The labels are in the file of that name one folder up.`);
    }
    if (events.length && !events.some(({ patient }) => finder.has(patient))) {
      throw new UserError(`${file} seems to be from another study: none of its patients is in this one.`);
    }
    returned.push({ events, bytes });
  }
  const reviewers = new Map<string, Merge['reviewers'][number]>();
  for (const { events, bytes } of returned) {
    const byReviewer = groupBy(events, ({ reviewer }) => reviewerKey(reviewer));
    for (const [key, own] of byReviewer) {
      const added = await addMissing(study, key, own, byReviewer.size === 1 ? bytes : undefined);
      reviewers.set(key, { name: own[0].reviewer, added: added + (reviewers.get(key)?.added ?? 0) });
    }
  }
  const { events } = await readLabels(study);
  return {
    files: files.length,
    reviewers: [...reviewers.values()],
    disputes: disputes(events, study.definition.id).size,
  };
}

async function labelFilesAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const folder = (await unlessMissing(stat(join(path, LABELS_FOLDER)))) ? join(path, LABELS_FOLDER) : path;
  const names = await labelFilesIn(folder);
  if (!names.length) throw new UserError(`There is no label file (.sqlite) in ${folder}.`);
  return names.map((name) => join(folder, name));
}
