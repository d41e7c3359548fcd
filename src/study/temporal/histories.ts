import { familyOf, hasCode } from '../../core/detect/temporal/codes';
import { historyOf, withoutSources, type History } from '../../core/detect/temporal/history';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { createReader } from '../../core/text/reader';
import type { ChartEntry } from '../analysis/chart-index';
import { readChart } from '../charts';
import { readSealed, writeSealed, type CacheFile } from '../sealed-cache';
import type { Study } from '../study';
import type { Workers } from '../workers/workers';
import { shareOut } from './share-out';

const CHARTS_PER_BATCH = 200;

export interface HistoryOptions {
  codes: string[];
  days: number;
  notes: boolean;
}

export interface HistoryRequest extends Omit<HistoryOptions, 'codes'> {
  study: Study;
  charts: { file: string; codes: string[] }[];
}

/** The charts with a code of the ADE's family. */
export function chartsInFamily(charts: readonly ChartEntry[], code: string): ChartEntry[] {
  return charts.filter(({ diagnoses }) => hasCode(diagnoses, familyOf(code)));
}

/** For each code, the histories by patient. Only charts that are new or changed are opened, and each only once. */
export async function readHistories(
  study: Study,
  charts: readonly ChartEntry[],
  { codes, days, notes }: HistoryOptions,
  workers: Workers,
  job: Job,
): Promise<Map<string, Map<string, History>>> {
  const fileOf = (code: string): CacheFile => ({
    name: `temporal/${code}-${days}${notes ? '-notes' : ''}.histories`,
    inputs: notes ? study.definitionVersion : '',
  });
  const caches = new Map<string, Map<string, History | null>>();
  const unread = new Map<ChartEntry, string[]>();
  for (const code of codes) {
    const stored = await readSealed<History | null>(study, fileOf(code));
    const cache = new Map<string, History | null>();
    for (const chart of chartsInFamily(charts, code)) {
      const history = stored.get(chart.hash);
      if (history !== undefined) cache.set(chart.hash, history);
      else unread.set(chart, [...(unread.get(chart) ?? []), code]);
    }
    caches.set(code, cache);
  }

  const wanted = [...unread];
  const batches = Array.from({ length: Math.ceil(wanted.length / CHARTS_PER_BATCH) }, (_, i) =>
    wanted.slice(i * CHARTS_PER_BATCH, (i + 1) * CHARTS_PER_BATCH),
  );
  await shareOut(batches, { workers, job, step: 'Reading histories' }, async (batch) => {
    const request = { study, days, notes, charts: batch.map(([{ file }, codes]) => ({ file, codes })) };
    const read = await workers.run('temporal', 'extractHistories', request, { signal: job.signal });
    batch.forEach(([chart, codes], i) => {
      if (read[i].hash !== chart.hash) throw new UserError(`${chart.file} changed while it was being read. Try again.`);
      codes.forEach((code, j) => caches.get(code)?.set(chart.hash, read[i].histories[j]));
    });
  });

  const changed = new Set([...unread.values()].flat());
  const byCode = new Map<string, Map<string, History>>();
  for (const [code, cache] of caches) {
    if (changed.has(code)) await writeSealed(study, fileOf(code), cache);
    const histories = new Map<string, History>();
    for (const { patient, hash } of charts) {
      const history = cache.get(hash);
      if (history) histories.set(patient, history);
    }
    byCode.set(code, histories);
  }
  return byCode;
}

export async function extractHistories(
  { study, charts, days, notes }: HistoryRequest,
  job: Job,
): Promise<{ hash: string; histories: (History | null)[] }[]> {
  const readNote = notes ? createReader(study.definition) : undefined;
  const read = [];
  for (const { file, codes } of charts) {
    job.signal?.throwIfAborted();
    const { timeline, hash } = await readChart(study, file);
    const histories = codes.map((code) => historyOf(timeline, { code, days, readNote }));
    read.push({ hash, histories: histories.map((history) => (history ? withoutSources(history) : null)) });
  }
  return read;
}
