import * as vscode from 'vscode';
import type { Definition } from '../../core/definition/schema';
import { VERDICTS } from '../../core/labels/event';
import { checkReviewerName } from '../../core/labels/reviewer';
import { CONCEPTS, conceptName } from '../../core/labels/vocabulary';
import { capitalise } from '../../core/words';
import { describeImport } from '../../study/team/summaries';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { plain } from '../messages';
import { askFor, askForFiles, choose, confirm } from '../ask';
import type { TeamPage } from './page';

/** More unknown names than this suggest the wrong column or file, which the import's own message will show. */
const MOST_QUESTIONS = 20;

export async function importLabels(host: Host, page: TeamPage): Promise<void> {
  const study = await host.study();
  const title = 'Import labels';
  const folder = await choose(title, 'Where are the labels?', [
    { label: 'In a spreadsheet', description: 'CSV or Excel, with a patient and a verdict column', value: false },
    { label: 'In a Label Studio export', description: 'The format "JSON"', value: false },
    { label: 'In a brat folder', value: true },
  ]);
  const [path] = await askForFiles({ title, openLabel: 'Import', canSelectFolders: folder, canSelectFiles: !folder });
  const { reviewers: named, unknown } = await host.withProgress('Reading labels', (job) =>
    inWorker('labels', 'survey', { study, options: { path } }, job),
  );
  const map = await askForMeanings(unknown.length > MOST_QUESTIONS ? [] : unknown, study.definition);
  const reviewer =
    named.length > 1 ? undefined : await askFor(title, 'Whose labels are these?', named[0] ?? '', checkReviewerName);
  const run = async (skipProblems: boolean): Promise<void> => {
    const options = { path, reviewer, map, skipProblems };
    const result = await host.withProgress('Importing labels', (job) =>
      inWorker('labels', 'importFile', { study, options }, job),
    );
    await host.reload();
    if (result.skipped.length)
      await page.show('Imported labels', [describeImport(result), { heading: 'Left out' }, ...result.skipped]);
    else void vscode.window.showInformationMessage(plain(describeImport(result)));
  };
  await run(false).catch(async (error: Error) => {
    if (error.name !== 'PartlySound') throw error;
    const [summary, ...problems] = error.message.split('\n');
    await confirm(summary, problems.join('\n'), 'Import the Rest');
    await run(true);
  });
}

async function askForMeanings(names: string[], definition: Definition): Promise<Record<string, string>> {
  const choices = [
    { label: 'Leave it out', value: 'ignore' },
    ...VERDICTS.map((value) => ({ label: capitalise(value), description: 'A verdict on the chart', value })),
    { label: 'Evidence', description: 'Words cited for a verdict', value: 'evidence' },
    ...CONCEPTS.map((value) => ({
      label: conceptName(value, definition),
      description: 'Words that mention it',
      value,
    })),
  ];
  const map = new Map<string, string>();
  for (const name of names)
    map.set(name, await choose<string>(`The file has the label “${name}”`, 'What does it mean?', choices));
  return Object.fromEntries(map);
}
