import { availableParallelism } from 'node:os';
import type { Job, Progress } from '../../core/job';
import type { Study } from '../study';
import { withWorkers } from '../workers/workers';
import { inBatches, statChartFiles, type ChartFile } from './batches';
import { readCache, writeCache, type AnalysisCache } from './cache';
import type { ChartEntry, ChartIndex, ChartProblem } from './chart-index';
import { summarise } from './tasks';

/** Each thread holds a chart and a compiled definition; past this many, the disk is the limit. */
const MAX_THREADS = 8;
const CHECKPOINT_MS = 10_000;
const byNumberThenLetter = new Intl.Collator('en', { numeric: true });

/** Summarises every chart of a study, reading only those that changed since the last time. */
export function indexCharts(study: Study, job: Job = {}): Promise<ChartIndex> {
  return new Indexer(study).update(job);
}

/** Keeps a study's index up to date, and gives the part that is ready while the rest is being read. */
export class Indexer {
  /** While charts are being read. */
  progress: Progress | undefined;
  private cache: AnalysisCache | undefined;
  private readonly failures = new Map<string, ChartProblem & { stamp: string }>();
  private files: ChartFile[] = [];
  private snapshot: ChartIndex | undefined;

  constructor(private readonly study: Study) {}

  /** The same object for as long as no chart changes. */
  get index(): ChartIndex {
    return (this.snapshot ??= this.collect());
  }

  async update(job: Job): Promise<ChartIndex> {
    const { cache, stale, gone } = await this.scan();
    try {
      await this.analyse(stale, cache, job);
    } finally {
      this.progress = undefined;
      if (stale.length || gone) await writeCache(this.study, cache);
    }
    return this.index;
  }

  /** Reads one file ahead of the others. */
  async readNow(file: string): Promise<void> {
    const { cache, stale } = await this.scan();
    const wanted = stale.find((other) => other.file === file);
    if (wanted) this.record(cache, (await summarise({ study: this.study, requests: [{ file }] }, {}))[0], wanted.stamp);
  }

  private async scan(): Promise<{ cache: AnalysisCache; stale: ChartFile[]; gone: number }> {
    const cache = (this.cache ??= await readCache(this.study));
    const files = await statChartFiles(this.study);
    const same = ({ file, stamp }: ChartFile, i: number): boolean =>
      file === this.files[i].file && stamp === this.files[i].stamp;
    if (files.length !== this.files.length || !files.every(same)) this.snapshot = undefined;
    this.files = files;
    const present = new Set(files.map(({ file }) => file));
    const gone = [...cache.keys()].filter((file) => !present.has(file));
    for (const file of gone) cache.delete(file);
    const stale = files.filter(
      ({ file, stamp }) => cache.get(file)?.stamp !== stamp && this.failures.get(file)?.stamp !== stamp,
    );
    return { cache, stale, gone: gone.length };
  }

  private async analyse(stale: ChartFile[], cache: AnalysisCache, job: Job): Promise<void> {
    const batches = inBatches(stale);
    const threads = Math.min(batches.length, availableParallelism(), MAX_THREADS);
    let [next, done, savedAt] = [0, 0, Date.now()];
    const work = async (run: typeof summarise): Promise<void> => {
      while (next < batches.length) {
        this.progress = { step: 'Reading charts', done, total: stale.length };
        job.progress?.(this.progress);
        const batch = batches[next++];
        const requests = batch.map(({ file }) => ({ file, earlier: cache.get(file)?.entry }));
        const results = await run({ study: this.study, requests }, { signal: job.signal });
        results.forEach((result, i) => this.record(cache, result, batch[i].stamp));
        done += batch.length;
        if (Date.now() - savedAt < CHECKPOINT_MS) continue;
        savedAt = Date.now();
        await writeCache(this.study, cache);
      }
    };
    // One batch is done sooner than a thread is started.
    if (batches.length <= 1) return work(summarise);
    await withWorkers(threads, (workers) =>
      Promise.all(
        Array.from({ length: threads }, () => work((input, job) => workers.run('analysis', 'summarise', input, job))),
      ),
    );
  }

  private record(cache: AnalysisCache, result: ChartEntry | ChartProblem, stamp: string): void {
    if ('summary' in result) cache.set(result.file, { stamp, entry: result });
    else this.failures.set(result.file, { ...result, stamp });
    this.snapshot = undefined;
  }

  private collect(): ChartIndex {
    const byPatient = new Map<string, ChartEntry>();
    const problems: ChartProblem[] = [];
    for (const { file, stamp } of this.files) {
      const [cached, failure] = [this.cache?.get(file), this.failures.get(file)];
      if (cached?.stamp === stamp) {
        const first = byPatient.get(cached.entry.patient);
        if (!first) byPatient.set(cached.entry.patient, cached.entry);
        else problems.push({ file, message: `${file} is left out: it is for the same patient as ${first.file}.` });
      } else if (failure?.stamp === stamp) problems.push({ file, message: failure.message });
    }
    const charts = [...byPatient.values()].sort((a, b) => byNumberThenLetter.compare(a.patient, b.patient));
    return { charts, problems };
  }
}
