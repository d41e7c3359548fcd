import workerpool from 'workerpool';
import { throttled } from './throttled';
import type { Job } from '../../core/job';
import { taskModules, type Area } from './tasks';

type Task = (input: unknown, job: Job) => unknown;
interface WorkerScope {
  worker: { addAbortListener(listener: () => Promise<void>): void };
}

/** How long a cancelled task has to tidy up before its thread is stopped. */
const TIDY_UP_MS = 2000;

/** Cancels the task under way, if any, and waits for it to end. */
let stop = (): Promise<void> => Promise.resolve();

async function run(this: WorkerScope, area: Area, name: string, input: unknown): Promise<unknown> {
  const cancel = new AbortController();
  const job: Job = { signal: cancel.signal, progress: throttled((progress) => workerpool.workerEmit(progress)) };
  const result = taskModules[area]().then((tasks) => (tasks as Record<string, Task>)[name](input, job));
  stop = async () => {
    cancel.abort();
    await result.catch(() => undefined);
  };
  this.worker.addAbortListener(stop);
  return result;
}

workerpool.worker({ run }, { abortListenerTimeout: TIDY_UP_MS, onTerminate: () => stop() });
