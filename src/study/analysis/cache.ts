import { readSealed, writeSealed, type CacheFile } from '../sealed-cache';
import type { Study } from '../study';
import type { ChartEntry } from './chart-index';

interface CachedChart {
  /** The file's size and times when it was read. While they stand, it is not read again. */
  stamp: string;
  entry: ChartEntry;
}

/** By file. */
export type AnalysisCache = Map<string, CachedChart>;

function cacheFile(study: Study): CacheFile {
  return { name: 'analysis.json', inputs: study.definitionVersion };
}

export function readCache(study: Study): Promise<AnalysisCache> {
  return readSealed(study, cacheFile(study));
}

export function writeCache(study: Study, cache: AnalysisCache): Promise<void> {
  return writeSealed(study, cacheFile(study), cache);
}
