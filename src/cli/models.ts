import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import { ENGINES, type Engine } from '../core/learn/learner';
import { table } from '../core/words';
import type { FitFileOptions } from '../study/models/fit-file';
import type { Study } from '../study/study';
import {
  print,
  studyCommand,
  subCommand,
  terminalJob,
  wholeNumber,
  type OutputOptions,
  type StudyOptions,
} from './command';

export function addModelCommands(program: Command): void {
  addTrain(program);
  addFit(program);
  const models = program.command('models').description("list, compare, go back to, export and import a study's models");
  addHistory(models);
  addSharing(models);
}

function addTrain(program: Command): void {
  studyCommand(program, 'train', "fit every method on the study's labels, leaving out the test set")
    .addOption(new Option('--engine <engine>', "the engine (default: the study's)").choices(ENGINES))
    .action(async (options: StudyOptions & { engine?: Engine }) => {
      const { train } = await import('../study/models/train');
      const { FIGURES_NOTE, methodRows, settingsRows } = await import('../study/models/tables');
      const report = await train(await studyOf(options), { engine: options.engine }, terminalJob());
      print(options, report, () => [
        ...report.messages,
        ...(report.model
          ? ['', ...table(methodRows(report.model)), '', FIGURES_NOTE, '', ...table(settingsRows(report.model))]
          : []),
      ]);
    });
}

function addFit(program: Command): void {
  subCommand(program, 'fit', 'fit a forest or an SVM to a svmlight file, and predict the rows of another')
    .addArgument(new Argument('<model>').choices(['forest', 'svm']))
    .argument('<train>', 'the svmlight file to fit')
    .requiredOption('--predict <test>', 'the svmlight file to predict')
    .addOption(new Option('--engine <engine>', 'the engine').choices(ENGINES).default('builtin'))
    .option('--seed <n>', 'the seed', wholeNumber(0), 1)
    .option('--threads <n>', 'forest: threads to grow trees on (default: one per core)', wholeNumber(1))
    .addOption(new Option('--kernel <kernel>', 'SVM: the kernel (default: rbf)').choices(['rbf', 'linear']))
    .option('--cost <c>', 'SVM: the cost of a mistake (default: 1)', positiveNumber)
    .option('--gamma <g>', 'SVM: the width of the RBF kernel (default: 1 / features)', positiveNumber)
    .option('--balanced', 'SVM: weigh each class inversely to its size')
    .option('--no-scale', 'SVM: do not give each feature unit variance first')
    .action(async (model: FitFileOptions['model'], training: string, options: OutputOptions & FitFileOptions) => {
      const { fitFile } = await import('../study/models/fit-file');
      // Only the built-in forest pauses to see a cancellation, so otherwise Ctrl+C is left to end the process.
      const job = model === 'forest' && options.engine === 'builtin' ? terminalJob() : {};
      const fit = await fitFile({ ...options, model, training }, job);
      print(options, fit, () => fit.probabilities.map((probability) => probability.toFixed(6)));
    });
}

function addHistory(models: Command): void {
  studyCommand(models, 'list', 'list the stored models, newest first').action(async (options: StudyOptions) => {
    const { listModels } = await import('../study/models/history');
    const { shortId } = await import('../study/models/tables');
    const listed = await listModels(await studyOf(options));
    const rows = listed.map(({ id, current, savedAt, description }) => [
      shortId(id),
      current ? 'in use' : '',
      savedAt ? new Date(savedAt).toLocaleString() : 'file missing',
      description,
    ]);
    print(options, listed, () => (rows.length ? table(rows) : 'This study has no model yet.'));
  });

  studyCommand(models, 'compare [id]', 'compare the model in use with the one before, or with another').action(
    async (id: string | undefined, options: StudyOptions) => {
      const { compareModels } = await import('../study/models/history');
      const { comparisonRows, FIGURES_NOTE } = await import('../study/models/tables');
      const comparison = await compareModels(await studyOf(options), { id }, terminalJob());
      print(options, comparison, () => [
        ...comparison.messages,
        '',
        ...table(comparisonRows(comparison)),
        '',
        FIGURES_NOTE,
      ]);
    },
  );

  studyCommand(models, 'use [id]', 'go back to the model before, or to another, until the next train')
    .alias('back')
    .action(async (id: string | undefined, options: StudyOptions) => {
      const { useModel } = await import('../study/models/history');
      const used = await useModel(await studyOf(options), { id });
      print(options, used, () => used.message);
    });
}

function addSharing(models: Command): void {
  studyCommand(models, 'export <file>', 'write the model in use for another study, without ids or labels')
    .option('--support-vectors', "include an RBF SVM, which holds some patients' feature values and their classes")
    .action(async (path: string, options: StudyOptions & { supportVectors?: boolean }) => {
      const { exportModel } = await import('../study/models/sharing');
      const exported = await exportModel(await studyOf(options), { path, supportVectors: options.supportVectors });
      print(options, exported, () => exported.message);
    });

  studyCommand(models, 'import <file>', "use another study's exported model for external scores").action(
    async (path: string, options: StudyOptions) => {
      const { importModel } = await import('../study/models/sharing');
      const imported = await importModel(await studyOf(options), { path });
      print(options, imported, () => imported.message);
    },
  );
}

async function studyOf(options: StudyOptions): Promise<Study> {
  return (await import('../study/study')).openStudy(options.study);
}

function positiveNumber(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value < Infinity)) throw new InvalidArgumentError('Give a number above 0.');
  return value;
}
