import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** A folder for one benchmark's inputs, kept between runs. */
export function benchDir(name: string): string {
  const dir = resolve('.local/bench', name);
  mkdirSync(dir, { recursive: true });
  return dir;
}

/** A program of the conda-forge environment that holds the peers, which is made on first use. */
export function peer(program: 'python' | 'Rscript'): string {
  const prefix = process.env.CHARTLIGHT_PEERS ?? resolve('.local/peers');
  if (!existsSync(prefix)) {
    const packages = ['python=3.12', 'scikit-learn', 'scipy', 'statsmodels', 'spacy', 'r-ranger', 'r-matrix'];
    const made = spawnSync('micromamba', ['create', '-y', '-p', prefix, '-c', 'conda-forge', ...packages], {
      stdio: 'inherit',
    });
    if (made.status !== 0)
      throw new Error('The peers need micromamba, or CHARTLIGHT_PEERS set to an environment that has them.');
  }
  return join(prefix, 'bin', program);
}

/** Runs a whole process under GNU time. */
export function measure(command: string, args: string[], { keepOutput = true, env = {} } = {}) {
  const log = join(benchDir('time'), `${process.pid}`);
  const run = spawnSync('/usr/bin/time', ['-o', log, '-f', '%e %U %S %M', command, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    env: { ...process.env, ...env },
    stdio: ['ignore', keepOutput ? 'pipe' : 'ignore', 'inherit'],
  });
  if (run.status !== 0) throw run.error ?? new Error(`${command} ${args.join(' ')} failed`);
  const [seconds, user, system, kilobytes] = readFileSync(log, 'utf8').split(' ').map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: kilobytes / 1024, stdout: run.stdout };
}

export const median = (values: number[]) => percentile(values, 0.5);
export const percentile = (values: number[], p: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(p * values.length) - 1];

/** `BENCH_SCALE=0.1` runs on a tenth of the data. */
export const SCALE = Number(process.env.BENCH_SCALE ?? 1);
