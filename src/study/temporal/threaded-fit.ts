import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import type { Job } from '../../core/job';
import { TREES, type ForestOptions } from '../../core/learn/forest/forest';
import { Grower } from '../../core/learn/forest/grower';
import { sharedIntegers, trainingSetOf, type TrainingSet } from '../../core/learn/forest/training-set';
import type { Forest, Tree } from '../../core/learn/forest/tree';
import type { Matrix } from '../../core/learn/matrix';
import { Workers } from '../workers/workers';

/** A forest that several threads grow together. Each takes the next tree's number from the shared `counter`. */
interface SharedFit {
  set: TrainingSet;
  seed: number;
  trees: number;
  counter: Int32Array;
}

/** How long a thread grows trees before it looks at its messages. */
const TURN_MS = 10;
/** Rows and cells, times trees. A smaller fit is over before another thread has warmed up. */
const WORTH_A_THREAD = 5e6;

/** The same forest as `fitForest` gives, grown by this thread and `threads - 1` others. */
export async function fitForestOnThreads(
  matrix: Matrix,
  labels: ArrayLike<number>,
  { seed, trees = TREES, threads = availableParallelism() }: ForestOptions & { threads?: number },
  job: Job = {},
): Promise<Forest> {
  const isLarge = (matrix.rows + matrix.value.length) * trees >= WORTH_A_THREAD;
  const others = isLarge ? Math.min(threads, availableParallelism()) - 1 : 0;
  const workers = others > 0 ? new Workers(others) : undefined;
  const grown = new Array<Tree>(trees);
  let missing = trees;
  try {
    // The forest is done when its trees are in: it does not wait for threads that are still starting.
    await new Promise<void>((resolve, reject) => {
      const gather = (share: Map<number, Tree>): void => {
        for (const [number, tree] of share) grown[number] = tree;
        if ((missing -= share.size) === 0) resolve();
      };
      // The threads start up while this one sorts the columns.
      for (let i = 0; i < others; i++) workers?.run('temporal', 'start', undefined).catch(reject);
      const fit: SharedFit = { set: trainingSetOf(matrix, labels), seed, trees, counter: sharedIntegers(1) };
      for (let i = 0; i < others; i++) workers?.run('temporal', 'growTrees', fit).then(gather, reject);
      growTrees(fit, job).then(gather, reject);
    });
  } finally {
    await workers?.close();
  }
  return { seed, rows: matrix.rows, columns: matrix.columns, trees: grown };
}

/** Grows trees until none is left to take, and gives them by number. */
export async function growTrees({ set, seed, trees, counter }: SharedFit, job: Job): Promise<Map<number, Tree>> {
  const grower = new Grower(set);
  const grown = new Map<number, Tree>();
  let turnEnds = Date.now() + TURN_MS;
  for (let number; (number = Atomics.add(counter, 0, 1)) < trees;) {
    grown.set(number, grower.grow(seed, number));
    if (Date.now() < turnEnds) continue;
    job.progress?.({ step: 'Growing trees', done: number, total: trees });
    await setImmediate();
    job.signal?.throwIfAborted();
    turnEnds = Date.now() + TURN_MS;
  }
  return grown;
}
