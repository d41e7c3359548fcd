import * as vscode from 'vscode';
import { sameReviewer } from '../../core/labels/state';
import { count } from '../../core/words';
import { contentHash } from '../../study/files';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { unattended } from '../messages';
import { choose } from '../ask';

/** Says so when the guideline is not the one that this window last saw, and verdicts rest on an earlier one. */
export function watchGuideline(host: Host): vscode.Disposable {
  const check = async (): Promise<void> => {
    const study = await host.study().catch(() => undefined);
    if (!study) return;
    const key = `guideline ${contentHash(study.dir)}`;
    if (host.context.workspaceState.get(key) === study.guidelineVersion) return;
    await host.context.workspaceState.update(key, study.guidelineVersion);
    const { length } = await inWorker('labels', 'earlierGuideline', study);
    if (!length) return;
    const message = `The guideline has changed since ${count(length, 'verdict was', 'verdicts were')} given.`;
    if (await vscode.window.showInformationMessage(message, 'List Them')) await listEarlierLabels(host);
  };
  return host.onDidChange(() => unattended(check));
}

export async function listEarlierLabels(host: Host): Promise<void> {
  const [study, reviewer] = [await host.study(), await host.reviewer()];
  const labels = await inWorker('labels', 'earlierGuideline', study);
  if (!labels.length)
    return void vscode.window.showInformationMessage('No verdict was given under an earlier guideline.');
  const own = (label: { reviewer: string }): boolean => sameReviewer(label.reviewer, reviewer);
  const choices = labels
    .toSorted((a, b) => Number(own(b)) - Number(own(a)))
    .map((label) => ({
      label: label.patient,
      description: `${own(label) ? 'Your' : `${label.reviewer}'s`} ${label.kind}, ${label.at.slice(0, 10)}`,
      value: label.patient,
    }));
  const question = 'Open a chart. It leaves this list when its reviewer gives the verdict again.';
  await host.openChart(await choose('Verdicts given under an earlier guideline', question, choices));
}
