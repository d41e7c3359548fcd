import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { UserError } from '../../core/errors';
import { CHARTS_FOLDER, isStudyFolder } from '../../study/charts';
import { inWorker } from '../../study/workers/workers';
import { askForFiles } from '../ask';
import type { Commands, Host } from '../host';
import { Turns } from '../lifetime';
import { toggleReviewLayout } from './layout';

export function welcomeCommands(host: Host): Commands {
  const layoutChanges = new Turns();
  return {
    'chartlight.tryDemo': () => tryDemo(host),
    'chartlight.openStudy': () => chooseStudy(host),
    'chartlight.reviewLayout': () => layoutChanges.take(() => toggleReviewLayout(host.context.globalState)),
    'chartlight.walkthrough': () => showWalkthrough(host),
  };
}

/** A demo that is already there is opened as it was left. */
async function tryDemo(host: Host): Promise<void> {
  const dir = join(homedir(), 'Chartlight demo');
  if (!(await isStudyFolder(dir))) {
    await host.withProgress('Making the demo', (job) => inWorker('demo', 'demo', { dir }, job));
  }
  await host.openStudy(dir);
}

async function chooseStudy(host: Host): Promise<void> {
  const [path] = await askForFiles({
    title: 'Choose the study’s folder',
    openLabel: 'Open Study',
    canSelectFolders: true,
    canSelectFiles: false,
  });
  // People go into the folder where they can see the charts, which is one too deep.
  const dir = basename(path) === CHARTS_FOLDER ? dirname(path) : path;
  if (!(await isStudyFolder(dir))) {
    throw new UserError(`${dir} holds no study. To make one from exported records, choose “New Study from Data…”.`);
  }
  await host.openStudy(dir);
}

async function showWalkthrough(host: Host): Promise<void> {
  // Between two side bars, a laptop's screen is too narrow for VS Code to show the pictures.
  // With a study open, the right one holds the review panel, and stays.
  const study = await host.study().catch(() => undefined);
  if (!study) await vscode.commands.executeCommand('workbench.action.closeAuxiliaryBar');
  // In a profile's first session, a new Welcome page turns to VS Code's own walkthrough; one that is open does not.
  await vscode.commands.executeCommand('workbench.action.openWalkthrough');
  await vscode.commands.executeCommand('workbench.action.openWalkthrough', `${host.context.extension.id}#start`);
}
