import * as vscode from 'vscode';
import { plain, unattended } from './messages';

/** Says that a file or folder was written, with a button that shows it. */
export function offerFile(message: string, path: string): void {
  unattended(async () => {
    if (!(await vscode.window.showInformationMessage(plain(message), 'Show in Folder'))) return;
    // A browser or a remote window has no file manager to open.
    const reveal =
      vscode.env.uiKind === vscode.UIKind.Desktop && !vscode.env.remoteName ? 'revealFileInOS' : 'revealInExplorer';
    await vscode.commands.executeCommand(reveal, vscode.Uri.file(path));
  });
}
