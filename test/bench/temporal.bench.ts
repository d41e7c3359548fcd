// The temporality paper's whole grid, and the ADE models, on the simulated cohort with the paper's sizes.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PAPER_BAGS, THRESHOLDS } from '../../src/core/detect/temporal/bags';
import { CLI } from '../support/cli';
import { benchDir, measure } from './measure';

/** A short, a middle and a long history, whose mean cost is near that of all twelve. */
const SLICE = [3, 7, 30];

export default function temporalBench() {
  const study = join(benchDir('temporal'), 'study');
  const run = (...args: string[]) => measure(process.execPath, [CLI, ...args], { keepOutput: false });
  if (!existsSync(study)) run('demo', study, '--kind', 'temporal');
  for (const folder of ['.cache', 'models']) rmSync(join(study, folder), { recursive: true, force: true });
  const show = (name: string, { seconds, cpuSeconds, megabytes }: ReturnType<typeof run>, target = '') =>
    console.log(
      `${name}: ${seconds.toFixed(1)} s, ${cpuSeconds.toFixed(1)} CPU s, ${megabytes.toFixed(0)} MB${target}`,
    );

  const days = Number(process.env.BENCH_SCALE ?? 1) < 1 ? SLICE : THRESHOLDS;
  const temporal = (...args: string[]) => run('temporal', '--study', study, '--days', days.join(), ...args);
  const grid = temporal('--bags', PAPER_BAGS.join());
  show(`The paper's bags at ${days.length} thresholds`, grid, ' (target for all 12: 900 s and 2,048 MB)');
  if (days === SLICE) {
    const estimate = (grid.cpuSeconds * THRESHOLDS.length) / SLICE.length / 2;
    console.log(`Estimate for all 12 on two cores: ${estimate.toFixed(0)} s`);
  } else show('Our further strategies, on top', temporal());
  show('Again, with everything done', temporal('--bags', PAPER_BAGS.join()));
  show('Training the 14 ADE models', run('train', '--study', study));
  show('Training again, with nothing changed', run('train', '--study', study));
}
