import type { Job } from '../../core/job';
import { searchChart, type SearchHit } from '../../core/review/search';
import { parseTimeline } from '../../core/timeline/parse';
import { inBatches, statChartFiles } from '../analysis/batches';
import { readChartBytes } from '../charts';
import { decodeText } from '../files';
import type { Study } from '../study';
import { withWorkers } from '../workers/workers';

/** A chart that holds the words, with the first place where it does. */
export interface ChartMatch extends SearchHit {
  patient: string;
  total: number;
}

/** Searches every note and record of a study. */
export async function searchStudy({ study, words }: { study: Study; words: string }, job: Job): Promise<ChartMatch[]> {
  const batches = inBatches(await statChartFiles(study));
  let done = 0;
  const found = await withWorkers(undefined, (workers) =>
    Promise.all(
      batches.map(async (batch) => {
        job.signal?.throwIfAborted();
        const matches = await workers.run('review', 'searchFiles', {
          study,
          files: batch.map(({ file }) => file),
          words,
        });
        job.progress?.({ step: 'Searching', done: ++done, total: batches.length });
        job.signal?.throwIfAborted();
        return matches;
      }),
    ),
  );
  return found.flat();
}

export async function searchFiles({
  study,
  files,
  words,
}: {
  study: Study;
  files: string[];
  words: string;
}): Promise<ChartMatch[]> {
  // JSON writers leave plain letters and digits as they are, so a file without the longest such run needs no parsing.
  const longestRun = (words.match(/[a-z0-9]+/gi) ?? []).reduce((a, b) => (b.length > a.length ? b : a), '');
  const mayHold = new RegExp(longestRun, 'i');
  const matches: ChartMatch[] = [];
  for (const file of files) {
    try {
      const json = decodeText(await readChartBytes(study, file));
      if (!mayHold.test(json)) continue;
      const timeline = parseTimeline(json, file);
      const { hits, total } = searchChart(timeline, words, 1);
      if (total) matches.push({ ...hits[0], patient: timeline.patient, total });
    } catch {
      // The queue already lists the files that cannot be read.
    }
  }
  return matches;
}
