import { diagnosisCodes } from '../../core/detect/temporal/codes';
import type { Job } from '../../core/job';
import { parseTimeline } from '../../core/timeline/parse';
import { readChartBytes } from '../charts';
import { explain } from '../explain';
import { contentHash, decodeText } from '../files';
import type { Study } from '../study';
import { analyserOf } from './analyser';
import type { ChartEntry, ChartProblem } from './chart-index';

export interface SummaryRequest {
  file: string;
  /** The entry from before the file was touched. It stands if the content is the same. */
  earlier?: ChartEntry;
}

export async function summarise(
  { study, requests }: { study: Study; requests: SummaryRequest[] },
  job: Job,
): Promise<(ChartEntry | ChartProblem)[]> {
  const results: (ChartEntry | ChartProblem)[] = [];
  for (const request of requests) {
    job.signal?.throwIfAborted();
    results.push(
      await summariseOne(study, request).catch((error) => ({ file: request.file, message: explain(error) })),
    );
  }
  return results;
}

async function summariseOne(study: Study, { file, earlier }: SummaryRequest): Promise<ChartEntry> {
  const bytes = await readChartBytes(study, file);
  const hash = contentHash(bytes);
  if (hash === earlier?.hash) return earlier;
  const timeline = parseTimeline(decodeText(bytes), file);
  return {
    file,
    patient: timeline.patient,
    hash,
    summary: analyserOf(study)(timeline).summary,
    diagnoses: diagnosisCodes(timeline),
  };
}
