import * as vscode from 'vscode';
import { dayOf } from '../../core/timeline/dates';
import { fromPanel, type FromPanel, type Message, type ToPanel } from '../../protocol/panel';
import type { ChartEditor } from '../chart/chart-editor';
import { stopAt } from '../chart/navigation';
import type { Commands } from '../host';
import { Owner } from '../lifetime';
import { plain, unattended } from '../messages';
import type { Session } from '../session/session';
import { webviewPage } from '../webview-page';
import type { Desk } from './desk';
import type { Status, Verdicts } from './verdicts';

const VIEW_ID = 'chartlight.panel';

/** The review panel. It follows the open chart, and passes the reviewer's clicks and keys on. */
export class PanelView extends Owner implements vscode.WebviewViewProvider {
  private view: vscode.WebviewView | undefined;
  /** Asked for before the page was there to hear it. */
  private focusWanted: Message<'focus'> | undefined;
  readonly commands: Commands = {
    'chartlight.typeComment': () => this.focus('comment'),
    'chartlight.showKeys': () => this.focus('keys'),
  };

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly session: Session,
    private readonly charts: ChartEditor,
    private readonly desk: Desk,
    private readonly verdicts: Verdicts,
  ) {
    super();
    this.own(
      vscode.window.registerWebviewViewProvider(VIEW_ID, this, { webviewOptions: { retainContextWhenHidden: true } }),
    );
    this.own(charts.onDidChange(() => this.show()));
    this.own(desk.onDidChange(() => charts.current ?? this.show()));
    this.own(verdicts.onDidReport((status) => this.report(status)));
    this.own(
      vscode.window.onDidChangeTextEditorSelection(
        ({ textEditor }) => textEditor === charts.editor && this.followCursor(),
      ),
    );
    this.own(
      vscode.window.onDidChangeTextEditorVisibleRanges(
        ({ textEditor }) => textEditor === charts.editor && this.followCursor(),
      ),
    );
  }

  async reveal(): Promise<void> {
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus: true });
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    view.webview.onDidReceiveMessage((data) => {
      const message = fromPanel.safeParse(data);
      if (message.success) unattended(() => this.receive(message.data, view));
    });
    view.onDidDispose(() => (this.view = undefined));
    webviewPage(view.webview, this.extensionUri, 'panel', 'Review');
  }

  private async receive(message: FromPanel, view: vscode.WebviewView): Promise<void> {
    switch (message.type) {
      case 'ready':
        this.view = view;
        this.show();
        if (this.focusWanted) this.post(this.focusWanted);
        return;
      case 'edit':
        return this.desk.draft.edit(message.showing, message.values);
      case 'verdict':
        // A chart that is behind another tab is brought forward, and not labelled unseen.
        return this.charts.editor ? this.verdicts.give(message.verdict, message.showing) : this.charts.focus();
      case 'jump':
        if (message.showing === this.charts.current?.showing) await this.charts.reveal(message.source);
        return;
      case 'command':
        await vscode.commands.executeCommand(`chartlight.${message.command}`);
    }
  }

  private show(): void {
    const { current } = this.charts;
    const chart = current && { ...current.panel, values: this.desk.draft.valuesOf(current) };
    this.post({
      type: 'show',
      showing: current?.showing ?? 0,
      reviewer: this.session.reviewer.name,
      chart,
      idle: this.desk.idle,
    });
    this.followCursor();
  }

  private followCursor(): void {
    const { current, place } = this.charts;
    if (!current || !place) return this.post({ type: 'cursor' });
    const { index } = stopAt(this.charts);
    const row = current.stops[index]?.event === place.event ? index : undefined;
    this.post({ type: 'cursor', day: dayOf(current.timeline.events[place.event].date), row });
  }

  private report(status: Status): void {
    this.post({ type: 'status', ...status });
    if (!this.view?.visible) vscode.window.setStatusBarMessage(plain(status.text), 5000);
  }

  private async focus(part: Message<'focus'>['part']): Promise<void> {
    this.focusWanted = this.view ? undefined : { type: 'focus', part };
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`);
    this.post({ type: 'focus', part });
  }

  private post(message: ToPanel): void {
    void this.view?.webview.postMessage(message);
  }
}
