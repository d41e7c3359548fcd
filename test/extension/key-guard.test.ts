import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { KeyGuard } from '../../src/extension/review/key-guard';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The times of the presses that count. */
async function accepted(times: number[], keyAt: (time: number) => string = () => 'c') {
  const guard = new KeyGuard(Date.now, (ms) => new Promise((resolve) => setTimeout(resolve, ms)));
  const fresh: number[] = [];
  for (const time of times) setTimeout(async () => (await guard.isFresh(keyAt(time))) && fresh.push(time), time);
  await vi.runAllTimersAsync();
  return fresh;
}

const held = (delay: number, interval: number) => [0, ...Array.from({ length: 40 }, (_, i) => delay + i * interval)];

test.each([
  [250, 33],
  [500, 33],
  [660, 40],
  [1000, 33],
  [2000, 83],
  [500, 500],
])('a key held with a delay of %i ms and repeats every %i ms counts once', async (delay, interval) => {
  expect(await accepted(held(delay, interval))).toEqual([0]);
});

test('a double click counts once', async () => {
  expect(await accepted([0, 180])).toEqual([0]);
});

test('quick work counts every time', async () => {
  expect(await accepted([0, 900, 1800, 6000])).toEqual([0, 900, 1800, 6000]);
  expect(await accepted([0, 400], (time) => (time ? 'n' : 'c'))).toEqual([0, 400]);
});
