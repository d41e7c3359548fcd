<<<<<<< Updated upstream
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import * as vscode from 'vscode';
import type { Block } from '../../study/team/pages';
import { unattended } from '../messages';

const STYLES = `
body { max-width: 60em; padding: 1em 1.5em; color: var(--vscode-foreground); line-height: 1.5; }
h1 { margin: 0 0 0.6em; font-size: 1.5em; font-weight: 600; }
h2 { margin: 1.6em 0 0.3em; font-size: 1.15em; font-weight: 600; }
p { margin: 0.5em 0; }
table { margin: 0.8em 0; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.35em 1.4em 0.35em 0; border-bottom: 1px solid var(--vscode-panel-border); text-align: left; vertical-align: top; }
th { font-weight: 600; }
tbody th { white-space: nowrap; }
td { white-space: pre-wrap; overflow-wrap: break-word; }
`;

=======
import * as vscode from 'vscode';
import type { Block } from '../../exchange/report/blocks';
import { inWorker } from '../../study/workers/workers';
import { unattended } from '../messages';

>>>>>>> Stashed changes
/** One page at a time, which runs no script and of which VS Code keeps no copy. */
export class TeamPage implements vscode.Disposable {
  private panel: vscode.WebviewPanel | undefined;

  /** VS Code keeps a tab's `title`, so only the `heading` may name a patient. */
<<<<<<< Updated upstream
  show(title: string, blocks: Block[], heading = title): void {
=======
  async show(title: string, blocks: Block[], heading = title): Promise<void> {
    const html = await inWorker('labels', 'blocksHtml', { title, heading, blocks });
>>>>>>> Stashed changes
    this.dispose();
    const panel = vscode.window.createWebviewPanel('chartlight.team', title, vscode.ViewColumn.Active);
    panel.onDidDispose(() => (this.panel = undefined));
    this.panel = panel;
<<<<<<< Updated upstream
    const nonce = crypto.randomUUID();
    const page = (
      <html lang="en">
        <head>
          <meta charset="utf-8" />
          <meta http-equiv="Content-Security-Policy" content={`default-src 'none'; style-src 'nonce-${nonce}'`} />
          <title>{title}</title>
          <style nonce={nonce} dangerouslySetInnerHTML={{ __html: STYLES }} />
        </head>
        <body>
          <main>
            <h1>{heading}</h1>
            {blocks.map(blockView)}
          </main>
        </body>
      </html>
    );
    panel.webview.html = `<!doctype html>${renderToString(page)}`;
=======
    panel.webview.html = html;
>>>>>>> Stashed changes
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
<<<<<<< Updated upstream

function blockView(block: Block): VNode {
  if (typeof block === 'string') return <p>{block}</p>;
  if ('heading' in block) return <h2>{block.heading}</h2>;
  const [columns, ...rows] = block;
  return (
    <table>
      <thead>
        <tr>{columns.map((name) => (name ? <th scope="col">{name}</th> : <td />))}</tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{first}</th>
            {rest.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
=======
>>>>>>> Stashed changes
