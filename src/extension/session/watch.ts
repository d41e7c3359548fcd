import { relative } from 'node:path';
import * as vscode from 'vscode';

const SETTLE_MS = 400;
/** Network drives announce no changes made from other machines. */
const POLL_MS = 30_000;
const IGNORED = /(^|[\\/])(\.|reports([\\/]|$))/;
const HOLDS_NO_CHARTS = /^(labels|models|samples)([\\/]|$)/;

/** Calls `changed` when a study folder may have changed, saying whether its charts may have. */
export function watchStudy(dir: string, changed: (charts: boolean) => void): vscode.Disposable {
  const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(vscode.Uri.file(dir), '**'));
  let settling: NodeJS.Timeout | undefined;
  let charts = false;
  const onFile = (uri: vscode.Uri): void => {
    const path = relative(dir, uri.fsPath);
    if (!path || IGNORED.test(path)) return;
    charts ||= !HOLDS_NO_CHARTS.test(path);
    clearTimeout(settling);
    settling = setTimeout(() => {
      changed(charts);
      charts = false;
    }, SETTLE_MS);
  };
  const poll = setInterval(() => vscode.window.state.focused && changed(true), POLL_MS);
  return vscode.Disposable.from(
    watcher,
    watcher.onDidChange(onFile),
    watcher.onDidCreate(onFile),
    watcher.onDidDelete(onFile),
    {
      dispose: () => [settling, poll].forEach(clearTimeout),
    },
  );
}
