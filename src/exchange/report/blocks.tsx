import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';

/** What a terminal and the editor both show: a sentence, a heading, or a table whose first row names its columns. */
export type Block = string | { heading: string } | string[][];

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

/** A page for a webview, in the editor's colours. It runs no script. */
export function blocksHtml({ title, heading, blocks }: { title: string; heading: string; blocks: Block[] }): string {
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
  return `<!doctype html>${renderToString(page)}`;
}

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
