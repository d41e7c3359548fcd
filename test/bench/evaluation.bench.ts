import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { population, sampleCoverage, testSetCoverage } from '../core/stats/simulation';
import { CLI, cliJson } from '../support/cli';
import { benchDir, measure } from './measure';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);

export default function evaluationBench() {
  time();
  coverage();
}

function time() {
  const charts = Math.round(2268 * SCALE);
  const study = join(benchDir('evaluation'), 'study');
  rmSync(study, { recursive: true, force: true });
  // With the analysis cached, the length of a chart plays no part.
  cliJson('demo', study, '--patients', `${charts}`, '--notes', '10', '--no-labels');
  cliJson('evaluate', '--study', study);
  cliJson('import-labels', join(study, 'truth.csv'), '--study', study, '--reviewer', 'truth');
  for (const [what, target] of [
    ['Training and evaluating', 'under 10 s'],
    ['Evaluating alone', 'about 2 s'],
  ]) {
    const { seconds, cpuSeconds, megabytes } = measure(process.execPath, [CLI, 'evaluate', '--study', study]);
    const cost = `${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} CPU s, ${megabytes.toFixed(0)} MB`;
    console.log(`${what}, ${charts} simulated labelled charts: ${cost} (target: ${target})`);
  }
}

function coverage() {
  const runs = Math.round(4000 * SCALE);
  const show = (what: string, shares: Record<string, number>) => {
    const figures = Object.entries(shares).map(([name, share]) => `${name} ${(100 * share).toFixed(1)}`);
    console.log(`  ${what}: ${figures.join(', ')}`);
  };
  console.log(`Coverage of 95% intervals in ${runs} simulated runs each (target: 93 to 97%)`);
  for (const charts of [60, 200, 756]) show(`test set of ${charts}`, testSetCoverage(charts, runs));
  for (const missed of [0.02, 0.003]) {
    const patients = population(missed);
    for (const design of ['stratified', 'random']) {
      for (const waves of [[100], [100, 200]]) {
        const what = `${design} sample of ${waves.join(' + ')}, ${100 * missed}% cases at score 0`;
        show(what, sampleCoverage(patients, design, waves, runs));
      }
    }
  }
}
