import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Job } from '../../core/job';
import { simulateChart, type SimulatedChart } from '../../simulate/review/chart';
import { simulateTemporalChart } from '../../simulate/temporal/chart';
import { contentHash } from '../files';
import type { DemoOptions } from './options';

/** The charts numbered `from` up to `to`, which is excluded. */
export interface Batch extends Required<Pick<DemoOptions, 'kind' | 'notes' | 'seed'>> {
  folder: string;
  from: number;
  to: number;
}

/** What is kept of a chart once it is written. A temporal chart has no verdict. */
export interface Truth extends Partial<Pick<SimulatedChart, 'verdict' | 'plot' | 'basis'>> {
  patient: string;
  hash: string;
  notes: number;
  ades: SimulatedChart['ades'];
}

export async function writeCharts({ folder, kind, notes, seed, from, to }: Batch, job: Job): Promise<Truth[]> {
  const truths: Truth[] = [];
  for (let index = from; index < to; index++) {
    job.signal?.throwIfAborted();
    const { timeline, ...truth } =
      kind === 'temporal' ? simulateTemporalChart(seed, index) : simulateChart({ seed, index, notes });
    const { patient, events } = timeline;
    const bytes = Buffer.from(`${JSON.stringify(timeline)}\n`);
    await writeFile(join(folder, `${contentHash(`${seed} ${patient}`)}.timeline.json`), bytes);
    const noteCount = events.filter((event) => event.kind === 'note').length;
    truths.push({ ...truth, patient, hash: contentHash(bytes), notes: noteCount });
  }
  return truths;
}
