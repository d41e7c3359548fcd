import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { contentHash, unlessMissing } from '../files';
import type { Study } from '../study';

const PLAIN = /^[a-z0-9]([a-z0-9 ._@-]{0,58}[a-z0-9])?$/;
const RESERVED_BY_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/;

/** A file name for `name` that is safe everywhere, and distinct even where the file system ignores letter case. */
export function safeFileName(name: string): string {
  if (PLAIN.test(name) && !RESERVED_BY_WINDOWS.test(name)) return name;
  const letters = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const words = letters.match(/[a-z0-9]+/g) ?? [];
  return [...words.join('-').slice(0, 40).split('-'), contentHash(name).slice(0, 10)].filter(Boolean).join('-');
}

/**
 * Sync tools mark a conflicted copy before the extension or after it. Hidden files, half-copied ones and SQLite's own
 * side files are not label files.
 */
export function isLabelFileName(name: string): boolean {
  return /^[^.~].*\.sqlite/i.test(name) && !/(-journal|-wal|-shm|\.tmp|\.part|\.partial|\.crdownload)$/i.test(name);
}

/** A path in a folder of the study that carries today's date and is not yet taken. */
export async function freePath(study: Study, folder: string, name: string, extension?: string): Promise<string> {
  const stem = `${safeFileName(name.toLowerCase())}-${new Date().toISOString().slice(0, 10)}`;
  const taken = new Set(await unlessMissing(readdir(join(study.dir, folder))));
  for (let n = 1; ; n++) {
    const file = `${stem}${n > 1 ? `-${n}` : ''}${extension ? `.${extension}` : ''}`;
    if (!taken.has(file)) return join(study.dir, folder, file);
  }
}
