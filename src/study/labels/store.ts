import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError } from '../../core/errors';
import type { LabelEvent } from '../../core/labels/event';
import { reviewerKey } from '../../core/labels/reviewer';
import { appendToLabelFile, parseLabelFile } from '../../exchange/labels/label-file';
import { explain } from '../explain';
import { unlessMissing } from '../files';
import { studyFolder, type Study } from '../study';
import { isLabelFileName, safeFileName } from './file-names';
import { changeFile } from './locked-file';

export const LABELS_FOLDER = 'labels';
/** Drafts change with every few keys, so they have small files of their own that hold only the latest. */
const DRAFTS_FOLDER = `${LABELS_FOLDER}/drafts`;

export interface Labels {
  /** The union of every label file, each event once. The same list is returned until a file changes. */
  events: LabelEvent[];
  /** A message for each file that could not be read, and whose labels are therefore missing. */
  problems: string[];
}

interface KnownFile {
  events: LabelEvent[];
  /** Tells a reader that the file is unchanged. */
  stamp?: string;
  /** Kept for files that this process writes: a writer trusts only the content. */
  bytes?: Uint8Array;
}

/** What was read of the study last used. */
let cache = { dir: '', files: new Map<string, KnownFile>(), parts: [] as LabelEvent[][], union: [] as LabelEvent[] };

function cacheOf({ dir }: Study): typeof cache {
  if (cache.dir !== dir) cache = { dir, files: new Map(), parts: [], union: [] };
  return cache;
}

export async function readLabels(study: Study): Promise<Labels> {
  const known = cacheOf(study);
  const parts: LabelEvent[][] = [];
  const problems: string[] = [];
  for (const name of await labelFilesIn(join(study.dir, LABELS_FOLDER))) {
    try {
      parts.push((await unlessMissing(readOne(study, `${LABELS_FOLDER}/${name}`))) ?? []);
    } catch (error) {
      problems.push(explain(error));
    }
  }
  for (const name of await labelFilesIn(join(study.dir, DRAFTS_FOLDER))) {
    // No result rests on drafts, so damage is told only to their owner, when she next saves one.
    const drafts = await readOne(study, `${DRAFTS_FOLDER}/${name}`).catch(() => []);
    // Nothing would ever clear the drafts in a conflicted copy.
    if (drafts.length && labelFileName(drafts[0].reviewer) === name) parts.push(drafts);
  }
  if (parts.length !== known.parts.length || parts.some((part, i) => part !== known.parts[i])) {
    known.parts = parts;
    known.union = parts.length === 1 ? parts[0] : unionOf(parts);
  }
  return { events: known.union, problems };
}

/** For work whose result would be wrong if a reviewer's labels were missing. */
export async function readEveryLabel(study: Study): Promise<LabelEvent[]> {
  const { events, problems } = await readLabels(study);
  if (problems.length) throw new UserError(problems.join(' '));
  return events;
}

export async function labelFilesIn(folder: string): Promise<string[]> {
  return ((await unlessMissing(readdir(folder))) ?? []).filter(isLabelFileName).sort();
}

function unionOf(parts: LabelEvent[][]): LabelEvent[] {
  const byId = new Map<string, LabelEvent>();
  for (const part of parts) for (const event of part) byId.set(event.id, event);
  return [...byId.values()];
}

async function readOne(study: Study, file: string): Promise<LabelEvent[]> {
  const { files } = cacheOf(study);
  const { ino, size, mtimeMs, ctimeMs } = await stat(join(study.dir, file));
  const stamp = [ino, size, mtimeMs, ctimeMs].join();
  const known = files.get(file);
  if (known?.stamp === stamp) return known.events;
  const bytes = await readFile(join(study.dir, file));
  const events = await eventsIn(bytes, file, known);
  files.set(file, { events, stamp, bytes: known?.bytes && bytes });
  return events;
}

async function eventsIn(bytes: Uint8Array, file: string, known: KnownFile | undefined): Promise<LabelEvent[]> {
  return known?.bytes && Buffer.compare(known.bytes, bytes) === 0 ? known.events : parseLabelFile(bytes, file);
}

export function labelFileName(reviewer: string): string {
  return `${safeFileName(reviewerKey(reviewer))}.sqlite`;
}

/**
 * Adds the events that `next` makes to a reviewer's file. It is given that file's events, oldest first, as they are
 * under the lock, so that it builds on whatever another window has just saved.
 */
export async function appendEvents(
  study: Study,
  reviewer: string,
  next: (own: LabelEvent[]) => LabelEvent[],
): Promise<void> {
  await changeLabelFile(study, LABELS_FOLDER, reviewer, async (own, bytes) => {
    const added = next(own);
    return added.length ? { events: own.concat(added), bytes: await appendToLabelFile(bytes, added) } : undefined;
  });
}

/**
 * Adds to a reviewer's file those of her events that it lacks, and says how many. Where she has no file yet, a label
 * file that holds just these events, `asFile`, becomes hers as it is.
 */
export async function addMissing(
  study: Study,
  reviewer: string,
  events: LabelEvent[],
  asFile?: Uint8Array,
): Promise<number> {
  let missing = events;
  // If her file already has this very content, it need not be parsed a second time.
  if (asFile) cacheOf(study).files.set(`${LABELS_FOLDER}/${labelFileName(reviewer)}`, { events, bytes: asFile });
  await changeLabelFile(study, LABELS_FOLDER, reviewer, async (own, bytes) => {
    const known = new Set(own.map(({ id }) => id));
    missing = events.filter(({ id }) => !known.has(id));
    if (!missing.length) return undefined;
    return { events: own.concat(missing), bytes: asFile && !bytes ? asFile : await appendToLabelFile(bytes, missing) };
  });
  return missing.length;
}

export async function replaceDrafts(
  study: Study,
  reviewer: string,
  next: (drafts: LabelEvent[]) => LabelEvent[],
): Promise<void> {
  await changeLabelFile(study, DRAFTS_FOLDER, reviewer, async (drafts) => {
    const events = next(drafts);
    return { events, bytes: await appendToLabelFile(undefined, events) };
  });
}

async function changeLabelFile(
  study: Study,
  folder: string,
  reviewer: string,
  change: (events: LabelEvent[], bytes: Uint8Array | undefined) => Promise<KnownFile | undefined>,
): Promise<void> {
  const { files } = cacheOf(study);
  const file = `${folder}/${labelFileName(reviewer)}`;
  await studyFolder(study, folder);
  await changeFile(join(study.dir, file), async (bytes) => {
    const events = bytes ? await eventsIn(bytes, file, files.get(file)).catch(refuseToSave) : [];
    const changed = await change(events, bytes);
    if (changed) files.set(file, changed);
    return changed?.bytes;
  });
}

function refuseToSave(error: Error): never {
  const remedy = error.cause ? ' Put a backup in its place, or move it out of the study to start a new file.' : '';
  throw new UserError(`Nothing was saved: ${error.message}${remedy}`);
}
