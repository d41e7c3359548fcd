import { randomUUID } from 'node:crypto';
import { readdir, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unlessMissing } from '../files';
import { studyFolder, type Study } from '../study';
import { finishImport, READY, STAGING } from './staging';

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

async function removeIfEmpty(folder: string): Promise<void> {
  await rmdir(folder).catch(() => undefined);
}
