import * as vscode from 'vscode';
import type { Group, Task } from '../../study/review/queue';
import { FILTERS, SORTS } from '../../study/review/queue-options';
import type { Commands } from '../host';
import { showReadOnly } from '../read-only';
import type { Desk } from '../review/desk';
import type { Session } from '../session/session';
import type { QueueTree } from './queue-tree';

export function queueCommands(session: Session, desk: Desk, queue: QueueTree): Commands {
  /** In a blind review, what follows from the scores is not on offer. */
  async function pick<Id extends string>(
    title: string,
    choices: Record<Id, { label: string; scored?: boolean }>,
    now: Id,
  ): Promise<Id> {
    const items = (Object.keys(choices) as Id[])
      .filter((id) => queue.view?.scoresVisible || !choices[id].scored)
      .map((id) => ({ id, label: choices[id].label, description: id === now ? 'now' : undefined }));
    return (await vscode.window.showQuickPick(items, { title }))?.id ?? now;
  }
  return {
    'chartlight.openFromQueue': ({ patient, target, group }: Task) => desk.choose(patient, { target, group }),
    'chartlight.showMore': (group: Group) => queue.showMore(group),
    'chartlight.showProblems': () =>
      showReadOnly('Files that could not be read', queue.view?.problems.join('\n\n') ?? ''),
    'chartlight.resume': () => desk.resume(),
    'chartlight.skip': () => desk.skip(),
    'chartlight.refresh': () => session.pause(false),
    'chartlight.stopReading': () => session.pause(true),
    'chartlight.switchReviewer': async () => {
      const wasUnknown = !session.reviewer.name;
      if ((await session.reviewer.ask()) && wasUnknown && session.study) await desk.resume();
    },
    'chartlight.filterQueue': async () =>
      session.setOptions({ filter: await pick('Which charts?', FILTERS, session.options.filter) }),
    'chartlight.sortQueue': async () =>
      session.setOptions({ sort: await pick('In which order?', SORTS, session.options.sort) }),
    'chartlight.adjudicate': async () => {
      await session.requireStudy();
      await session.reviewer.require();
      session.setOptions({ adjudicating: !session.options.adjudicating });
      await desk.advance(undefined);
    },
  };
}
