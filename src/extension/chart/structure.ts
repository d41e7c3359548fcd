import * as vscode from 'vscode';
import type { ChartDocument } from '../../core/review/document';
import type { Section } from '../../core/timeline/render';
import { CHART_LANGUAGE, type ChartEditor } from './chart-editor';
import { rangeOf } from './decorations';

/** The outline by date, which sticky headers follow too, folding, and the links above a chart. */
export function registerStructure(charts: ChartEditor): vscode.Disposable {
  const daysOf = (document: vscode.TextDocument): Section[] => charts.chartOf(document)?.document.days ?? [];
  return vscode.Disposable.from(
    vscode.languages.registerDocumentSymbolProvider(CHART_LANGUAGE, {
      provideDocumentSymbols: (document) =>
        daysOf(document).map((day) => symbol(document, day, vscode.SymbolKind.Event)),
    }),
    vscode.languages.registerFoldingRangeProvider(CHART_LANGUAGE, {
      provideFoldingRanges: (document) =>
        daysOf(document)
          .flatMap((day) => [day, ...day.notes])
          .map(
            ({ start, end }) => new vscode.FoldingRange(document.positionAt(start).line, document.positionAt(end).line),
          ),
    }),
    vscode.languages.registerCodeLensProvider(CHART_LANGUAGE, {
      provideCodeLenses: (document) => {
        const chart = charts.chartOf(document);
        const links = chart ? viewLinks(chart.document, chart.sitting.highlightsVisible) : [];
        return links.map(
          ([title, command]) =>
            new vscode.CodeLens(new vscode.Range(2, 0, 2, 0), { title, command: `chartlight.${command}` }),
        );
      },
    }),
  );
}

function symbol(document: vscode.TextDocument, section: Section, kind: vscode.SymbolKind): vscode.DocumentSymbol {
  const { title, start, notes } = section;
  const made = new vscode.DocumentSymbol(
    title,
    '',
    kind,
    rangeOf(document, section),
    rangeOf(document, { start, end: start }),
  );
  made.children = notes.map((note) => symbol(document, note, vscode.SymbolKind.File));
  return made;
}

function viewLinks({ view: { mode, page }, pages }: ChartDocument, hasEvidence: boolean): [string, string][] {
  const links: [string | false, string][] = [
    [hasEvidence && (mode === 'whole' ? 'Evidence only (W)' : 'Whole chart (W)'), 'toggleWholeChart'],
    [mode !== 'whole' && 'Whole note (O)', 'toggleNote'],
    [mode !== 'whole' && (mode === 'mentions' ? 'Fewer mentions (M)' : 'All mentions (M)'), 'toggleMentions'],
    ['Find (F)', 'searchChart'],
    [page > 0 && 'Previous page ([)', 'previousPage'],
    [page < pages - 1 && 'Next page (])', 'nextPage'],
  ];
  return links.filter((link): link is [string, string] => link[0] !== false);
}
