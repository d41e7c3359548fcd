import { relative } from 'node:path';
import * as vscode from 'vscode';
import type { Source } from '../../core/timeline/timeline';
import type { Message } from '../../protocol/panel';
import { studyFolderOf } from '../../study/charts';
import type { Group, Task } from '../../study/review/queue';
import type { ChartEditor } from '../chart/chart-editor';
import { Owner } from '../lifetime';
import { unattended } from '../messages';
import { confirmPrivacy } from '../session/privacy';
import type { Session } from '../session/session';
import { Draft } from './draft';
import { Stopwatch } from './stopwatch';

/** Where a reviewer stopped. VS Code writes it to disk, so the chart is named by the hash of its content. */
interface Bookmark extends Omit<Task, 'patient'> {
  chartHash: string;
}

/** Decides which chart is in front of the reviewer. */
export class Desk extends Owner {
  readonly draft: Draft;
  readonly stopwatch = this.own(new Stopwatch());
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  /** Fires when `idle` may have changed. */
  readonly onDidChange = this.changed.event;
  private readonly skipped = new Set<string>();
  /** The next chart is to be opened as soon as one has been read. */
  private waiting = false;
  private finished = false;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly session: Session,
    private readonly charts: ChartEditor,
  ) {
    super();
    this.draft = new Draft(session, charts);
    this.own(session.onDidChange(() => unattended(() => this.followStudy())));
    this.own(session.reviewer.onDidChange(() => unattended(() => this.changeReviewer())));
  }

  /** Why no chart is open. */
  get idle(): Message<'show'>['idle'] {
    const { dir, reviewer, reading, study } = this.session;
    if (!dir) return 'no-study';
    if (!reviewer.name) return 'no-reviewer';
    return this.waiting && (reading || !study) ? 'reading' : this.finished ? 'finished' : 'closed';
  }

  async openStudy(dir: string): Promise<void> {
    // Closing a tab waits for the window, which is busy as it starts. The study need not wait with it.
    const cleared = this.clear();
    if (this.session.dir) await cleared;
    await Promise.all([cleared, this.session.open(dir)]);
  }

  async open(task: Task, at?: Source): Promise<void> {
    const reviewer = await this.session.reviewer.require();
    if (!this.session.study?.settings.simulated) await confirmPrivacy(this.context);
    this.waiting = this.finished = false;
    unattended(() => this.draft.flush());
    await this.charts.open(task, reviewer, at);
    this.stopwatch.restart();
    const { target, picked, group } = task;
    const chartHash = this.charts.current?.sitting.chartHash ?? '';
    void this.context.workspaceState.update(this.bookmarkKey, { target, picked, group, chartHash } satisfies Bookmark);
    // A failure to read ahead shows, if it lasts, when that chart is opened.
    this.readAhead(task, reviewer).catch(() => undefined);
  }

  /** Opens a chart that the reviewer chose. */
  async choose(
    patient: string,
    { target, group, at }: { target?: string; group?: Group; at?: Source } = {},
  ): Promise<void> {
    await this.session.reviewer.require();
    await this.open(await this.session.review.call('choose', this.session.seat, patient, target, group), at);
  }

  async openFile(path: string): Promise<void> {
    const dir = studyFolderOf(path);
    if (!this.session.dir || relative(dir, this.session.dir)) await this.openStudy(dir);
    const study = await this.session.requireStudy();
    await this.choose(await this.session.review.call('patientIn', relative(study.dir, path).replaceAll('\\', '/')));
  }

  /** Goes back to where the reviewer stopped, or else on to the next chart to do. */
  async resume(): Promise<void> {
    await this.session.requireStudy();
    await this.session.reviewer.require();
    const { chartHash = '', ...rest } = this.context.workspaceState.get<Bookmark>(this.bookmarkKey) ?? {};
    const patient = await this.session.review.call('patientWith', chartHash);
    if (patient === undefined) return this.advance(undefined);
    const task = { ...rest, patient } as Task;
    if (task.group === 'adjudicate') this.session.setOptions({ adjudicating: true });
    await this.open(task);
  }

  async skip(): Promise<void> {
    const task = this.charts.drawn?.task;
    if (!task) return;
    if (await this.session.review.call('next', this.session.seat, task, this.skipped)) await this.advance(task);
    else vscode.window.setStatusBarMessage('This is the last chart in the queue', 3000);
  }

  async advance(from: Task | undefined): Promise<void> {
    if (from) this.skipped.add(from.patient);
    const next = await this.session.review.call('next', this.session.seat, from, this.skipped);
    if (next) return this.open(next);
    this.waiting = this.session.reading !== undefined;
    this.finished = !this.waiting;
    await this.context.workspaceState.update(this.bookmarkKey, undefined);
    await this.charts.close();
  }

  private get bookmarkKey(): string {
    return `bookmark ${this.session.reviewer.name?.toLowerCase()}`;
  }

  private async readAhead(task: Task, reviewer: string): Promise<void> {
    const next = await this.session.review.call('next', this.session.seat, task, this.skipped);
    if (next) await this.session.review.call('prepare', reviewer, next.patient);
  }

  private async followStudy(): Promise<void> {
    const { study, fault, reading } = this.session;
    this.changed.fire();
    if (!study || fault) return;
    if (this.waiting) {
      this.waiting = false;
      await this.resume();
    } else if (!reading) {
      await this.charts.update().catch(async (error: unknown) => {
        await this.charts.close();
        throw error;
      });
    }
  }

  private async changeReviewer(): Promise<void> {
    // The first name is asked for on the way to a chart, which then opens by itself.
    const chart = this.charts.current;
    if (!chart || chart.reviewer === this.session.reviewer.name) return this.changed.fire();
    await this.clear();
    await this.resume();
  }

  private async clear(): Promise<void> {
    await this.draft.flush();
    this.skipped.clear();
    this.waiting = this.finished = false;
    await this.charts.close();
  }
}
