import type { Command } from 'commander';

export function addCohortCommands(program: Command): void {
  void program;
}
