import { Option, type Command } from 'commander';
import { count } from '../core/words';
import { DEMO_DEFAULTS, DEMO_KINDS, type DemoOptions } from '../study/demo/options';
import { print, subCommand, terminalJob, wholeNumber, type OutputOptions } from './command';

export function addDemoCommands(program: Command): void {
  const kinds = 'review: charts flagged for bleeding on clopidogrel; temporal: structured charts for 14 ADE codes';
  subCommand(program, 'demo <dir>', 'write a simulated study, with the truth behind it, into a new or empty folder')
    .addOption(new Option('--kind <kind>', kinds).choices(DEMO_KINDS).default('review'))
    .option('--patients <n>', `the number of charts (default: ${DEMO_DEFAULTS.patients})`, wholeNumber(1))
    .option('--notes <n>', `the mean number of notes per chart (default: ${DEMO_DEFAULTS.notes})`, wholeNumber(1))
    .option('--seed <n>', 'the same seed gives the same charts', wholeNumber(0), DEMO_DEFAULTS.seed)
    .option('--no-labels', 'leave out the simulated reviewer and the models trained on its labels')
    .action(async (dir: string, options: DemoOptions & OutputOptions) => {
      const { writeDemo } = await import('../study/demo/demo');
      const result = await writeDemo(dir, options, terminalJob());
      const { study, patients, notes, labelled, trained } = result;
      const outcome = trained ? 'and models are trained on those' : 'too few to train on';
      print(options, result, () => [
        `Wrote ${count(patients, 'simulated chart')}${notes ? ` with ${count(notes, 'note')}` : ''} to ${study}.`,
        ...(labelled ? [`A simulated reviewer labelled ${labelled}, ${outcome}. truth.csv has every verdict.`] : []),
      ]);
    });
}
