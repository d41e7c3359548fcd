import * as vscode from 'vscode';
import { messageOf } from '../core/errors';
import { plain } from './messages';

/** Escape ends the command quietly, wherever in its questions that happens. */
export function answered<T>(answer: T | undefined): T {
  if (answer === undefined) throw new DOMException('Cancelled', 'AbortError');
  return answer;
}

/** Its words are shown as they are, so they may be a user's. */
export interface Choice<Value> extends Pick<vscode.QuickPickItem, 'label' | 'description' | 'detail' | 'kind'> {
  /** The name of a codicon. */
  icon?: string;
  value: Value;
}

export async function choose<Value>(title: string, question: string, choices: Choice<Value>[]): Promise<Value> {
  const items = choices.map((choice) => ({
    ...choice,
    label: `${choice.icon ? `$(${choice.icon}) ` : ''}${plain(choice.label)}`,
    description: choice.description && plain(choice.description),
    detail: choice.detail && plain(choice.detail),
  }));
  const options = { title: plain(title), placeHolder: plain(question), ignoreFocusOut: true, matchOnDescription: true };
  return answered(await vscode.window.showQuickPick(items, options)).value;
}

/** Asks until `read` accepts the text. What it throws is shown under the box. */
export async function askFor<T>(title: string, prompt: string, value: string, read: (text: string) => T): Promise<T> {
  const validateInput = (text: string): string | undefined => {
    try {
      read(text);
      return undefined;
    } catch (error) {
      return plain(messageOf(error));
    }
  };
  const options = { title: plain(title), prompt, value, validateInput, ignoreFocusOut: true };
  return read(answered(await vscode.window.showInputBox(options)));
}

export async function askForFiles(options: vscode.OpenDialogOptions): Promise<string[]> {
  return answered(await vscode.window.showOpenDialog(options)).map(({ fsPath }) => fsPath);
}

export async function askWhereToSave(options: vscode.SaveDialogOptions): Promise<string> {
  return answered(await vscode.window.showSaveDialog(options)).fsPath;
}

export async function confirm(question: string, detail: string, button: string): Promise<void> {
  answered(await vscode.window.showWarningMessage(plain(question), { modal: true, detail }, button));
}
