import * as vscode from 'vscode';
import { MemoryFiles } from './memory-files';

let files: MemoryFiles;

export function registerReadOnly(): vscode.Disposable {
  files = new MemoryFiles('chartlight-text', 'This page has been closed.');
  return files;
}

/** Shows text beside the chart, without VS Code keeping a copy. The tab's `title` is kept: put no patient in it. */
export async function showReadOnly(title: string, text: string): Promise<void> {
  const document = await vscode.workspace.openTextDocument(files.add(title, text));
  await vscode.languages.setTextDocumentLanguage(document, 'chartlight-text');
  await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.Beside, preview: true });
}

/** Shows Markdown that holds no patient data, such as the guideline, laid out beside the chart. */
export async function showMarkdown(title: string, markdown: string): Promise<void> {
  await vscode.commands.executeCommand('markdown.showPreviewToSide', files.add(`${title}.md`, markdown));
}
