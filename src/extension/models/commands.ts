import * as vscode from 'vscode';
import { comparisonRows, FIGURES_NOTE, methodRows, settingsRows, shortId } from '../../study/models/tables';
import { inWorker } from '../../study/workers/workers';
import type { Commands, Host } from '../host';
import { plain, unattended } from '../messages';
import { choose } from '../ask';
import { TeamPage } from '../team/page';
import { exportModelToFile, importModelFromFile } from './sharing';

export function modelCommands(host: Host): Commands {
  const page = new TeamPage();
  host.context.subscriptions.push(page);
  return {
    'chartlight.retrain': () => retrain(host, page),
    'chartlight.modelHistory': () => showHistory(host, page),
    'chartlight.compareModels': () => compare(host, page),
    'chartlight.previousModel': () => goBack(host),
    'chartlight.exportModel': () => exportModelToFile(host),
    'chartlight.importModel': () => importModelFromFile(host),
  };
}

async function retrain(host: Host, page: TeamPage): Promise<void> {
  const study = await host.study();
  const { messages, model } = await host.withProgress('Retraining', (job) =>
    inWorker('models', 'train', { study }, job),
  );
  await host.reload();
  // The command is done when the model is, whether or not anyone answers the notification.
  unattended(async () => {
    const buttons = model ? ['Show Details'] : [];
    const wanted = await vscode.window.showInformationMessage(plain(messages.join(' ')), ...buttons);
    if (wanted && model)
      await page.show(`Model ${shortId(model.id)}`, [
        ...messages,
        methodRows(model),
        FIGURES_NOTE,
        settingsRows(model),
      ]);
  });
}

async function showHistory(host: Host, page: TeamPage): Promise<void> {
  const models = await inWorker('models', 'listModels', await host.study());
  if (models.length === 0) return void vscode.window.showInformationMessage('This study has no model yet.');
  const { id, current, origin } = await choose(
    'Model History',
    'Choose a model to compare with or go back to',
    models.map((model) => ({
      label: model.savedAt ? new Date(model.savedAt).toLocaleString() : 'File missing',
      description: `${shortId(model.id)}${model.current ? ' · in use' : ''}`,
      detail: model.description,
      value: model,
    })),
  );
  if (current) return void vscode.window.showInformationMessage('That model is already in use.');
  const comparing = { label: 'Compare with the model in use', value: () => compare(host, page, id) };
  const using = { label: 'Use this model', value: () => goBack(host, id) };
  const action = await choose(
    `Model ${shortId(id)}`,
    'What next?',
    origin === 'imported' ? [using] : [comparing, using],
  );
  await action();
}

async function compare(host: Host, page: TeamPage, id?: string): Promise<void> {
  const study = await host.study();
  const comparison = await host.withProgress('Comparing models', (job) =>
    inWorker('models', 'compare', { study, id }, job),
  );
  await page.show('Model Comparison', [...comparison.messages, comparisonRows(comparison), FIGURES_NOTE]);
}

async function goBack(host: Host, id?: string): Promise<void> {
  const { message } = await inWorker('models', 'use', { study: await host.study(), id });
  await host.reload();
  void vscode.window.showInformationMessage(message);
}
