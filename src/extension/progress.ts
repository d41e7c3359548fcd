import * as vscode from 'vscode';
import type { Job } from '../core/job';

/** Runs long work under a progress notification with a Cancel button. */
export async function withProgress<T>(title: string, work: (job: Job) => Promise<T>): Promise<T> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (bar, token) => {
    const cancel = new AbortController();
    token.onCancellationRequested(() => cancel.abort());
    let shown = 0;
    return work({
      signal: cancel.signal,
      progress: ({ step, done, total }) => {
        const percent = total ? Math.floor((100 * done) / total) : shown;
        bar.report({ message: total ? `${step}, ${percent}%` : step, increment: percent - shown || undefined });
        shown = percent;
      },
    });
  });
}
