import type { Job } from '../../core/job';
import type { Workers } from '../workers/workers';

interface Sharing<Item> {
  workers: Workers;
  job: Job;
  step: string;
  /** An item's part in the progress. */
  costOf?: (item: Item) => number;
}

/** Works through the items, as many at a time as there are threads. The costliest go first, so that all end together. */
export async function shareOut<Item>(
  items: Item[],
  { workers, job, step, costOf = () => 1 }: Sharing<Item>,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const total = items.reduce((sum, item) => sum + costOf(item), 0);
  const queue = items.toSorted((a, b) => costOf(a) - costOf(b));
  let done = 0;
  const lane = async (): Promise<void> => {
    for (let item = queue.pop(); item !== undefined; item = queue.pop()) {
      job.progress?.({ step, done, total });
      await work(item);
      done += costOf(item);
    }
  };
  // After a failure, the other lanes take nothing more.
  await Promise.all(Array.from({ length: workers.size }, lane)).finally(() => (queue.length = 0));
}
