import * as vscode from 'vscode';
import type { Block } from '../../exchange/report/blocks';
import { inWorker } from '../../study/workers/workers';
import { unattended } from '../messages';

/** One page at a time, which runs no script and of which VS Code keeps no copy. */
export class TeamPage implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;

  /** VS Code keeps a tab's `title`, so only the `heading` may name a patient. */
  async show(title: string, blocks: Block[], heading = title): Promise<void> {
    const html = await inWorker('labels', 'blocksHtml', { title, heading, blocks });
    this.dispose();
    const panel = vscode.window.createWebviewPanel('chartlight.team', title, vscode.ViewColumn.Active);
    panel.onDidDispose(() => (this.panel = undefined));
    this.panel = panel;
    panel.webview.html = html;
  }

  /** Closes the page that is now on show if, after an `event`, it is `outdated`. */
  closeWhen(event: vscode.Event<void>, outdated: () => Promise<boolean>): void {
    const { panel } = this;
    const listener = event(() => unattended(async () => (await outdated()) && panel?.dispose()));
    panel?.onDidDispose(() => void listener.dispose());
  }

  dispose(): void {
    this.panel?.dispose();
  }
}
