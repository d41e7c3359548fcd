import * as vscode from 'vscode';
import { actionItem, folderItem, type Item } from './queue-items';

/** Each section lists commands with their icons. Their titles are the manifest's. */
const SECTIONS: Record<string, Record<string, string>> = {
  Review: {
    showGuideline: 'book',
    findPatient: 'person',
    searchStudy: 'search',
    showKeys: 'keyboard',
    reviewLayout: 'layout',
    walkthrough: 'question',
  },
  Research: {
    dashboard: 'graph',
    retrain: 'sync',
    modelHistory: 'history',
    temporal: 'pulse',
    exportFeatures: 'table',
  },
  Team: {
    assignCharts: 'organization',
    showAgreement: 'git-compare',
    adjudicate: 'law',
    earlierGuideline: 'versions',
    freezeGold: 'lock',
    makePacket: 'package',
    mergeLabels: 'merge',
  },
  Data: {
    importMore: 'add',
    importLabels: 'arrow-down',
    exportLabels: 'export',
    warehouseSql: 'database',
    newStudy: 'new-folder',
    openStudy: 'folder-opened',
  },
};

/** Everything that can be done with a study, for people who will never open the Command Palette. */
export function registerStudyMenu(extension: vscode.Extension<unknown>): vscode.Disposable {
  const { commands } = (extension.packageJSON as { contributes: { commands: { command: string; title: string }[] } })
    .contributes;
  const sections = Object.entries(SECTIONS).map(([name, icons]) => {
    const items = Object.entries(icons).flatMap(([id, icon]) =>
      commands
        .filter(({ command }) => command === `chartlight.${id}`)
        .map(({ command, title }) => actionItem(title, icon, command)),
    );
    return folderItem(name, name, items);
  });
  return vscode.window.registerTreeDataProvider<Item>('chartlight.study', {
    getTreeItem: (item) => item,
    getChildren: (parent) => parent?.children ?? sections,
  });
}
