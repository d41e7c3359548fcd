import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { VERDICTS } from '../../src/core/labels/event';
import { hash32 } from '../../src/core/random';
import { saveVerdict, saveVerdicts, type VerdictInput } from '../../src/study/labels/record';
import { readLabels } from '../../src/study/labels/store';
import { openStudy } from '../../src/study/study';
import { benchDir, measure, median, percentile } from './measure';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const [CHARTS, EVENTS] = [2268, 20_000].map((n) => Math.ceil(n * SCALE));
const REVIEWERS = 20;

function verdict(reviewer: string, n: number): VerdictInput {
  const draw = hash32(reviewer, n);
  const form = {
    comment: 'Melena began two days before admission.',
    answers: { episodes: [{ onset: '2019-03-02', barc: '2' }] },
  };
  const sitting = {
    picked: 'random',
    chartHash: '0123456789abcdef',
    scoresVisible: false,
    highlightsVisible: true,
    seconds: 41.5,
  } as const;
  return { reviewer, patient: `P${n % CHARTS}`, verdict: VERDICTS[draw % 3], ...sitting, ...(draw % 4 === 0 && form) };
}

export default async function () {
  Object.assign(globalThis, { DIST_DIR: resolve('dist') });
  const root = benchDir('labels');
  rmSync(root, { recursive: true });
  const [one, team, merged] = ['one', 'team', 'merged'].map((name) => join(root, name));
  mkdirSync(join(one, 'charts'), { recursive: true });
  for (let n = 0; n < CHARTS; n++) {
    writeFileSync(join(one, `charts/${n}.timeline.json`), JSON.stringify({ format: 1, patient: `P${n}`, events: [] }));
  }
  for (const copy of [team, merged]) cpSync(one, copy, { recursive: true });
  const run = (title: string, dir: string, ...args: string[]) => {
    const { seconds, cpuSeconds, megabytes } = measure(process.execPath, ['dist/cli.mjs', ...args, '--study', dir], {
      keepOutput: false,
    });
    console.log(`${title}: ${seconds.toFixed(2)} s, ${cpuSeconds.toFixed(2)} s of CPU, ${megabytes.toFixed(0)} MB`);
  };

  const study = await openStudy(one);
  await saveVerdicts(
    study,
    Array.from({ length: EVENTS }, (_, n) => verdict('ann', n)),
  );
  const times: number[] = [];
  for (let n = 0; n < 50; n++) {
    const start = performance.now();
    await saveVerdict(study, verdict('ann', n));
    times.push(performance.now() - start);
    await readLabels(study);
  }
  const [usual, slow] = [median(times), percentile(times, 0.95)].map(Math.round);
  console.log(
    `Saving a label among ${EVENTS} events: median ${usual} ms, 95th percentile ${slow} ms (target: under 100 ms)`,
  );
  run('  the same as a whole `label` process', one, 'label', 'P1', 'case', '--reviewer', 'ann');

  const returned = await openStudy(team);
  for (let r = 0; r < REVIEWERS; r++) {
    await saveVerdicts(
      returned,
      Array.from({ length: CHARTS }, (_, n) => verdict(`reviewer ${r}`, n)),
    );
  }
  run(`Merging ${REVIEWERS} files of ${CHARTS} labels, whole process (target: under 2 s)`, merged, 'merge', team);
  run('  merging them again', merged, 'merge', team);
  run('  agreement of every pair', merged, 'agreement');
  run('  CSV export', merged, 'export', '--format', 'csv');
  rmSync(root, { recursive: true });
}
