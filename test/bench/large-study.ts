import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { benchDir, measure, SCALE } from './measure';

/** A simulated study of the paper's size, made once: 2,268 charts of 460 notes, half of them labelled. */
export function largeStudy(): string {
  const patients = Math.round(2268 * SCALE);
  const dir = join(benchDir('large-study'), `${patients}`);
  if (!existsSync(join(dir, 'models'))) {
    rmSync(dir, { recursive: true, force: true });
    measure(process.execPath, [CLI, 'demo', dir, '--patients', `${patients}`, '--notes', '460']);
  }
  return dir;
}

export function forgetAnalysis(study: string): void {
  rmSync(join(study, '.cache'), { recursive: true, force: true });
}
