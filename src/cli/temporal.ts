import type { Command } from 'commander';

export function addTemporalCommands(program: Command): void {
  void program;
}
