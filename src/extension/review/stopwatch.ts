import * as vscode from 'vscode';
import { Owner } from '../lifetime';

/** Time spent on a chart. It stands still while the window is in the background or nobody is using it. */
export class Stopwatch extends Owner {
  private counted = 0;
  private since: number | undefined;

  constructor() {
    super();
    this.own(vscode.window.onDidChangeWindowState(({ focused, active }) => this.run(focused && active)));
  }

  get seconds(): number {
    return Math.round(this.elapsed() / 100) / 10;
  }

  restart(): void {
    [this.counted, this.since] = [0, performance.now()];
  }

  private run(running: boolean): void {
    [this.counted, this.since] = [this.elapsed(), running ? performance.now() : undefined];
  }

  private elapsed(): number {
    return this.counted + (this.since === undefined ? 0 : performance.now() - this.since);
  }
}
