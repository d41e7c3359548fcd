import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export const CLI = resolve('dist/cli.mjs');

/** Runs the built command line. */
export function cli(args: string[], input?: string) {
  return spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8', maxBuffer: 1 << 30 });
}

/** Runs a sub-command that must succeed, and returns what it prints with `--json`. */
export function cliJson(...args: string[]) {
  const { status, stdout, stderr } = cli([...args, '--json']);
  if (status !== 0) throw new Error(`chartlight ${args.join(' ')} failed: ${stderr}`);
  return JSON.parse(stdout);
}
