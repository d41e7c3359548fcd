import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createCohortRule } from '../../core/detect/cohort';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { mergeEvents } from '../../core/timeline/merge';
import type { Timeline } from '../../core/timeline/timeline';
import { assemble } from '../../exchange/clinical/assemble';
import { CHARTS_FOLDER, MAX_CHART_MB } from '../charts';
import type { Study } from '../study';
import { withWorkers } from '../workers/workers';
import { readChartNow } from './existing-charts';
import { readBucket, type Bucket } from './spill';
import { addCounts, countEvents, emptyTally, sumOf, type Tally } from './tally';

export interface ChartsToWrite {
  study: Study;
  draft: string;
  spillPath: string;
  buckets: Bucket[];
  /** The file of each patient that the study already has. */
  existing: Map<string, string>;
  cohortOnly: boolean;
}

/** Below this, the charts are written sooner than threads are started. */
const BYTES_PER_THREAD = 16_000_000;
/** Each thread has a heap of its own, and the import is to stay under a gigabyte. */
const MAX_THREADS = 4;

/** Writes the charts that are new or changed into the draft, on several threads if there is enough to do. */
export async function writeCharts(work: ChartsToWrite, spilledBytes: number, job: Job): Promise<Tally> {
  mkdirSync(join(work.draft, CHARTS_FOLDER));
  const threads = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(spilledBytes / BYTES_PER_THREAD));
  if (threads <= 1) return writeBuckets(work, job);
  const done = new Array<number>(threads).fill(0);
  return withWorkers(threads, async (workers) => {
    const shares = done.map((_, thread) => {
      const buckets = work.buckets.filter((_, i) => i % threads === thread);
      return workers.run(
        'import',
        'writeBuckets',
        { ...work, buckets },
        {
          signal: job.signal,
          progress(progress) {
            done[thread] = progress.done;
            job.progress?.({ ...progress, done: done.reduce((a, b) => a + b), total: work.buckets.length });
          },
        },
      );
    });
    return sumOf(await Promise.all(shares));
  });
}

export async function writeBuckets(work: ChartsToWrite, job: Job): Promise<Tally> {
  const { study, draft, spillPath, buckets, existing, cohortOnly } = work;
  const cohortRule = createCohortRule(study.definition);
  const tally = emptyTally();
  for (const [done, bucket] of buckets.entries()) {
    job.progress?.({ step: 'Writing charts', done, total: buckets.length });
    await setImmediate(); // Lets a cancellation in.
    job.signal?.throwIfAborted();
    for (const [patient, incoming] of readBucket(spillPath, bucket)) {
      const file = existing.get(patient);
      const { events, echoes } = assemble(incoming);
      const merged = mergeEvents(file ? readChartNow(study, file).events : [], events);
      const timeline: Timeline = { format: 1, patient, events: merged.events };
      const funnel = cohortRule(timeline);
      addCounts(tally.funnel, { patients: 1, ...funnel });
      if (cohortOnly && !funnel.flagged && !file) continue;
      countEvents(tally, events);
      tally.imperfect.echo += echoes;
      // A chart that gained nothing is not touched, so that its labels still match it.
      if (file && !merged.added && !merged.completed) continue;
      addCounts(tally.changes, {
        newCharts: !file,
        changedCharts: !!file,
        newEvents: merged.added,
        completedEvents: merged.completed,
      });
      writeChart(draft, file, timeline);
    }
  }
  return tally;
}

/** Lines are encoded one by one: joined, a single curly quote would make the whole chart a slow two-byte string. */
let encoded = Buffer.alloc(0);

function writeChart(draft: string, existing: string | undefined, { patient, events }: Timeline): void {
  // A name made from the patient's id, even by hashing, would give the id away.
  const file = existing ?? `${CHARTS_FOLDER}/${randomBytes(8).toString('hex')}.timeline.json`;
  const lines = events.map((event) => JSON.stringify(event));
  const characters = lines.reduce((sum, line) => sum + line.length + 2, 0);
  if (characters > MAX_CHART_MB * 1e6) {
    throw new UserError(
      `One patient has more than ${MAX_CHART_MB} MB of records, the limit for a chart. Check that the right column was read as the patient's id.`,
    );
  }
  const opening = `{"format":1,"patient":${JSON.stringify(patient)},"events":[`;
  const atMost = 3 * (opening.length + characters + 4);
  if (encoded.length < atMost) encoded = Buffer.allocUnsafe(atMost);
  let end = encoded.write(opening);
  lines.forEach((line, i) => {
    end += encoded.write(i ? ',\n' : '\n', end);
    end += encoded.write(line, end);
  });
  end += encoded.write('\n]}\n', end);
  if (existing && dirname(existing) !== CHARTS_FOLDER) mkdirSync(join(draft, dirname(existing)), { recursive: true });
  // What replaces a chart must be on the disk first, in case the power fails.
  writeFileSync(join(draft, file), encoded.subarray(0, end), { flush: existing !== undefined });
}
