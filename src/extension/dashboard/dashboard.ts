import * as vscode from 'vscode';
import type { Evaluation } from '../../core/evaluation/evaluation';
import { DEFAULT_MARGIN } from '../../core/labels/sample';
import { fromDashboard, type FromDashboard, type Status, type ToDashboard } from '../../protocol/dashboard';
import { explain, isCancellation } from '../../study/explain';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { unattended } from '../messages';
import { webviewPage } from '../webview-page';
import { perform, type Action } from './actions';
import { MistakeBrowser } from './mistakes';

const TITLE = 'Study Dashboard';
/** Verdicts come in runs, and each refresh evaluates the whole study. */
const SETTLE_MS = 1000;

/** The dashboard's tab. It has no serializer and its page no state, so VS Code keeps nothing of it. */
export class Dashboard {
  private readonly panel = vscode.window.createWebviewPanel('chartlight.dashboard', TITLE, vscode.ViewColumn.Active, {
    // So that coming back from a chart finds the same place in the list of mistakes.
    retainContextWhenHidden: true,
    enableFindWidget: true,
  });
  private readonly mistakes: MistakeBrowser;
  private evaluation: Evaluation | undefined;
  private margin = DEFAULT_MARGIN;
  private outOfDate = false;
  private acting = false;
  private closed = false;
  private refreshing: AbortController | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: Host,
    onClose: () => void,
  ) {
    this.mistakes = new MistakeBrowser(host, (mistakes) => this.post({ type: 'mistakes', mistakes }));
    const changes = host.onDidChange(() => {
      this.outOfDate = true;
      unattended(() => this.mistakes.forgetIfForAnother());
      this.refreshSoon(SETTLE_MS);
    });
    this.panel.onDidChangeViewState(() => this.refreshSoon(0));
    this.panel.webview.onDidReceiveMessage((data) => {
      const message = fromDashboard.safeParse(data);
      if (message.success) void this.reporting(() => this.receive(message.data));
    });
    this.panel.onDidDispose(() => {
      this.closed = true;
      changes.dispose();
      clearTimeout(this.timer);
      this.refreshing?.abort();
      onClose();
    });
    webviewPage(this.panel.webview, host.context.extensionUri, 'dashboard', TITLE);
  }

  reveal(): void {
    this.panel.reveal();
  }

  private async receive(message: FromDashboard): Promise<void> {
    if (message.type === 'ready') return this.refresh();
    if (message.type === 'listMistakes') return this.mistakes.list(message.method, message.notReviewing);
    if (message.type === 'openMistake') return this.mistakes.open(message.patient);
    if (message.type !== 'setMargin') return this.act(message);
    this.margin = message.margin;
    return this.refresh();
  }

  /** One at a time: a second press of a button must not draw a second sample. */
  private async act(action: Action): Promise<void> {
    const { host, evaluation, margin } = this;
    if (this.acting || !evaluation) return;
    this.acting = true;
    try {
      this.status('busy', 'Working…');
      const outcome = await perform(action, { host, evaluation, margin });
      if (this.outOfDate) await this.refresh();
      this.status('done', outcome);
    } finally {
      this.acting = false;
      this.refreshSoon(0);
    }
  }

  private refreshSoon(delay: number): void {
    clearTimeout(this.timer);
    if (this.closed || !this.outOfDate || this.acting || !this.panel.visible) return;
    this.timer = setTimeout(() => void this.reporting(() => this.refresh()), delay);
  }

  /** A newer refresh cancels one that is under way, so that old figures never arrive last. */
  private async refresh(): Promise<void> {
    this.refreshing?.abort();
    const { signal } = (this.refreshing = new AbortController());
    this.outOfDate = false;
    const { margin } = this;
    const study = await this.host.study();
    const { evaluation, parts } = await inWorker('evaluation', 'dashboard', { study, margin }, { signal });
    signal.throwIfAborted();
    this.evaluation = evaluation;
    const { simulated, methods, methodsParagraph, model, samples } = evaluation;
    this.post({
      type: 'view',
      view: {
        title: study.title,
        subtitle: study.definition.title,
        simulated,
        parts,
        methodsParagraph,
        methods: methods.map(({ name, title }) => ({ name, title })),
        defaultMethod: model?.defaultMethod ?? 'exposure',
        canGoBack: Boolean(model?.comparison),
        latestSample: samples.at(-1)?.number ?? null,
        targetPpv: study.settings.targetPpv,
        margin,
        order: study.settings.review.order,
      },
    });
    await this.mistakes.refresh(methods.map(({ name }) => name));
  }

  private async reporting(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (isCancellation(error)) this.status('done', '');
      else this.status('failed', explain(error));
    }
  }

  private status(state: Status['state'], text: string): void {
    this.post({ type: 'status', state, text });
  }

  private post(message: ToDashboard): void {
    if (!this.closed) void this.panel.webview.postMessage(message);
  }
}
