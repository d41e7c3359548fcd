import { InvalidArgumentError, Option, type Command } from 'commander';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { UserError } from '../core/errors';
import type { ExportOptions } from '../study/labels/export/export';
import { EXPORT_FORMATS, type FormatInfo } from '../study/labels/export/formats';
import type { ImportOptions } from '../study/labels/import/import';
import type { LabelOptions } from '../study/labels/label';
import { describeImport } from '../study/team/summaries';
import { print, studyCommand, terminalJob, warn, type StudyOptions } from './command';
import { addTeamCommands, open, targetOption } from './team';

export function addLabelCommands(program: Command): void {
  verdictCommand(program, 'label', "save a reviewer's verdict on a chart: case, non-case or unsure");
  verdictCommand(program, 'rule', "save an adjudicator's ruling, which settles a chart and keeps the verdicts");

  studyCommand(program, 'import-labels <file>', 'import labels from a table, a Label Studio export or a brat folder')
    .option('--reviewer <name>', 'whose labels they are, unless the file says so')
    .option('--from <name>', "take only this one of the file's reviewers")
    .option('--map <label=meaning>', "what one of the file's labels means, such as Bleed=case (repeatable)", mapping)
    .option('--skip-problems', 'import what is sound, and list the rest')
    .addOption(targetOption())
    .action(async (path: string, options: StudyOptions & Omit<ImportOptions, 'path'>) => {
      const { importLabels } = await import('../study/labels/import/import');
      const result = await importLabels(await open(options), { ...options, path }, terminalJob());
      result.skipped.forEach((message) => warn(message));
      print(options, result, () => describeImport(result));
    });

  const formats = new Option('--format <format>', 'what to write').choices(Object.keys(EXPORT_FORMATS));
  exportCommand(program, 'export', 'export labels, without note text or comments unless they are needed or asked for')
    .addOption(formats.makeOptionMandatory())
    .option('--name <name>', 'with --format gold: a frozen gold standard')
    .addOption(targetOption())
    .action(runExport);
  exportCommand(program, 'audit', 'export every answer, change and undo as CSV').action((options: ExportFlags) =>
    runExport({ ...options, format: 'audit' }),
  );

  addTeamCommands(program);
}

function verdictCommand(program: Command, name: 'label' | 'rule', description: string): void {
  studyCommand(program, `${name} <patient> <verdict>`, description)
    .requiredOption('--reviewer <name>', 'who decided')
    .option('--comment <text>', 'a comment to keep with it')
    .addOption(targetOption())
    .action(async (patient: string, verdict: string, options: StudyOptions & LabelOptions) => {
      const { labelChart } = await import('../study/labels/label');
      const saved = await labelChart(await open(options), { ...options, patient, verdict, ruling: name === 'rule' });
      print(options, saved, () => `Saved ${saved.reviewer}'s ${saved.kind} on ${saved.patient}: ${saved.verdict}.`);
    });
}

function mapping(pair: string, earlier: Record<string, string> = {}): Record<string, string> {
  const at = pair.lastIndexOf('=');
  if (at < 1) throw new InvalidArgumentError('Write it as LABEL=MEANING.');
  return { ...earlier, [pair.slice(0, at)]: pair.slice(at + 1) };
}

type ExportFlags = StudyOptions & ExportOptions & { out?: string };

function exportCommand(program: Command, name: string, description: string): Command {
  return studyCommand(program, name, description)
    .option('--out <path>', 'the file or folder to write, in place of standard output')
    .option('--with-text', 'include comments, typed answers and the words that marks quote');
}

async function runExport(options: ExportFlags): Promise<void> {
  const { exportLabels, prepareExport } = await import('../study/labels/export/export');
  const [study, { format, out }] = [await open(options), options];
  if (out !== undefined) {
    const result = await exportLabels(study, { ...options, out }, terminalJob());
    result.warnings.forEach((message) => warn(message));
    return print(options, { format, ...result }, () => `Wrote ${result.path}`);
  }
  if (!(EXPORT_FORMATS[format] as FormatInfo).extension)
    throw new UserError(`The format ${format} is a folder. Name it with --out.`);
  if (format === 'sqlite' && (options.json || process.stdout.isTTY))
    throw new UserError('Name the database with --out.');
  const { content, warnings } = await prepareExport(study, options, terminalJob());
  const chunks = 'chunks' in content ? content.chunks : [];
  if (options.json && format !== 'label-studio')
    print(options, { format, text: await text(Readable.from(chunks)), warnings }, () => '');
  else await pipeline(chunks, process.stdout, { end: false });
  warnings.forEach((message) => warn(message));
}
