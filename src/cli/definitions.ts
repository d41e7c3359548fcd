import type { Command } from 'commander';
import { UserError } from '../core/errors';
import { count, table } from '../core/words';
import { print, studyCommand, subCommand, terminalJob, type OutputOptions, type StudyOptions } from './command';

interface TermOptions extends StudyOptions {
  as?: string;
  dryRun?: boolean;
}

export function addDefinitionCommands(program: Command): void {
  const group = program.command('definitions').description('list, show and add to definitions of a drug and an event');
  subCommand(group, 'list', 'list the shipped definitions').action(listShipped);
  subCommand(group, 'show [definition]', 'check a definition (an id or a file) and print it whole')
    .option('--study <dir>', "show this study's definition")
    .action(show);
  const changing = (usage: string, description: string): Command =>
    studyCommand(group, usage, description)
      .option('--dry-run', 'count the charts that change, and change nothing')
      .action(changeTerms);
  changing('add-term <term>', "add a term to the study's definition").requiredOption(
    '--as <name>',
    'the event, concept, drug or other cause that it stands for',
  );
  changing('exclude <phrase>', 'add a phrase inside which nothing is a mention');
  studyCommand(group, 'umls <MRCONSO.RRF>', "add UMLS concepts, from your own licensed copy, to the study's event")
    .requiredOption('--cuis <file>', 'a list of CUIs, each with a site if you like')
    .action(umls);
}

async function listShipped(options: OutputOptions): Promise<void> {
  const shipped = (await import('../study/definitions/shipped')).shippedDefinitions();
  print(options, shipped, () => table(shipped.map(({ id, title }) => [id, title])));
}

async function show(reference: string | undefined, options: Partial<StudyOptions>): Promise<void> {
  const { checkedDefinition, describeDefinition } = await import('../study/definitions/describe');
  const definition = await checkedDefinition(reference, options.study);
  print(options, definition, () => table(describeDefinition(definition)));
}

async function changeTerms(phrase: string, options: TermOptions): Promise<void> {
  const [{ openStudy }, { meaningsOf }, terms] = await Promise.all([
    import('../study/study'),
    import('../core/definition/term-change'),
    import('../study/definitions/terms'),
  ]);
  const study = await openStudy(options.study);
  const meanings = meaningsOf(study.definition);
  const meaning = meanings.find(({ name }) => name.toLowerCase() === options.as?.trim().toLowerCase());
  if (options.as !== undefined && !meaning) {
    throw new UserError(
      `The definition has nothing named "${options.as}". It has: ${meanings.map(({ name }) => name).join(', ')}.`,
    );
  }
  const preview = await terms.previewTerm(study, { phrase, meaning }, terminalJob());
  if (!options.dryRun) await terms.acceptTerm(study, { phrase, meaning });
  print(options, { ...preview, saved: !options.dryRun }, () => [
    ...terms.describePreview(preview),
    options.dryRun ? 'Nothing was saved.' : 'Saved in study.json.',
  ]);
}

async function umls(mrconso: string, options: StudyOptions & { cuis: string }): Promise<void> {
  const [{ openStudy }, { addUmls }] = await Promise.all([
    import('../study/study'),
    import('../study/definitions/umls'),
  ]);
  const result = await addUmls(await openStudy(options.study), { mrconso, cuis: options.cuis }, terminalJob());
  print(options, result, () => [
    `Added ${count(result.concepts, 'concept')} with ${count(result.terms, 'term')}.`,
    ...(result.missing.length > 0 ? [`Not found: ${result.missing.join(', ')}.`] : []),
  ]);
}
