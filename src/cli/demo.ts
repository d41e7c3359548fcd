import type { Command } from 'commander';

export function addDemoCommands(program: Command): void {
  void program;
}
