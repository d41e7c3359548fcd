import * as vscode from 'vscode';
import type { Verdict } from '../../core/labels/event';
import { VERDICT_WORDS } from '../../core/review/wording';
import { oneLine } from '../../core/timeline/describe';
import type { Message } from '../../protocol/panel';
import { explain } from '../../study/explain';
import type { ChartEditor } from '../chart/chart-editor';
import type { Commands } from '../host';
import { Owner } from '../lifetime';
import type { Session } from '../session/session';
import type { Desk } from './desk';
import { KeyGuard } from './key-guard';

export type Status = Omit<Message<'status'>, 'type'>;

/** Giving a verdict and taking it back. Nothing is reported as saved before it is on disk. */
export class Verdicts extends Owner {
  private readonly reported = this.own(new vscode.EventEmitter<Status>());
  readonly onDidReport = this.reported.event;
  private readonly guard = new KeyGuard();
  private writing = false;
  readonly commands: Commands = {
    'chartlight.markCase': () => this.give('case'),
    'chartlight.markNonCase': () => this.give('non-case'),
    'chartlight.markUnsure': () => this.give('unsure'),
    'chartlight.undo': () => this.undo(),
  };

  constructor(
    private readonly session: Session,
    private readonly charts: ChartEditor,
    private readonly desk: Desk,
  ) {
    super();
  }

  /** `showing` says which chart the panel had on it when its button was pressed. */
  async give(verdict: Verdict, showing = this.charts.drawn?.showing): Promise<void> {
    const drawnAtPress = !this.writing && showing !== undefined && this.charts.drawn?.showing === showing;
    const fresh = await this.guard.isFresh(verdict);
    const chart = this.charts.drawn;
    if (!fresh || !drawnAtPress || this.writing) return;
    if (chart?.showing !== showing) return;
    await this.write(async () => {
      const { task, reviewer } = chart;
      await this.desk.draft.flush().catch(() => undefined);
      const sitting = { ...chart.sitting, reviewer, seconds: this.desk.stopwatch.seconds };
      const step = await this.session.review.call('answer', task, sitting, verdict, this.desk.draft.valuesOf(chart));
      const what = `${VERDICT_WORDS[verdict]} for patient ${oneLine(task.patient)}`;
      if (step === 'first-answer') {
        this.reported.fire({ kind: 'note', text: `Your first answer: ${what}. Now give the ruling.` });
        return () => this.desk.open(task);
      }
      this.reported.fire({ kind: 'saved', text: `${step === 'ruling' ? 'Ruling saved' : 'Saved'}: ${what}.` });
      return () => this.desk.advance(task);
    });
  }

  private async undo(): Promise<void> {
    if (!(await this.guard.isFresh('undo')) || this.writing) return;
    await this.session.reviewer.require();
    await this.write(async () => {
      await this.desk.draft.flush();
      const undone = await this.session.review.call('undo', this.session.seat);
      const text = undone
        ? `Undone: your ${undone.what} for patient ${oneLine(undone.task.patient)}.`
        : 'There is nothing to undo.';
      this.reported.fire({ kind: 'note', text });
      return async () => undone && this.desk.open(undone.task);
    });
  }

  /** `save` gives what to do next, so that a chart that fails to open is never reported as a failure to save. */
  private async write(save: () => Promise<() => Promise<void>>): Promise<void> {
    this.writing = true;
    try {
      const goOn = await save().catch((error: unknown) => {
        this.reported.fire({ kind: 'failed', text: `Not saved. ${explain(error)}` });
        throw error;
      });
      await goOn();
    } finally {
      this.writing = false;
    }
    await this.session.refresh(false);
  }
}
