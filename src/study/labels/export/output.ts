import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readdir, realpath, rename, rm, rmdir, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../../../core/errors';
import { CHARTS_FOLDER } from '../../charts';
import { errorCode, unlessMissing } from '../../files';
import { GUIDELINE_FILE, SETTINGS_FILE, studyFolder, type Study } from '../../study';
import { LABELS_FOLDER } from '../store';

export type Content = string | Uint8Array;
export type Chunks = Iterable<Content> | AsyncIterable<Content>;
export type Files = Iterable<[path: string, content: Content]> | AsyncIterable<[path: string, content: Content]>;

const STUDY_DATA = [LABELS_FOLDER, CHARTS_FOLDER, SETTINGS_FILE, GUIDELINE_FILE, 'gold'];

export async function writeChunks(study: Study, out: string, chunks: Chunks): Promise<string> {
  const write = (path: string): Promise<void> => pipeline(chunks, createWriteStream(path));
  const present = await unlessMissing(stat(out));
  if (!present || present.isFile()) return writeAside(study, out, write);
  // A pipe or a device is written to, never replaced.
  await write(out);
  return out;
}

/** The folder must be new or empty, so that nothing of an earlier export passes for part of this one. */
export async function writeFolder(study: Study, out: string, files: Files): Promise<string> {
  if ((await unlessMissing(readdir(out)))?.length) throw new UserError(`${out} is not empty. Name a new folder.`);
  return writeAside(study, out, async (aside) => {
    await mkdir(aside);
    for await (const [path, content] of files) {
      await mkdir(dirname(join(aside, path)), { recursive: true });
      await writeFile(join(aside, path), content);
    }
    await unlessMissing(rmdir(out));
  });
}

/** Writes under a hidden name and then renames, so that a failed or cancelled export leaves nothing behind. */
async function writeAside(study: Study, out: string, write: (aside: string) => Promise<void>): Promise<string> {
  // Where `out` is a link, it is the file behind it that is replaced.
  const path = (await unlessMissing(realpath(out))) ?? resolve(out);
  const [top] = relative(study.dir, path).toLowerCase().split(sep);
  if (STUDY_DATA.includes(top)) throw new UserError(`${out} is where the study keeps its own data. Save it elsewhere.`);
  if (path.startsWith(study.dir + sep)) await studyFolder(study, '.');
  await mkdir(dirname(path), { recursive: true });
  const aside = join(dirname(path), `.${basename(path)}.${randomUUID().slice(0, 8)}.tmp`);
  try {
    await write(aside);
    await rename(aside, path);
    return path;
  } catch (error) {
    await rm(aside, { recursive: true, force: true });
    const failed = (error as NodeJS.ErrnoException).path ?? aside;
    throw errorCode(error) && failed.startsWith(aside) ? Object.assign(error as Error, { path }) : error;
  }
}
