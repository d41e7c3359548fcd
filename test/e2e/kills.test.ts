import { buildSync } from 'esbuild';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/core/random';
import { readLabels } from '../../src/study/labels/store';
import { openStudy } from '../../src/study/study';
import { CLI, cliJson } from '../support/cli';
import { label, studyOf } from '../support/labels';
import { scratch } from '../support/scratch';

const KILLS = { labelling: 120, import: 40, training: 40 };
const SLOW = { timeout: 600_000 };
const random = seededRandom('kills');

function labeller(): string {
  const outfile = join(scratch(), 'labeller.cjs');
  const define = { DIST_DIR: JSON.stringify(resolve('dist')) };
  buildSync({
    entryPoints: [join(__dirname, 'fixtures/labeller.ts')],
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    outfile,
    define,
  });
  return outfile;
}

/** Runs Node, and kills it `ms` after it starts, or after it has printed so many `lines`. */
async function run(args: string[], kill?: { ms: number; lines?: number }) {
  const child = spawn(process.execPath, args);
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) child[stream].on('data', (data) => (output[stream] += data));
  const lines = () => output.stdout.split('\n').slice(0, -1);
  let timer: NodeJS.Timeout | undefined;
  const arm = () => {
    if (kill && lines().length >= (kill.lines ?? 0)) timer ??= setTimeout(() => child.kill('SIGKILL'), kill.ms);
  };
  child.on('spawn', arm).stdout.on('data', arm);
  const [status, signal] = await once(child, 'close');
  expect(status ?? 0, output.stderr).toBe(0);
  return { killed: signal === 'SIGKILL', lines: lines() };
}

async function savedIds(dir: string) {
  const { events, problems } = await readLabels(await openStudy(dir));
  expect(problems).toEqual([]);
  return new Set(events.filter(({ kind }) => kind !== 'draft').map(({ id }) => id));
}

/** Kills a sub-command `kills` times, mostly in the second half of its run, where it writes. */
async function killRepeatedly(kills: number, command: (round: number) => string[], check: () => unknown) {
  let [round, span] = [0, 0];
  for (let killed = 0; killed < kills;) {
    const start = performance.now();
    const result = await run([CLI, ...command(round++)], span ? { ms: span * (0.4 + 0.6 * random()) } : undefined);
    if (result.killed) killed++;
    else span = performance.now() - start;
    await check();
  }
}

function demo(): string {
  const dir = join(scratch(), 'study');
  cliJson('demo', dir, '--patients', '80', '--notes', '4', '--no-labels');
  cliJson('import-labels', join(dir, 'truth.csv'), '--study', dir, '--reviewer', 'simulated');
  return dir;
}

test('two windows and the command line, writing at once, lose nothing', SLOW, async () => {
  const [dir, script] = [demo(), labeller()];
  const before = (await savedIds(dir)).size;
  const typed = [1, 2, 3, 4].map((n) => [CLI, 'label', `SIM-000${n}`, 'case', '--reviewer', 'ANN', '--study', dir]);
  await Promise.all([[script, dir, '200'], [script, dir, '200'], ...typed].map((args) => run(args)));
  expect((await savedIds(dir)).size).toBe(before + 404);
});

test(
  `${KILLS.labelling} kills while two windows label lose no saved label, and leave nothing to mend`,
  SLOW,
  async () => {
    const [dir, script] = [scratch(), labeller()];
    const window = () => run([script, dir, 'Infinity'], { ms: 30 * random(), lines: 2 + Math.floor(6 * random()) });
    const reported: string[] = [];
    let locksLeft = 0;
    for (let kills = 0; kills < KILLS.labelling; kills += 2) {
      for (const { lines } of await Promise.all([window(), window()])) reported.push(...lines);
      if (existsSync(join(dir, 'labels/.ann.sqlite.lock'))) locksLeft++;
      const saved = await savedIds(dir);
      expect(reported.filter((id) => !saved.has(id))).toEqual([]);
    }
    await run([script, dir, '1']);
    // Otherwise no kill fell within a write, and the test showed nothing.
    expect(locksLeft).toBeGreaterThan(0);
    expect(readdirSync(join(dir, 'labels'))).toEqual(['ann.sqlite', 'drafts']);
  },
);

test(`${KILLS.import} kills while importing leave the labels and every chart whole`, SLOW, async () => {
  const study = await studyOf(['N1']);
  await label(study, 'ann', 'N1', 'case');
  const [dir, notes] = [study.dir, join(scratch(), 'notes.csv')];
  const labels = await savedIds(dir);
  const command = (round: number) => {
    const rows = Array.from({ length: 150 }, (_, n) => `N${n},n${n},Melena on clopidogrel (${round}).,2019-03-04`);
    writeFileSync(notes, ['patient_id,text_id,text,text_date', ...rows].join('\n'));
    return ['import', notes, '--study', dir];
  };
  await killRepeatedly(KILLS.import, command, async () => {
    expect(await savedIds(dir)).toEqual(labels);
    const charts = readdirSync(join(dir, 'charts')).filter((name) => name.endsWith('.json'));
    expect(charts.map((name) => JSON.parse(readFileSync(join(dir, 'charts', name), 'utf8')).format)).toEqual(
      Array(150).fill(1),
    );
  });
  cliJson(...command(-1));
  expect(cliJson('score', '--study', dir)).toHaveLength(150);
});

test(`${KILLS.training} kills while training leave the labels whole and a model that works`, SLOW, async () => {
  const dir = demo();
  const labels = await savedIds(dir);
  const command = (seed: number) => {
    const settings = JSON.parse(readFileSync(join(dir, 'study.json'), 'utf8'));
    writeFileSync(join(dir, 'study.json'), JSON.stringify({ ...settings, seed: 1 + (seed % 2) }));
    return ['train', '--study', dir];
  };
  await killRepeatedly(KILLS.training, command, async () => expect(await savedIds(dir)).toEqual(labels));
  cliJson(...command(0));
  expect(cliJson('score', '--study', dir)[0].probabilities.svm).toBeTypeOf('number');
});

test('a write that the system cuts short leaves the label file as it was', async () => {
  const dir = demo();
  const before = await savedIds(dir);
  const args = [process.execPath, CLI, 'label', 'SIM-0001', 'unsure', '--reviewer', 'simulated', '--study', dir];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8 && exec "$@"', 'sh', ...args], { encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('simulated.sqlite could not be written')]);
  expect(await savedIds(dir)).toEqual(before);
  expect(readdirSync(join(dir, 'labels'))).toEqual(['simulated.sqlite']);
});
