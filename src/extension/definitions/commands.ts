import * as vscode from 'vscode';
import { cleanPhrase, meaningsOf, type Meaning, type TermChange } from '../../core/definition/term-change';
import { messageOf, UserError } from '../../core/errors';
import { capitalise } from '../../core/words';
import { acceptTerm, describePreview, previewTerm } from '../../study/definitions/terms';
import type { Commands, Host } from '../host';
import { plain } from '../messages';
import { choose } from '../team/ask';

const KINDS: Record<Meaning['kind'], string> = {
  event: 'the event, of no particular kind',
  concept: 'a kind of the event',
  drug: 'the drug',
  'other-cause': 'another cause',
  'other-drug': 'another drug',
};

export function definitionCommands(host: Host): Commands {
  return {
    'chartlight.addTerm': () => addTerm(host),
    'chartlight.excludePhrase': () => excludePhrase(host),
  };
}

async function addTerm(host: Host): Promise<void> {
  const { definition } = await host.study();
  const phrase = await askPhrase(host, 'Add This Term for Every Chart');
  if (phrase === undefined) return;
  const meaning = await choose(
    plain(`What does "${phrase}" mean?`),
    'Type to search',
    meaningsOf(definition).map((value) => ({
      label: plain(capitalise(value.name)),
      description: KINDS[value.kind],
      value,
    })),
  );
  await offer(host, { phrase, meaning }, `Read "${phrase}" as ${meaning.name} in every chart?`, 'Add Term');
}

async function excludePhrase(host: Host): Promise<void> {
  const phrase = await askPhrase(host, 'Exclude This Phrase in Every Chart');
  if (phrase !== undefined) await offer(host, { phrase }, `Exclude "${phrase}" in every chart?`, 'Exclude Phrase');
}

async function askPhrase(host: Host, title: string): Promise<string | undefined> {
  const { timeline, selection } = host.activeChart() ?? {};
  const note = selection && timeline?.events[selection.event];
  const selected =
    selection && note?.kind === 'note'
      ? note.text.slice(selection.start, selection.end).replace(/\s+/g, ' ').trim()
      : '';
  if (!selected) throw new UserError('Select a few words in a note first.');
  const typed = await vscode.window.showInputBox({
    title,
    value: selected,
    prompt: 'These words are kept with the study’s settings, so leave out names and dates.',
    validateInput: problemWith,
  });
  return typed === undefined ? undefined : cleanPhrase(typed);
}

function problemWith(words: string): string | undefined {
  try {
    cleanPhrase(words);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

/** Shows how many charts the change touches, and makes it only if the reviewer then agrees. */
async function offer(host: Host, change: TermChange, question: string, button: string): Promise<void> {
  const study = await host.study();
  const preview = await host.withProgress('Counting the charts that change', (job) => previewTerm(study, change, job));
  const detail = `${describePreview(preview).join('\n')}\n\nIt applies to everyone in this study. No verdict is changed.`;
  if (!(await vscode.window.showInformationMessage(plain(question), { modal: true, detail }, button))) return;
  await acceptTerm(study, change);
  await host.reload();
}
