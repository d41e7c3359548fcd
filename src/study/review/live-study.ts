import { setTimeout } from 'node:timers/promises';
import type { Progress } from '../../core/job';
import { Indexer } from '../analysis/index-charts';
import { isCancellation } from '../explain';
import { openStudy, type Study } from '../study';
import { readState, type StudyState } from './state';

/** How long an answer waits for charts to be read. The rest go on in the background. */
const PATIENCE_MS = 250;

/** A study that follows its folder. Its charts can be reviewed while others are still being read. */
export class LiveStudy {
  state!: StudyState;
  /** While charts are being read. */
  reading: Progress | undefined;
  private indexer!: Indexer;
  private update: { done: Promise<void>; cancel: AbortController } | undefined;
  private failure: unknown;

  private constructor(private readonly dir: string) {}

  static async open(dir: string): Promise<LiveStudy> {
    const live = new LiveStudy(dir);
    await live.refresh(true);
    return live;
  }

  /** Takes in what changed on disk. `rescan` also looks for charts that were added, changed or removed. */
  async refresh(rescan: boolean): Promise<void> {
    const study = await openStudy(this.dir);
    const redefined = study.definitionVersion !== (this.state as StudyState | undefined)?.study.definitionVersion;
    if (redefined) {
      await this.stopReading();
      this.indexer = new Indexer(study);
    }
    if (rescan || redefined) await Promise.race([this.startReading(), setTimeout(PATIENCE_MS)]);
    await this.takeIn(study);
    const { failure } = this;
    this.failure = undefined;
    if (failure) throw failure;
  }

  /** After this process's own write. */
  async refreshLabels(): Promise<void> {
    this.state = await readState(this.state.study, this.state.index, this.state);
  }

  async readNow(file: string): Promise<void> {
    await this.indexer.readNow(file);
    await this.takeIn(this.state.study);
  }

  async stopReading(): Promise<void> {
    this.update?.cancel.abort();
    await this.update?.done;
  }

  private async takeIn(study: Study): Promise<void> {
    // Noted first: reading may finish while the state is read, and then one more refresh is due.
    const reading = this.update && (this.indexer.progress ?? { step: 'Looking for charts', done: 0, total: 0 });
    this.state = await readState(study, this.indexer.index, this.state);
    this.reading = reading;
  }

  private startReading(): Promise<void> {
    const cancel = new AbortController();
    this.update ??= {
      cancel,
      done: this.indexer
        .update({ signal: cancel.signal })
        .then(
          () => undefined,
          (error: unknown) => void (this.failure = isCancellation(error) ? undefined : error),
        )
        .finally(() => (this.update = undefined)),
    };
    return this.update.done;
  }
}
