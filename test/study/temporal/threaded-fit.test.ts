import { expect, test } from 'vitest';
import { fitForest } from '../../../src/core/learn/forest/forest';
import { fitForestOnThreads } from '../../../src/study/temporal/threaded-fit';
import { syntheticRows } from '../../support/synthetic-rows';

const { matrix, labels } = syntheticRows({ rows: 1500, columns: 100, density: 0.1, positives: 0.4 }, 1);
const bytesOf = ({ trees }) => Buffer.concat(trees.flatMap(Object.values).map(({ buffer }) => Buffer.from(buffer)));

test('a seed gives the same forest on any number of threads, and another seed another', async () => {
  const alone = bytesOf(fitForest(matrix, labels, { seed: 7 }));
  for (const threads of [1, 2]) {
    expect(bytesOf(await fitForestOnThreads(matrix, labels, { seed: 7, threads })).equals(alone)).toBe(true);
  }
  const firstTree = (seed) => fitForest(matrix, labels, { seed, trees: 1 }).trees[0];
  expect(firstTree(8)).not.toEqual(firstTree(7));
});

test('a fit can be cancelled', async () => {
  const cancel = new AbortController();
  const job = { signal: cancel.signal, progress: () => cancel.abort() };
  const fit = fitForestOnThreads(matrix, labels, { seed: 1, trees: 100_000, threads: 2 }, job);
  await expect(fit).rejects.toMatchObject({ name: 'AbortError' });
});
