import * as vscode from 'vscode';
import type { ChartView } from '../../core/review/document';
import { OffsetMap } from '../../core/timeline/offset-map';
import type { Source } from '../../core/timeline/timeline';
import type { Task } from '../../study/review/queue';
import type { ShownChart } from '../../study/review/review';
import { Owner, setContext, Turns } from '../lifetime';
import { MemoryFiles } from '../memory-files';
import type { Session } from '../session/session';
import { rangeOf, type Decorations } from './decorations';

export const CHART_LANGUAGE = 'chartlight-chart';

export interface OpenChart extends ShownChart {
  /** Counts the charts put on screen. It stays the same through changes of view. */
  showing: number;
  /** The reviewer for whom it was opened. */
  reviewer: string;
  uri: vscode.Uri;
  offsets: OffsetMap;
}

/** Shows one patient's chart at a time, so that a verdict can never land on another patient than the one in view. */
export class ChartEditor extends Owner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChange = this.changed.event;
  current: OpenChart | undefined;
  private opening = 0;
  private showings = 0;
  /** One tab is giving way to the next, which is not the reviewer closing the chart. */
  private presenting = false;
  private readonly turns = new Turns();
  private readonly files = this.own(new MemoryFiles('chartlight', 'This chart is closed. Choose one in the queue.'));

  constructor(
    private readonly session: Session,
    private readonly decorations: Decorations,
  ) {
    super();
    this.own(vscode.window.tabGroups.onDidChangeTabs(() => this.noticeClosing()));
  }

  get editor(): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    return [activeTextEditor, ...visibleTextEditors].find((editor) => editor && this.chartOf(editor.document));
  }

  /** The chart that is on screen and highlighted, with no other on its way. Only this one can be labelled. */
  get drawn(): OpenChart | undefined {
    return this.opening === 0 && this.editor ? this.current : undefined;
  }

  /** The place in the chart that is being read: the cursor's, or the middle of the screen once it has scrolled away. */
  get place(): Source | undefined {
    const { editor } = this;
    if (!editor) return undefined;
    const { selection, visibleRanges, document } = editor;
    const [first] = visibleRanges;
    const inView = !first || visibleRanges.some((range) => range.contains(selection.start));
    const position = inView ? selection.start : new vscode.Position((first.start.line + first.end.line) >> 1, 0);
    return this.current?.offsets.sourceNear(document.offsetAt(position));
  }

  chartOf(document: vscode.TextDocument): OpenChart | undefined {
    return document.uri.query === this.current?.uri.query ? this.current : undefined;
  }

  async open(task: Task, reviewer: string, at?: Source): Promise<void> {
    this.opening++;
    try {
      await this.turns.take(async () => {
        const shown = await this.session.review.call('show', reviewer, task, undefined, at);
        await this.present(shown, reviewer, ++this.showings, true);
      });
    } finally {
      this.opening--;
    }
  }

  /** Shows more or less of the open chart. */
  changeView(change: (view: ChartView) => Partial<ChartView>, at?: Source): Promise<void> {
    return this.turns.take(async () => {
      if (!this.current) return;
      const { task, reviewer, document, showing } = this.current;
      const shown = await this.session.review.call(
        'show',
        reviewer,
        task,
        { ...document.view, ...change(document.view) },
        at,
      );
      await this.present(shown, reviewer, showing, true);
    });
  }

  /** Brings the open chart up to date with the study, without taking the focus. */
  update(): Promise<void> {
    return this.turns.take(async () => {
      if (!this.current) return;
      const { task, reviewer, document, showing, sitting } = this.current;
      const shown = await this.session.review.call('show', reviewer, task, document.view);
      // An event's index holds only while the file is the same.
      const at = shown.sitting.chartHash === sitting.chartHash ? this.place : undefined;
      await this.present(
        { ...shown, at: shown.document.text === document.text ? undefined : at },
        reviewer,
        showing,
        false,
      );
    });
  }

  async reveal(source: Source): Promise<void> {
    if (!this.current) return;
    if (this.current.offsets.spanOf(source)) await this.goTo(this.current, source, true);
    else await this.changeView(() => ({}), source);
  }

  async focus(): Promise<void> {
    if (this.current) await this.goTo(this.current, undefined, true);
  }

  /** Also closes chart tabs that were restored from an earlier window. */
  close(): Promise<void> {
    return this.turns.take(async () => {
      this.setCurrent(undefined);
      await this.closeOtherTabs();
    });
  }

  private async present(shown: ShownChart, reviewer: string, showing: number, takeFocus: boolean): Promise<void> {
    const { text, highlights, title, pieces } = shown.document;
    const kept = this.current?.document.text === text ? this.current.uri : undefined;
    const uri = kept ?? this.files.add(title, text);
    const chart = { ...shown, showing, reviewer, uri, offsets: new OffsetMap(pieces) };
    this.decorations.set(uri, { highlights, layout: shown.document });
    this.presenting = true;
    try {
      const column = this.editor?.viewColumn;
      this.setCurrent(chart);
      if (!kept || takeFocus) await this.goTo(chart, shown.at, takeFocus, column);
      await this.closeOtherTabs();
    } finally {
      this.presenting = false;
    }
  }

  private async goTo(
    chart: OpenChart,
    at: Source | undefined,
    takeFocus: boolean,
    column = this.editor?.viewColumn,
  ): Promise<void> {
    const document = await vscode.workspace.openTextDocument(chart.uri);
    const span = at && chart.offsets.spanOf(at);
    const range = span && rangeOf(document, span);
    const selection = range && new vscode.Range(range.start, range.start);
    const viewColumn = column ?? vscode.ViewColumn.One;
    const editor = await vscode.window.showTextDocument(document, {
      viewColumn,
      preserveFocus: !takeFocus,
      preview: true,
      selection,
    });
    if (range) editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  private setCurrent(chart: OpenChart | undefined): void {
    const before = this.current?.uri;
    this.current = chart;
    if (before && before !== chart?.uri) {
      this.files.forget(before);
      this.decorations.forget(before);
    }
    setContext('chartOpen', chart !== undefined);
    setContext(
      'chartInPart',
      chart !== undefined && (chart.document.view.mode !== 'whole' || chart.document.pages > 1),
    );
    this.changed.fire();
  }

  private tabs(isCurrent: boolean): vscode.Tab[] {
    return vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .filter(
        ({ input }) =>
          input instanceof vscode.TabInputText &&
          input.uri.scheme === this.files.scheme &&
          (input.uri.query === this.current?.uri.query) === isCurrent,
      );
  }

  private async closeOtherTabs(): Promise<void> {
    const others = this.tabs(false);
    if (others.length) await vscode.window.tabGroups.close(others, true);
  }

  private noticeClosing(): void {
    if (this.current && !this.presenting && !this.tabs(true).length) this.setCurrent(undefined);
  }
}
