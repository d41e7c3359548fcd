/** The colours of a report opened in a browser. The dashboard sets the same variables from the editor's theme. */
export const PAGE_STYLES = `
:root {
  color-scheme: light dark;
  --text: light-dark(#1f2328, #e6edf3); --muted: light-dark(#59636e, #a5afba); --paper: light-dark(#ffffff, #16191d);
  --rule: light-dark(#d1d9e0, #3d444d); --tint: light-dark(#f3f6f9, #21262d); --caution: light-dark(#9a6700, #e3b341);
  --series-0: light-dark(#0b66c3, #5aaefc); --series-1: light-dark(#c2570c, #f5a25d);
  --series-2: light-dark(#12805c, #4cc9a0); --series-3: light-dark(#8a4bd0, #c49bff);
  --series-4: light-dark(#be2f6b, #ff8fb8);
}
/* Shown in a webview, a report follows the editor's theme rather than the system's. */
:root:has(.vscode-dark, .vscode-high-contrast) { color-scheme: dark; }
:root:has(.vscode-light, .vscode-high-contrast-light) { color-scheme: light; }
body { margin: 0; background: var(--paper); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 70rem; margin: 0 auto; padding: 2rem 1.5rem; }
footer { margin-top: 2.5rem; }
`;

/** How the parts of a report look, in a browser and in the dashboard alike. */
export const REPORT_STYLES = `
h1 { margin: 0; font-size: 1.7em; font-weight: 600; }
h2 { margin: 2em 0 0.6em; padding-bottom: 0.25em; border-bottom: 1px solid var(--rule); font-size: 1.25em; font-weight: 600; }
h3 { margin: 1.2em 0 0.4em; font-size: 1em; font-weight: 600; }
p, li { max-width: 62em; }
p { margin: 0.5em 0; }
.muted, small { color: var(--muted); }
.notice { max-width: none; padding: 0.5em 0.9em; border-left: 3px solid var(--caution); background: var(--tint); }
blockquote { max-width: 62em; margin: 0.5em 0; padding: 0.6em 1em; border-left: 3px solid var(--rule); background: var(--tint); }

.lead { margin-top: 1.2em; }
.headline { display: grid; grid-template-columns: repeat(auto-fit, minmax(14em, 1fr)); gap: 0.8em; margin: 0.5em 0; }
.headline div { padding: 0.6em 1em; border: 1px solid var(--rule); border-radius: 4px; }
.headline dd { margin: 0; }
.headline b { font-size: 1.9em; font-weight: 600; line-height: 1.25; }

.scroll { margin: 0.8em 0; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
caption { padding: 0.3em 0; text-align: left; color: var(--muted); }
th, td { padding: 0.35em 0.7em; border-bottom: 1px solid var(--rule); text-align: right; }
td { white-space: nowrap; }
th:first-child { text-align: left; }
thead th { font-weight: 600; vertical-align: bottom; }
tbody th { font-weight: 400; }
tbody th[scope='rowgroup'] { padding-top: 0.8em; font-weight: 600; }
td small, th small { display: block; font-size: 0.85em; line-height: 1.2; }
tr.marked { background: var(--tint); }
.tag { margin-left: 0.6em; padding: 0 0.55em; border: 1px solid var(--series-0); border-radius: 1em; font-size: 0.85em; white-space: nowrap; }

.funnel { max-width: 50em; }
.funnel th, .funnel td { padding-block: 0.2em; border: 0; }
.funnel th { padding-left: 0; }
.funnel td:last-child { width: 30%; }
.funnel svg { display: block; width: 100%; height: 1em; fill: var(--series-0); }

.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 26em), 1fr)); gap: 1.5em 2.5em; }
figure { max-width: 38em; margin: 0; break-inside: avoid; }
figcaption b { display: block; font-weight: 600; }
.plot svg { display: block; width: 100%; height: auto; font: inherit; font-size: 13px; }
.legend { display: flex; flex-wrap: wrap; gap: 0.1em 1.2em; margin: 0.3em 0 0; padding: 0; list-style: none; font-size: 0.92em; }
.legend svg { margin-right: 0.4em; vertical-align: middle; }
`;
