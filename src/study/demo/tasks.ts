import type { Job } from '../../core/job';
import { writeDemo, type DemoResult } from './demo';

export { writeCharts } from './charts';

export function demo({ dir }: { dir: string }, job: Job): Promise<DemoResult> {
  return writeDemo(dir, {}, job);
}
