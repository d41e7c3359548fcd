import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, unlessMissing } from '../files';

/*
 * An import writes its files in a draft folder that mirrors the study. Renaming that folder to `ready` is the one
 * step that commits it: a draft is only ever thrown away, and whoever next reads the study moves `ready` into place.
 */
export const STAGING = '.import';
export const READY = 'ready';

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
