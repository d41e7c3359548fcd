import * as vscode from 'vscode';
import { UserError } from '../../core/errors';
import type { Progress } from '../../core/job';
import { explain } from '../../study/explain';
import { DEFAULT_QUEUE, type QueueOptions } from '../../study/review/queue-options';
import { RemoteReview } from '../../study/review/remote';
import type { Seat } from '../../study/review/review';
import type { Study } from '../../study/study';
import { Owner, setContext, Turns } from '../lifetime';
import { unattended } from '../messages';
import type { Reviewer } from './reviewer';
import { watchStudy } from './watch';

/** How soon to look again while the chart files are being listed, and while they are being read. */
const LOOK_AGAIN_MS = { listing: 50, reading: 700 };

/** The study that this window shows, and the thread that does its work. */
export class Session extends Owner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  /** Fires when the study, the reviewer or the queue's options have changed. */
  readonly onDidChange = this.changed.event;
  dir: string | undefined;
  study: Study | undefined;
  /** While charts are being read. */
  reading: Progress | undefined;
  /** Why the study cannot be read just now. It is tried again at every change. */
  fault: string | undefined;
  options: QueueOptions = DEFAULT_QUEUE;
  /** The user has stopped the reading of charts, so it starts again only when she asks. */
  paused = false;
  private remote: RemoteReview | undefined;
  private watcher: vscode.Disposable | undefined;
  private revision = 0;
  private nextLook: NodeJS.Timeout | undefined;
  private readonly turns = new Turns();

  constructor(readonly reviewer: Reviewer) {
    super();
    this.own(reviewer.onDidChange(() => this.setOptions(DEFAULT_QUEUE)));
  }

  get seat(): Seat {
    return { reviewer: this.reviewer.name ?? '', options: this.options };
  }

  get review(): RemoteReview {
    if (!this.remote) throw this.noStudy();
    return this.remote;
  }

  /** Waits for a study that is being opened. */
  async requireStudy(): Promise<Study> {
    const study = this.study ?? (await this.turns.take(() => Promise.resolve(this.study)));
    if (!study || this.fault) throw this.noStudy();
    return study;
  }

  async open(dir: string): Promise<void> {
    await this.turns.take(async () => {
      await this.close();
      [this.dir, this.options, this.paused, this.revision] = [dir, DEFAULT_QUEUE, false, 0];
      this.watcher = watchStudy(dir, (charts) => unattended(() => this.refresh(charts)));
      setContext('hasStudy', true);
      this.reviewer.showInStatusBar();
    });
    await this.refresh(false);
  }

  /** Takes in what changed on disk; with `rescan`, in the charts too. */
  refresh(rescan: boolean): Promise<void> {
    return this.turns.take(async () => {
      if (!this.dir) return;
      const before = JSON.stringify([this.revision, this.reading, this.fault]);
      try {
        this.remote ??= await RemoteReview.open(this.dir);
        const latest = await this.remote.call('refresh', rescan && !this.paused);
        [this.revision, this.study, this.reading, this.fault] = [
          latest.revision,
          latest.study,
          latest.reading,
          undefined,
        ];
      } catch (error) {
        [this.reading, this.fault] = [undefined, explain(error)];
      }
      clearTimeout(this.nextLook);
      if (this.reading)
        this.nextLook = setTimeout(
          () => unattended(() => this.refresh(false)),
          LOOK_AGAIN_MS[this.reading.total ? 'reading' : 'listing'],
        );
      if (before !== JSON.stringify([this.revision, this.reading, this.fault])) this.changed.fire();
    });
  }

  async pause(paused: boolean): Promise<void> {
    this.paused = paused;
    if (paused) await this.review.call('stopReading');
    await this.refresh(true);
    this.changed.fire();
  }

  setOptions(options: Partial<QueueOptions>): void {
    this.options = { ...this.options, ...options };
    this.changed.fire();
  }

  async close(): Promise<void> {
    const { remote } = this;
    this.watcher?.dispose();
    clearTimeout(this.nextLook);
    this.dir = this.study = this.remote = this.reading = this.fault = undefined;
    await remote?.close();
  }

  private noStudy(): UserError {
    return new UserError(this.fault ?? 'No study is open. Open one, or try the demo, from the Chartlight side bar.');
  }
}
