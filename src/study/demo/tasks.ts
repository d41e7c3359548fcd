import type { Job } from '../../core/job';
import type { DemoResult } from './demo';

export { writeCharts } from './charts';

/** Imports late, so that the threads that only write charts do not load the label store and the learners. */
export async function demo({ dir }: { dir: string }, job: Job): Promise<DemoResult> {
  return (await import('./demo')).writeDemo(dir, {}, job);
}
