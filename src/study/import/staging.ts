import { randomUUID } from 'node:crypto';
import { mkdir, readdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode, unlessMissing } from '../files';
import { studyFolder, type Study } from '../study';

/*
 * An import writes its files in a draft folder that mirrors the study. Renaming that folder to `ready` is the one
 * step that commits it: a draft is only ever thrown away, and whoever next reads the study moves `ready` into place.
 */
const STAGING = '.import';
const READY = 'ready';

/** Makes a draft folder. Any other is from an import that was killed, or that must now fail, and is removed. */
export async function beginDraft(study: Study): Promise<string> {
  const name = randomUUID();
  const draft = await studyFolder(study, join(STAGING, name));
  const staging = join(study.dir, STAGING);
  for (const other of await readdir(staging)) {
    if (other === name || other === READY) continue;
    // Renamed first, so that an import that is still running cannot commit half of its draft.
    const discarded = join(staging, randomUUID());
    await unlessMissing(rename(join(staging, other), discarded));
    await rm(discarded, { recursive: true, force: true, maxRetries: 3 });
  }
  await finishImport(study.dir);
  return draft;
}

export async function discardDraft(draft: string): Promise<void> {
  await rm(draft, { recursive: true, force: true, maxRetries: 3 });
  await removeIfEmpty(dirname(draft));
}

export async function commitDraft(study: Study, draft: string): Promise<void> {
  await rename(draft, join(study.dir, STAGING, READY));
  await finishImport(study.dir);
  await removeIfEmpty(dirname(draft));
}

/** Completes an import that was committed and then interrupted. Safe to run from several processes at once. */
export async function finishImport(dir: string): Promise<void> {
  await moveInto(join(dir, STAGING, READY), dir);
}

async function moveInto(from: string, to: string): Promise<void> {
  const entries = await unlessMissing(readdir(from, { withFileTypes: true }));
  if (!entries) return;
  await mkdir(to, { recursive: true });
  for (const entry of entries) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    try {
      await rename(source, target);
    } catch (error) {
      // A folder moves in one step unless the study already has one of that name.
      if (entry.isDirectory()) await moveInto(source, target);
      else if (errorCode(error) !== 'ENOENT') throw error;
    }
  }
  await rm(from, { recursive: true, force: true });
}

async function removeIfEmpty(folder: string): Promise<void> {
  await rmdir(folder).catch(() => undefined);
}
