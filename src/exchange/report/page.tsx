import type { ComponentChildren, VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { PAGE_STYLES, REPORT_STYLES } from './styles';

export interface PageHeading {
  title: string;
  subtitle?: string;
  /** The charts are simulated, which the page then says above everything else. */
  simulated: boolean;
}

/** A whole HTML document that runs no script and loads nothing. */
export function reportPage({ title, subtitle, simulated }: PageHeading, content: ComponentChildren): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: PAGE_STYLES + REPORT_STYLES }} />
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          {subtitle && <p class="muted">{subtitle}</p>}
          {simulated && <p class="notice">Simulated charts: no figure here says anything about real patients.</p>}
          {content}
          <footer class="muted">Made with Chartlight, for research and review, not for treatment decisions.</footer>
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface TableProps {
  caption: string;
  columns: string[];
  /** `<tbody>` elements, whose rows each start with a `<th scope="row">`. */
  children: ComponentChildren;
}

/** A table that scrolls sideways, by keyboard too, where the page is too narrow for it. */
export function Table({ caption, columns, children }: TableProps): VNode {
  return (
    <div class="scroll" role="group" aria-label={caption} tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        {children}
      </table>
    </div>
  );
}
