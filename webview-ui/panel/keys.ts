import type { Verdict } from '../../src/core/labels/event';
import { KEYS } from '../../src/protocol/keys';
import { run, send } from './send';

const VERDICT_OF: Record<string, Verdict | undefined> = {
  markCase: 'case',
  markNonCase: 'non-case',
  markUnsure: 'unsure',
};

/** The chart's keys also work while the panel has the focus, except in its fields and while held down. */
export function onKey(event: KeyboardEvent, showing: number): void {
  const inField = (event.composedPath()[0] as Element).matches('input, textarea, select');
  if (event.key === 'Escape') return run('focusChart');
  if (inField || event.repeat || event.isComposing || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey)
    return;
  const command = KEYS.find(({ key }) => key === event.key.toLowerCase())?.command;
  if (!command) return;
  event.preventDefault();
  const verdict = VERDICT_OF[command];
  if (verdict) send({ type: 'verdict', showing, verdict });
  else run(command);
}
