import { join } from 'node:path';
import { contentHash, readText } from '../files';
import { writeInStudy, type Study } from '../study';
import type { ChartEntry } from './chart-index';

const CACHE_FILE = '.cache/analysis.json';

export interface CachedChart {
  /** The file's size and times when it was read. While they stand, it is not read again. */
  stamp: string;
  entry: ChartEntry;
}

/** By file. */
export type AnalysisCache = Map<string, CachedChart>;

/** Binds the content to the engine and the definition, and shows any damage. */
function seal(study: Study, body: string): string {
  return contentHash(`${ENGINE_VERSION} ${study.definitionVersion} ${contentHash(body)}`);
}

/** Empty when the cache is absent, damaged, or made by another engine or definition. */
export async function readCache(study: Study): Promise<AnalysisCache> {
  const [stored, body = ''] = (await readText(join(study.dir, CACHE_FILE)).catch(() => '')).split('\n', 2);
  if (stored !== seal(study, body)) return new Map();
  return new Map((JSON.parse(body) as CachedChart[]).map((cached) => [cached.entry.file, cached]));
}

/** The cache only saves time, so a study on a read-only or full disk goes on without it. */
export async function writeCache(study: Study, cache: AnalysisCache): Promise<void> {
  const body = JSON.stringify([...cache.values()]);
  await writeInStudy(study, CACHE_FILE, `${seal(study, body)}\n${body}`).catch(() => undefined);
}
