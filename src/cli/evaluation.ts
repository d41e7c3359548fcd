import type { Command } from 'commander';

export function addEvaluationCommands(program: Command): void {
  void program;
}
