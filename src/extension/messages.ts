import * as vscode from 'vscode';
import { explain, isCancellation } from '../study/explain';

/** Notifications turn `[text](command:…)` into a link, and labels turn `$(name)` into an icon. This stops both. */
export function plain(text: string): string {
  return text.replaceAll('](', ']\u200b(').replaceAll('$(', '$\u200b(');
}

/** Shows a failure, and keeps it from VS Code's logs, where an uncaught error would be written. */
export function showFailure(error: unknown): void {
  if (!isCancellation(error)) void vscode.window.showErrorMessage(plain(explain(error)));
}

/** Starts work that nobody waits for. */
export function unattended(work: () => unknown): void {
  Promise.resolve().then(work).catch(showFailure);
}
