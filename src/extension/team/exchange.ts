import { relative } from 'node:path';
import * as vscode from 'vscode';
import { checkReviewerName } from '../../core/labels/reviewer';
import { EXPORT_FORMATS, type ExportFormat, type FormatInfo } from '../../study/labels/export/formats';
import { freePath } from '../../study/labels/file-names';
import type { Study } from '../../study/study';
import { readAssignment } from '../../study/team/assignment';
import { describeMerge, describePacket } from '../../study/team/summaries';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { plain } from '../messages';
import { offerFile } from '../offer-file';
import { askFor, askForFiles, choose } from '../ask';

export async function exportLabels(host: Host): Promise<void> {
  const study = await host.study();
  const title = 'Export labels';
  const formats = Object.entries(EXPORT_FORMATS) as [ExportFormat, FormatInfo][];
  const [format, { extension, takesText }] = await choose(
    title,
    'What do you need?',
    formats.map(([id, info]) => ({
      label: info.title,
      description: `${info.description}${info.holdsNotes ? ', with the text of the notes' : ''}`,
      value: [id, info] as const,
    })),
  );
  const name = format === 'gold' ? await chooseGold(study) : undefined;
  const withText =
    takesText &&
    (await choose(title, "Include reviewers' comments?", [
      { label: 'Without comments', value: false },
      { label: 'With comments and quoted words', description: 'They may identify patients', value: true },
    ]));
  const options = {
    format,
    name,
    withText,
    out: await freePath(study, 'exports', name ?? (format === 'csv' ? 'verdicts' : format), extension),
  };
  const { path, warnings } = await host.withProgress('Exporting', (job) =>
    inWorker('labels', 'exportFile', { study, options }, job),
  );
  offerFile([`Saved as ${relative(study.dir, path)} in the study folder.`, ...warnings].join(' '), path);
}

async function chooseGold(study: Study): Promise<string | undefined> {
  const frozen = await inWorker('labels', 'listFrozen', study);
  const choices = frozen.map(({ name, frozenAt }) => ({
    label: name,
    description: `Frozen ${frozenAt.slice(0, 10)}`,
    value: name,
  }));
  return frozen.length
    ? choose<string | undefined>('Export labels', 'Which gold standard?', [
        { label: 'As it stands now', value: undefined },
        ...choices,
      ])
    : undefined;
}

export async function makePacket(host: Host): Promise<void> {
  const study = await host.study();
  const title = 'Make a packet';
  const team = (await readAssignment(study))?.reviewers ?? [];
  const member = await choose<string | undefined>(
    title,
    team.length ? 'Whose charts?' : "For a reviewer's packet, assign the charts first",
    [
      ...team.map((name) => ({ label: name, description: 'Their share of the charts', value: name })),
      {
        label: 'An adjudicator',
        description: 'The charts that wait for a ruling, with their answers',
        value: undefined,
      },
    ],
  );
  const reviewer = member ?? (await askFor(title, 'Who will adjudicate?', '', checkReviewerName));
  const options = { reviewer, disputes: member === undefined, out: await freePath(study, 'packets', reviewer) };
  const packet = await host.withProgress('Making the packet', (job) =>
    inWorker('labels', 'packet', { study, options }, job),
  );
  offerFile(describePacket({ ...packet, path: relative(study.dir, packet.path) }), packet.path);
}

export async function mergeLabels(host: Host): Promise<void> {
  const study = await host.study();
  const paths = await askForFiles({
    title: 'Choose the label files that came back',
    openLabel: 'Merge',
    canSelectMany: true,
    filters: { 'Label files': ['sqlite'] },
  });
  const merge = await host.withProgress('Merging', (job) =>
    inWorker('labels', 'merge', { study, options: { paths } }, job),
  );
  await host.reload();
  void vscode.window.showInformationMessage(plain(describeMerge(merge)));
}
