import * as vscode from 'vscode';
import { inWorker } from '../../study/workers/workers';
import type { Session } from '../session/session';
import type { Verdicts } from './verdicts';

const VERDICTS_BETWEEN = 10;

/** A queue that a model puts in order learns from the verdicts as they arrive. */
export function trainInBackground(session: Session, verdicts: Verdicts): vscode.Disposable {
  const cancel = new AbortController();
  let [saved, training] = [0, false];
  const listener = verdicts.onDidReport(({ kind }) => {
    const { study } = session;
    if (
      kind !== 'saved' ||
      ++saved < VERDICTS_BETWEEN ||
      training ||
      !study ||
      study.settings.review.order === 'random'
    )
      return;
    [saved, training] = [0, true];
    void vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: 'Learning from the verdicts' },
      async () => {
        // Nobody asked for this, so it fails quietly; the panel says when there is no model or it is out of date.
        await inWorker('models', 'train', { study, background: true }, { signal: cancel.signal }).catch(
          () => undefined,
        );
        training = false;
        await session.refresh(false);
      },
    );
  });
  return vscode.Disposable.from(listener, { dispose: () => cancel.abort() });
}
