import type { Command } from 'commander';

export function addDefinitionCommands(program: Command): void {
  void program;
}
