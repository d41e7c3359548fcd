import type { Command } from 'commander';

export function addLabelCommands(program: Command): void {
  void program;
}
