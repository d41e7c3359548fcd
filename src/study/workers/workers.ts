import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import workerpool from 'workerpool';
import type { Job } from '../../core/job';
import type { Area, Tasks } from './tasks';

type Input<Task> = Task extends (input: infer I, job: Job) => unknown ? I : never;
type Output<Task> = Task extends (input: never, job: Job) => infer O ? Awaited<O> : never;

/** Threads that run the functions listed in `tasks.ts`. They start when first needed. */
export class Workers {
  private readonly pool: workerpool.Pool;

  constructor(readonly size: number = availableParallelism()) {
    this.pool = workerpool.pool(join(DIST_DIR, 'worker.mjs'), {
      maxWorkers: size,
      workerType: 'thread',
      workerTerminateTimeout: 2500,
    });
  }

  /** Rejects with the signal's reason when `job` is cancelled. An error keeps its `name`, `message` and `code`. */
  async run<A extends Area, Name extends keyof Tasks<A>>(
    area: A,
    name: Name,
    input: Input<Tasks<A>[Name]>,
    job: Job = {},
  ): Promise<Output<Tasks<A>[Name]>> {
    job.signal?.throwIfAborted();
    const task = this.pool.exec('run', [area, name, input], { on: job.progress });
    const cancel = (): void => void task.cancel();
    job.signal?.addEventListener('abort', cancel);
    try {
      return (await task) as Output<Tasks<A>[Name]>;
    } catch (error) {
      job.signal?.throwIfAborted();
      throw error;
    } finally {
      job.signal?.removeEventListener('abort', cancel);
    }
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }
}

export async function withWorkers<T>(size: number | undefined, use: (workers: Workers) => Promise<T>): Promise<T> {
  const workers = new Workers(size);
  try {
    return await use(workers);
  } finally {
    await workers.close();
  }
}

/** Runs one task on a thread of its own. */
export const inWorker: Workers['run'] = (area, name, input, job) =>
  withWorkers(1, (workers) => workers.run(area, name, input, job));
