import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, rmdir, type FileHandle } from 'node:fs/promises';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../../core/errors';
import { contentHash, errorCode, unlessMissing } from '../files';

/*
 * The lock on a file is a folder beside it. Its holder writes the next version as a claim inside that folder, and
 * renames the claim over the file. Breaking a lock deletes the claim, so a holder that lost its lock has nothing left
 * to rename and starts again. A lock broken too early therefore costs time, never a label; no lock library gives that.
 */

/** How long one claim may stand, by the waiter's own clock, before it is taken for abandoned. */
const PATIENCE_MS = 2000;
const GIVE_UP_MS = 30_000;
/** A virus scanner or a sync tool on Windows holds a new file for a moment. */
const HELD_PAUSES_MS = [20, 80, 300, 800];
const HELD = ['EBUSY', 'EPERM', 'EACCES'];
const MACHINE = contentHash(hostname());

/** Gives a file's next content from its present one, or undefined to leave it. May be called more than once. */
export type Change = (bytes: Uint8Array | undefined) => Promise<Uint8Array | undefined>;

/** Changes a file that other processes may be changing too. The change is on disk when this resolves. */
export async function changeFile(path: string, change: Change): Promise<void> {
  const lock = join(dirname(path), `.${basename(path)}.lock`);
  const firstSeen = new Map<string, number>();
  for (const start = performance.now(); performance.now() - start < GIVE_UP_MS;) {
    if (await takeLock(lock)) {
      if (await changeUnderLock(path, lock, change)) return;
    } else {
      await sleep(2 + Math.random() * 20);
      await clearAbandoned(lock, firstSeen);
    }
  }
  throw new UserError(`Another program keeps writing ${path}. Nothing was saved; try again when it has finished.`);
}

async function takeLock(lock: string): Promise<boolean> {
  try {
    await mkdir(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw Object.assign(error as Error, { path: dirname(lock) });
  }
}

/** False when the lock was lost, in which case nothing was written. */
async function changeUnderLock(path: string, lock: string, change: Change): Promise<boolean> {
  const claim = join(lock, `${MACHINE}.${process.pid}.${randomUUID()}`);
  let handle: FileHandle | undefined;
  try {
    handle = await open(claim, 'wx');
    if ((await readdir(lock)).length > 1) return false;
    const present = await whenFree(() => readForWriting(path));
    const next = await change(present?.bytes);
    if (!next) return true;
    // A team shares files through their permissions. Some drives have none to keep.
    if (present) await handle.chmod(present.mode).catch(() => undefined);
    await handle.writeFile(next);
    await handle.sync();
    await handle.close();
    await whenFree(() => rename(claim, path));
    await syncFolder(dirname(path));
    return true;
  } catch (error) {
    if (errorCode(error) === 'ENOENT' && (error as NodeJS.ErrnoException).path?.startsWith(lock)) return false;
    throw errorCode(error) ? Object.assign(error as Error, { path }) : error;
  } finally {
    // Whatever cannot be removed now is cleared by the next writer.
    await handle?.close().catch(() => undefined);
    await rm(claim, { force: true }).catch(() => undefined);
    await rmdir(lock).catch(() => undefined);
  }
}

/** Opens for writing, so that a file that was made read-only is refused rather than replaced. */
async function readForWriting(path: string): Promise<{ bytes: Uint8Array; mode: number } | undefined> {
  const handle = await unlessMissing(open(path, 'r+'));
  try {
    return handle && { bytes: await readFile(handle), mode: (await handle.stat()).mode };
  } finally {
    await handle?.close();
  }
}

async function whenFree<T>(work: () => Promise<T>): Promise<T> {
  for (const pause of HELD_PAUSES_MS) {
    try {
      return await work();
    } catch (error) {
      if (!HELD.includes(errorCode(error) ?? '')) throw error;
      await sleep(pause);
    }
  }
  return work();
}

/** Makes a rename outlast a power cut. Windows and some network drives cannot sync a folder. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, 'r').catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}

async function clearAbandoned(lock: string, firstSeen: Map<string, number>): Promise<void> {
  for (const claim of (await unlessMissing(readdir(lock))) ?? []) {
    const since = firstSeen.get(claim) ?? performance.now();
    firstSeen.set(claim, since);
    if (holderHasEnded(claim) || performance.now() - since > PATIENCE_MS) await rm(join(lock, claim), { force: true });
  }
  // This fails, as it should, while a claim is inside.
  await rmdir(lock).catch(() => undefined);
}

function holderHasEnded(claim: string): boolean {
  const [machine, pid] = claim.split('.');
  if (machine !== MACHINE) return false;
  try {
    // Signal 0 sends nothing: it only asks whether the process is there.
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}
