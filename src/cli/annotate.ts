import type { Command } from 'commander';
import { pipeline } from 'node:stream/promises';
import { setFlagsFromString } from 'node:v8';
import { subCommand, terminalJob } from './command';

const EXAMPLE = `
Each line of input is {"id", "text"}. With "targets": [{"start", "end", "concept"}], those spans
replace the dictionary. The output is always JSON Lines, in the order of the input.

Example:
  echo '{"id": "n1", "text": "No melena on Plavix."}' | chartlight annotate`;

export function addAnnotateCommands(program: Command): void {
  subCommand(program, 'annotate [file]', 'find mentions and evidence in notes, from a file or standard input')
    .option('--definition <id-or-path>', 'the drug and event to look for', 'clopidogrel-bleeding')
    .addHelpText('after', EXAMPLE)
    .action(async (file: string | undefined, { definition }: { definition: string }) => {
      // Over a run of seconds, inlining the reader's larger functions costs more compile time than it saves.
      setFlagsFromString('--max-inlined-bytecode-size=60');
      const { annotate } = await import('../study/annotate/annotate');
      const input = file === undefined || file === '-' ? process.stdin : file;
      await pipeline(annotate({ input, definition }, terminalJob()), process.stdout, { end: false });
    });
}
