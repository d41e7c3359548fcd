import { Option, type Command } from 'commander';
import { count, table } from '../core/words';
import type { ComparisonOptions, ComparisonOutcome } from '../study/temporal/compare-strategies';
import type { FeatureOptions } from '../study/temporal/export-features';
import { print, studyCommand, terminalJob, warn, wholeNumber, type StudyOptions } from './command';

export function addTemporalCommands(program: Command): void {
  withSelection(studyCommand(program, 'temporal', 'compare ways of detecting ADEs from the timing of events'), {
    bags: 'all',
    days: '1 to 7, 14, 21, 30, 60 and 90',
  })
    .option('--threads <n>', 'threads to use (default: one for each core)', wholeNumber(1))
    .action(async (options: StudyOptions & ComparisonOptions) => {
      const { openStudy } = await import('../study/study');
      const { compareStrategies } = await import('../study/temporal/compare-strategies');
      const outcome = await compareStrategies(await openStudy(options.study), options, terminalJob());
      print(options, outcome, () => describe(outcome));
    });

  withSelection(studyCommand(program, 'features', 'export the feature matrices of ADE data sets'), {
    bags: 'weighted',
    days: '90',
  })
    .addOption(new Option('--format <format>', 'the kind of file').choices(['svmlight', 'csv']).default('svmlight'))
    .option('--filter', 'leave out features that under 1% of the patients have')
    .action(async (options: StudyOptions & FeatureOptions) => {
      const { openStudy } = await import('../study/study');
      const { exportFeatures } = await import('../study/temporal/export-features');
      const files = await exportFeatures(await openStudy(options.study), options, terminalJob());
      print(options, { files }, () =>
        files.map(({ path, rows, columns }) => `${path}: ${count(rows, 'patient')}, ${count(columns, 'feature')}`),
      );
    });

  studyCommand(program, 'uncoded', 'list possibly uncoded ADEs, the most likely first')
    .option('--top <n>', 'how many to list', wholeNumber(1), 50)
    .action(async (options: StudyOptions & { top: number }) => {
      const { openStudy } = await import('../study/study');
      const { readAdeModels } = await import('../study/temporal/ade-models');
      const { uncoded, message } = await readAdeModels(await openStudy(options.study));
      if (message) warn(message);
      const top = uncoded.slice(0, options.top);
      const rows = top.map(({ patient, probability, code, name }) => [patient, probability.toFixed(2), code, name]);
      print(options, top, () =>
        rows.length
          ? table([['Patient', 'Probability', 'Code', 'ADE'], ...rows])
          : 'No ADE code has a model. "chartlight train" makes one for each code with enough patients.',
      );
    });
}

function withSelection(command: Command, defaults: { bags: string; days: string }): Command {
  const list = (text: string): string[] => text.match(/[^\s,;]+/g) ?? [text];
  return command
    .option('--codes <list>', "ICD-10 codes, such as G44.4,T78.2 (default: the study's, or the paper's 14)", list)
    .option('--bags <list>', `of events, binned, weighted, decay and notes (default: ${defaults.bags})`, list)
    .option('--days <list>', `days of history (default: ${defaults.days})`, (text) => list(text).map(wholeNumber(1)));
}

function describe({ dataSets, results, bags, days, remarks, report, simulated }: ComparisonOutcome): string[] {
  const longest = Math.max(...days);
  const rows = dataSets
    .filter(({ shortfall }) => !shortfall)
    .map(({ code, positives, negatives }) => {
      const trials = results.filter((result) => result.code === code && result.days === longest);
      return [code, positives, negatives, ...trials.map(({ auc }) => auc.toFixed(3))];
    });
  const heading = `AUC with ${count(longest, 'day')} of history${simulated ? ', on simulated charts' : ''}:`;
  return [
    ...(rows.length ? [heading, ...table([['Code', 'Positives', 'Negatives', ...bags], ...rows]), ''] : []),
    ...dataSets.flatMap(({ code, shortfall }) => (shortfall ? `${code} is too small to judge: it ${shortfall}.` : [])),
    ...remarks,
    `Report: ${report}`,
  ];
}
