import type { Command } from 'commander';

export function addAnnotateCommands(program: Command): void {
  void program;
}
