import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { simulateChart } from '../../../src/simulate/review/chart';
import { writeDemo } from '../../../src/study/demo/demo';
import { cli, cliJson } from '../../support/cli';
import { scratch } from '../../support/scratch';

const SMALL = { patients: 4, notes: 5 };
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('the default demo is flagged throughout, part labelled, and shows probabilities at once', () => {
  const dir = scratch();
  expect(cliJson('demo', dir)).toMatchObject({ patients: 150, labelled: 75, trained: true });
  expect(JSON.parse(read(dir, 'study.json'))).toMatchObject({ simulated: true });
  const truth = read(dir, 'truth.csv').trim().split('\n');
  expect([truth[0], truth.length]).toEqual(['patient,verdict', 151]);
  for (const file of readdirSync(join(dir, 'charts'))) expect(file).toMatch(/^[0-9a-f]{16}\.timeline\.json$/);

  const scores = cliJson('score', '--study', dir);
  expect(scores.filter(({ flagged, probabilities }) => flagged && probabilities.svm !== null)).toHaveLength(150);
  const labels = cli(['export', '--study', dir, '--format', 'csv']).stdout;
  expect(labels.match(/^SIM-\d+,Simulated reviewer,/gm)).toHaveLength(75);
});

test('threads write the same charts as the pure function gives', async () => {
  const dir = scratch();
  await writeDemo(dir, { patients: 520, notes: 1, seed: 3, labels: false });
  const written = readdirSync(join(dir, 'charts')).map((file) => read(dir, 'charts', file));
  expect(written).toHaveLength(520);
  expect(written).toContain(`${JSON.stringify(simulateChart({ seed: 3, index: 519, notes: 1 }).timeline)}\n`);
  expect(existsSync(join(dir, 'labels'))).toBe(false);
});

test.each(['charts/a.timeline.json', '.cache/a'])('a folder with %s is refused and left alone', async (file) => {
  const dir = scratch({ [file]: 'mine' });
  await expect(writeDemo(dir, SMALL)).rejects.toThrow('already holds other files');
  expect(readdirSync(dir, { recursive: true })).toHaveLength(2);
});

test('an untouched demo is replaced, and one that someone has labelled is not', async () => {
  const dir = scratch();
  await writeDemo(dir, SMALL);
  expect(await writeDemo(dir, { ...SMALL, patients: 3, seed: 2 })).toMatchObject({ trained: false });
  expect(readdirSync(join(dir, 'charts'))).toHaveLength(3);

  cliJson('label', 'SIM-0003', 'case', '--study', dir, '--reviewer', 'Nurse A');
  await expect(writeDemo(dir, SMALL)).rejects.toThrow("someone's work");
  expect(cli(['export', '--study', dir, '--format', 'csv']).stdout).toContain('SIM-0003,Nurse A,case');
});

test('a cancelled demo leaves no part of a study', async () => {
  const dir = scratch();
  const cancel = new AbortController();
  await expect(writeDemo(dir, SMALL, { signal: cancel.signal, progress: () => cancel.abort() })).rejects.toThrow();
  expect(readdirSync(dir)).toEqual(['.gitignore']);
});

test.each([
  [['--patients', '0'], 'whole number of 1 or more'],
  [['--patients', '2000000'], 'at most 1,000,000 charts'],
  [['--kind', 'temporal', '--notes', '5'], 'its size is fixed'],
])('demo %j is refused', (options, message) => {
  const dir = scratch();
  const { status, stderr } = cli(['demo', dir, ...options]);
  expect([status, readdirSync(dir)]).toEqual([1, []]);
  expect(stderr).toContain(message);
});
