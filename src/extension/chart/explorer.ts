import * as vscode from 'vscode';
import { unattended } from '../messages';

const VIEW_TYPE = 'chartlight.timeline';

/** A click on a timeline file opens its chart. The custom editor only catches the click, and closes at once. */
export function registerTimelineOpener(open: (path: string) => Promise<void>): vscode.Disposable {
  return vscode.window.registerCustomEditorProvider(VIEW_TYPE, {
    openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
    resolveCustomEditor: ({ uri }) => {
      // Its tab cannot be closed until this call has returned.
      setTimeout(() =>
        unattended(async () => {
          try {
            await open(uri.fsPath);
          } finally {
            const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
            await vscode.window.tabGroups.close(
              tabs.filter(({ input }) => input instanceof vscode.TabInputCustom && input.viewType === VIEW_TYPE),
              true,
            );
          }
        }),
      );
    },
  });
}
