import { dirname, relative } from 'node:path';
import * as vscode from 'vscode';
import { PAPER_BAGS } from '../../core/detect/temporal/bags';
import { count } from '../../core/words';
import { readText } from '../../study/files';
import type { Selection } from '../../study/temporal/selection';
import { inWorker } from '../../study/workers/workers';
import { choose, type Choice } from '../ask';
import type { Commands, Host } from '../host';

const SCOPES: Choice<Selection>[] = [
  {
    label: 'Quick look',
    detail: "The paper's three strategies, with 7 and 90 days of history",
    value: { bags: [...PAPER_BAGS], days: [7, 90] },
  },
  {
    label: 'The whole experiment',
    detail: 'Every strategy at 12 lengths of history. If you cancel, the next run goes on from there',
    value: {},
  },
];

const FORMATS: Choice<'csv' | 'svmlight'>[] = [
  { label: 'CSV', detail: 'For a spreadsheet, R or pandas', value: 'csv' },
  { label: 'svmlight', detail: 'Sparse, for scikit-learn, LibSVM and others', value: 'svmlight' },
];

export function temporalCommands(host: Host): Commands {
  return {
    'chartlight.temporal': () => compare(host),
    'chartlight.exportFeatures': () => exportFeatures(host),
  };
}

async function compare(host: Host): Promise<void> {
  const study = await host.study();
  const selection = await choose('Detect adverse drug events from timing', '', SCOPES);
  const { report } = await host.withProgress('Timing of events', (job) =>
    inWorker('temporal', 'compare', { study, ...selection }, job),
  );
  // The report runs no script and brings its own content security policy.
  const panel = vscode.window.createWebviewPanel('chartlight.temporal', 'Timing of events', vscode.ViewColumn.Active, {
    enableFindWidget: true,
    localResourceRoots: [],
  });
  panel.webview.html = await readText(report);
  void vscode.window.showInformationMessage(`Saved in the study, under ${relative(study.dir, dirname(report))}.`);
}

async function exportFeatures(host: Host): Promise<void> {
  const study = await host.study();
  const format = await choose('Export weighted events of the last 90 days', '', FORMATS);
  const files = await host.withProgress('Exporting features', (job) =>
    inWorker('temporal', 'features', { study, format }, job),
  );
  const matrices = count(files.length, 'feature matrix', 'feature matrices');
  void vscode.window.showInformationMessage(`Saved ${matrices} under ${relative(study.dir, dirname(files[0].path))}.`);
}
