import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { listChartFiles } from '../charts';
import type { Study } from '../study';

const BATCH_BYTES = 8 * 2 ** 20;
const BATCH_FILES = 250;

export interface ChartFile {
  file: string;
  bytes: number;
  /** Changes whenever the content may have. */
  stamp: string;
}

export async function statChartFiles(study: Study): Promise<ChartFile[]> {
  const found: ChartFile[] = [];
  for (const file of await listChartFiles(study)) {
    // Blocking calls are several times faster here; the pauses let this thread answer in the meantime.
    const stats = statSync(join(study.dir, file), { throwIfNoEntry: false });
    if (stats?.isFile())
      found.push({ file, bytes: stats.size, stamp: `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` });
    if (found.length % 1000 === 0) await setImmediate();
  }
  return found;
}

/** Shares for workers: large enough to be worth a message, small enough for even loads and steady progress. */
export function inBatches(files: ChartFile[]): ChartFile[][] {
  const batches: ChartFile[][] = [];
  let bytes = Infinity;
  for (const file of files) {
    if (bytes >= BATCH_BYTES || batches[batches.length - 1].length >= BATCH_FILES) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(file);
    bytes += file.bytes;
  }
  return batches;
}
