import * as vscode from 'vscode';
import type { Tone } from '../../core/review/chart';
import type { Highlight } from '../../core/review/highlights';
import type { ChartText } from '../../core/timeline/render';
import type { Span } from '../../core/timeline/timeline';
import { Owner } from '../lifetime';

type Style = Tone | 'day' | 'note' | 'aside';
const colour = (id: string): vscode.ThemeColor => new vscode.ThemeColor(id);

/** Each tone has its own line as well as its own colour. */
function marked(
  name: string,
  border: vscode.DecorationRenderOptions,
  lane?: vscode.OverviewRulerLane,
): vscode.DecorationRenderOptions {
  const line = colour(`chartlight.${name}`);
  return { borderColor: line, ...border, ...(lane && { overviewRulerColor: line, overviewRulerLane: lane }) };
}

const { Left, Center, Right, Full } = vscode.OverviewRulerLane;
const STYLES: Record<Style, vscode.DecorationRenderOptions> = {
  event: marked(
    'event',
    {
      borderStyle: 'solid',
      borderWidth: '1px',
      borderRadius: '3px',
      fontWeight: 'bold',
      backgroundColor: colour('chartlight.eventBackground'),
    },
    Left,
  ),
  drug: marked(
    'drug',
    {
      borderStyle: 'solid',
      borderWidth: '0 0 2px',
      fontWeight: 'bold',
      backgroundColor: colour('chartlight.drugBackground'),
    },
    Right,
  ),
  'other-drug': marked('drug', { borderStyle: 'dashed', borderWidth: '0 0 1px' }),
  'other-cause': marked(
    'otherCause',
    { borderStyle: 'dashed', borderWidth: '1px', borderRadius: '3px', fontWeight: 'bold' },
    Center,
  ),
  muted: marked('muted', {
    borderStyle: 'dotted',
    borderWidth: '0 0 1px',
    fontStyle: 'italic',
    color: colour('chartlight.muted'),
  }),
  own: marked('mark', { borderStyle: 'double', borderWidth: '0 0 3px' }, Center),
  evidence: marked(
    'evidence',
    { borderStyle: 'solid', borderWidth: '0 0 0 3px', backgroundColor: colour('chartlight.evidenceBackground') },
    Full,
  ),
  day: {
    isWholeLine: true,
    fontWeight: 'bold',
    backgroundColor: colour('chartlight.dayBackground'),
    borderColor: colour('panel.border'),
    borderStyle: 'solid',
    borderWidth: '1px 0 0',
  },
  note: { fontWeight: 'bold', color: colour('chartlight.noteHeading') },
  aside: { color: colour('chartlight.muted') },
};

export function rangeOf(document: vscode.TextDocument, { start, end }: Span): vscode.Range {
  return new vscode.Range(document.positionAt(start), document.positionAt(end));
}

interface Painting {
  highlights: Highlight[];
  layout?: ChartText;
}

/** The one owner of highlights and their hovers, in charts and in plain notes. */
export class Decorations extends Owner implements vscode.HoverProvider {
  private readonly paintings = new Map<string, Painting>();
  private readonly types = Object.entries(STYLES).map(([style, options]) => ({
    style,
    type: this.own(vscode.window.createTextEditorDecorationType(options)),
  }));

  constructor() {
    super();
    this.own(vscode.languages.registerHoverProvider('*', this));
    // An editor loses its decorations whenever its tab is hidden.
    this.own(
      vscode.window.onDidChangeVisibleTextEditors((editors) =>
        editors.filter(({ document }) => this.has(document.uri)).forEach((editor) => this.draw(editor)),
      ),
    );
  }

  has(uri: vscode.Uri): boolean {
    return this.paintings.has(uri.toString());
  }

  forget(uri: vscode.Uri): void {
    this.paintings.delete(uri.toString());
  }

  set(uri: vscode.Uri, painting: Painting): void {
    this.paintings.set(uri.toString(), painting);
    for (const editor of vscode.window.visibleTextEditors)
      if (editor.document.uri.toString() === uri.toString()) this.draw(editor);
  }

  provideHover(document: vscode.TextDocument, position: vscode.Position): vscode.Hover | undefined {
    const offset = document.offsetAt(position);
    const here = this.paintings
      .get(document.uri.toString())
      ?.highlights.filter(({ start, end }) => start <= offset && offset < end);
    if (!here?.length) return undefined;
    const parts = here.map(({ title, details }) => {
      const text = new vscode.MarkdownString(`**${literal(title)}**`);
      return details.reduce((hover, line) => hover.appendMarkdown(`  \n${literal(line)}`), text);
    });
    return new vscode.Hover(parts, rangeOf(document, here[0]));
  }

  private draw(editor: vscode.TextEditor): void {
    const { highlights = [], layout } = this.paintings.get(editor.document.uri.toString()) ?? {};
    const heading = ({ start, title }: { start: number; title: string }): Span => ({
      start,
      end: start + title.length,
    });
    const structure: Record<string, Span[] | undefined> = {
      day: layout?.days.map(heading),
      note: layout?.days.flatMap(({ notes }) => notes.map(heading)),
      aside: layout?.asides,
    };
    for (const { style, type } of this.types) {
      // Several kinds of evidence can share a sentence, which is marked once.
      const spans =
        structure[style] ??
        new Map(highlights.filter(({ tone }) => tone === style).map((span) => [span.start, span])).values();
      editor.setDecorations(
        type,
        [...spans].map((span) => rangeOf(editor.document, span)),
      );
    }
  }
}

/** Escapes every mark that Markdown could act on. `appendText` would leave web addresses to become links. */
function literal(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}
