import { InvalidArgumentError, Option, type Command } from 'commander';
import { UserError } from '../core/errors';
import type { SampleDesign } from '../core/labels/sample';
import { print, studyCommand, terminalJob, wholeNumber, type StudyOptions } from './command';

interface MarginOptions extends StudyOptions {
  margin?: number;
}

interface SampleOptions extends MarginOptions {
  draw?: number;
  wave?: number;
  design?: SampleDesign;
  flaggedOnly?: boolean;
}

const marginOption = (): Option =>
  new Option(
    '--margin <points>',
    "the wanted half-width of a sample's intervals, in percentage points (default: 5)",
  ).argParser((text) => {
    const points = Number(text.replace(/%$/, ''));
    if (points >= 0.5 && points <= 50) return points / 100;
    throw new InvalidArgumentError('Give percentage points from 0.5 to 50, such as 3 for ±3%.');
  });

export function addEvaluationCommands(program: Command): void {
  studyCommand(
    program,
    'evaluate',
    'measure every method on the test set, training first if needed, and write a report',
  )
    .addOption(marginOption())
    .action(async (options: MarginOptions) => {
      const { openStudy } = await import('../study/study');
      const { writeEvaluation } = await import('../study/evaluation/report');
      const { evaluationLines } = await import('./evaluation-lines');
      const study = await openStudy(options.study);
      const evaluation = await writeEvaluation(study, { train: true, margin: options.margin }, terminalJob());
      print(options, evaluation, () => [...evaluationLines(evaluation), '', `Report: ${evaluation.report}`]);
    });

  studyCommand(program, 'sample', 'draw a validation sample, or show its weighted PPV and sensitivity')
    .option('--draw <charts>', 'start a new sample of this many charts', wholeNumber(1))
    .addOption(
      new Option('--design <design>', 'how a new sample is drawn (default: stratified)').choices([
        'stratified',
        'random',
      ]),
    )
    .option('--flagged-only', 'leave unflagged patients out of a new sample')
    .addOption(
      new Option('--wave <charts>', 'add this many charts to the latest sample')
        .argParser(wholeNumber(1))
        .conflicts(['draw', 'design', 'flaggedOnly']),
    )
    .addOption(marginOption())
    .action(async (options: SampleOptions) => {
      const { openStudy } = await import('../study/study');
      const { samplePatients } = await import('../study/evaluation/samples');
      const { drawSample, drawWave, readSampleSummaries } = await import('../study/evaluation/validation');
      const { samplesLines } = await import('./evaluation-lines');
      const { draw, wave, design = 'stratified', flaggedOnly = false, margin } = options;
      if (!draw && (options.design || flaggedOnly))
        throw new UserError('Say how many charts to draw, such as --draw 100.');
      const study = await openStudy(options.study);
      if (draw) await drawSample(study, { charts: draw, design, flaggedOnly }, terminalJob());
      if (wave) await drawWave(study, wave);
      const { simulated } = study.settings;
      const samples = await readSampleSummaries(study, margin);
      print(options, { simulated, samples, patients: await samplePatients(study) }, () =>
        samplesLines(samples, simulated),
      );
    });
}
