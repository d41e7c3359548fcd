import { InvalidArgumentError, type Command } from 'commander';
import type { Job } from '../core/job';
import { throttled } from '../study/workers/throttled';

export interface OutputOptions {
  json?: boolean;
}

export interface StudyOptions extends OutputOptions {
  study: string;
}

/** A sub-command with `--json`. Its action imports what it needs, so that the others start quickly. */
export function subCommand(program: Command, usage: string, description: string): Command {
  return program.command(usage).description(description).option('--json', 'print one JSON value');
}

export function studyCommand(program: Command, usage: string, description: string): Command {
  return subCommand(program, usage, description).requiredOption('--study <dir>', 'the study folder');
}

/** Prints `value` with `--json`, and otherwise the lines for people. */
export function print(options: OutputOptions, value: unknown, forPeople: () => string | string[]): void {
  clearProgress();
  process.stdout.write(`${options.json ? JSON.stringify(value) : [forPeople()].flat().join('\n')}\n`);
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`${message}\n`);
}

/** Shows progress on a terminal's standard error. Ctrl+C cancels the job, and a second one ends the process. */
export function terminalJob(): Job {
  const cancel = new AbortController();
  process.once('SIGINT', () => cancel.abort());
  if (!process.stderr.isTTY) return { signal: cancel.signal };
  const progress = throttled(({ step, done, total }) => {
    process.stderr.write(`\r\x1b[K${step}${total ? ` ${Math.floor((100 * done) / total)}%` : '…'}`);
  });
  return { signal: cancel.signal, progress };
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
}

/** Parses an option that is a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text) || Number(text) < least) {
      throw new InvalidArgumentError(`Give a whole number of ${least} or more.`);
    }
    return Number(text);
  };
}
