import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { UserError } from '../core/errors';
import { parseTimeline } from '../core/timeline/parse';
import type { Timeline } from '../core/timeline/timeline';
import { contentHash, decodeText, unlessMissing } from './files';
import { finishImport } from './import/staging';
import { SETTINGS_FILE } from './settings';
import type { Study } from './study';

export const CHARTS_FOLDER = 'charts';
export const MAX_CHART_MB = 256;
const TIMELINE_NAME = /\.timeline\.json$/i;

export interface Chart {
  timeline: Timeline;
  /** Of the file's content. */
  hash: string;
}

/** Every JSON file under `charts/`, and the timeline files beside it: sorted paths from the study folder. */
export async function listChartFiles({ dir }: Pick<Study, 'dir'>): Promise<string[]> {
  await finishImport(dir);
  const beside = (await readdir(dir)).filter((name) => TIMELINE_NAME.test(name));
  const within = ((await unlessMissing(readdir(join(dir, CHARTS_FOLDER), { recursive: true }))) ?? [])
    .filter((name) => /\.json$/i.test(name))
    .map((name) => `${CHARTS_FOLDER}/${name.replaceAll('\\', '/')}`);
  // Hidden files are other programs' leavings, such as the "._" twins that macOS puts on shared drives.
  return [...beside, ...within].filter((file) => !/(^|\/)\./.test(file)).sort();
}

export async function readChartBytes(study: Study, file: string): Promise<Uint8Array> {
  const path = join(study.dir, file);
  if ((await stat(path)).size > MAX_CHART_MB * 2 ** 20) {
    throw new UserError(`${file} is larger than ${MAX_CHART_MB} MB, the limit for one chart.`);
  }
  return readFile(path);
}

export async function readChart(study: Study, file: string): Promise<Chart> {
  const bytes = await readChartBytes(study, file);
  return { timeline: parseTimeline(decodeText(bytes), file), hash: contentHash(bytes) };
}

export async function isStudyFolder(dir: string): Promise<boolean> {
  const names = (await unlessMissing(readdir(dir))) ?? [];
  if (names.includes(SETTINGS_FILE) || names.some((name) => TIMELINE_NAME.test(name))) return true;
  return names.includes(CHARTS_FOLDER) && (await listChartFiles({ dir })).some((file) => TIMELINE_NAME.test(file));
}

/** The study that a timeline file belongs to: the folder above its `charts/`, or else its own folder. */
export function studyFolderOf(timelinePath: string): string {
  for (let dir = dirname(timelinePath); dir !== dirname(dir); dir = dirname(dir)) {
    if (basename(dir) === CHARTS_FOLDER) return dirname(dir);
  }
  return dirname(timelinePath);
}
