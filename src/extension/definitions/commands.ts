import * as vscode from 'vscode';
import { cleanPhrase, meaningsOf, type Meaning, type TermChange } from '../../core/definition/term-change';
import { UserError } from '../../core/errors';
import { capitalise } from '../../core/words';
import { inWorker } from '../../study/workers/workers';
import type { Commands, Host } from '../host';
import { plain } from '../messages';
import { askFor, choose } from '../ask';

function describe({ kind }: Meaning, event: string): string {
  return {
    event: 'of any kind',
    concept: `a kind of ${event}`,
    drug: 'the drug under study',
    'other-cause': `another cause of ${event}`,
    'other-drug': 'another drug',
  }[kind];
}

export function definitionCommands(host: Host): Commands {
  return {
    'chartlight.addTerm': () => addTerm(host),
    'chartlight.excludePhrase': () => excludePhrase(host),
  };
}

async function addTerm(host: Host): Promise<void> {
  const { definition } = await host.study();
  const phrase = await askPhrase(host, 'Add This Term for Every Chart');

  const meaning = await choose(
    `What does "${phrase}" mean?`,
    'Type to search',
    meaningsOf(definition).map((value) => ({
      label: capitalise(value.name),
      description: describe(value, definition.event.name),
      value,
    })),
  );
  await offer(host, { phrase, meaning }, `Read "${phrase}" as ${meaning.name} in every chart?`, 'Add Term');
}

async function excludePhrase(host: Host): Promise<void> {
  const phrase = await askPhrase(host, 'Exclude This Phrase in Every Chart');
  await offer(host, { phrase }, `Exclude "${phrase}" in every chart?`, 'Exclude Phrase');
}

async function askPhrase(host: Host, title: string): Promise<string> {
  const { timeline, selection } = host.activeChart() ?? {};
  const note = selection && timeline?.events[selection.event];
  const selected =
    selection && note?.kind === 'note'
      ? note.text.slice(selection.start, selection.end).replace(/\s+/g, ' ').trim()
      : '';
  if (!selected) throw new UserError('Select a few words in a note first.');
  return askFor(
    title,
    'These words are kept with the study’s settings, so leave out names and dates.',
    selected,
    cleanPhrase,
  );
}

/** Shows how many charts the change touches, and makes it only if the reviewer then agrees. */
async function offer(host: Host, change: TermChange, question: string, button: string): Promise<void> {
  const study = await host.study();
  const preview = await host.withProgress('Counting the charts that change', (job) =>
    inWorker('definitions', 'preview', { study, change }, job),
  );
  const detail = `${preview.join('\n')}\n\nIt applies to everyone in this study. No verdict is changed.`;
  if (!(await vscode.window.showInformationMessage(plain(question), { modal: true, detail }, button))) return;
  await inWorker('definitions', 'accept', { study, change });
  await host.reload();
}
