import { readdir, rm, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { UserError } from '../../core/errors';
import { contentHash, readText, unlessMissing, writeWhole } from '../files';

const CACHE = '.cache';
/** Holds the fingerprint of a demo's files as they were written. */
const RECEIPT = join(CACHE, 'demo');
/** These may be in a folder that counts as empty, and are never removed. */
const BYSTANDERS = ['.DS_Store', '.git', '.gitignore'];

/** Makes way for a demo. Only an earlier demo in which nothing was labelled, added or changed is ever removed. */
export async function makeWay(dir: string): Promise<void> {
  if (!(await contents(dir)).length) return;
  const receipt = await unlessMissing(readText(join(dir, RECEIPT)));
  if (!receipt || receipt !== (await fingerprint(dir))) {
    throw new UserError(`${dir} already holds other files or someone's work. Give a new or empty folder for the demo.`);
  }
  await removeDemo(dir);
}

export async function writeReceipt(dir: string): Promise<void> {
  await writeWhole(join(dir, RECEIPT), await fingerprint(dir));
}

export async function removeDemo(dir: string): Promise<void> {
  for (const name of await contents(dir)) await rm(join(dir, name), { recursive: true, force: true });
}

async function contents(dir: string): Promise<string[]> {
  return ((await unlessMissing(readdir(dir))) ?? []).filter((name) => !BYSTANDERS.includes(name));
}

async function fingerprint(dir: string): Promise<string> {
  const ignored = [CACHE, ...BYSTANDERS];
  const paths = (await readdir(dir, { recursive: true }))
    .filter((path) => !ignored.includes(path.split(sep)[0]))
    .sort();
  const stamps = await Promise.all(
    paths.map(async (path) => {
      const stats = await stat(join(dir, path));
      return stats.isFile() ? `${path} ${stats.size} ${stats.mtimeMs}` : path;
    }),
  );
  return contentHash(stamps.join('\n'));
}
