import type { Context, DrugStatus, Mention } from './annotation';
import { PLAIN, type Family } from './language';
import type { Reading, Surroundings } from './surroundings';

const EVENT_FAMILIES: Family[] = ['assertion', 'time', 'prospect', 'person', 'routine'];
const CAUSE_FAMILIES: Family[] = ['assertion', 'time', 'prospect', 'person'];

/** Sets the context of an event or another cause. It counts when it has none. */
export function readContext(mention: Mention, around: Surroundings): void {
  for (const family of mention.concept === 'event' ? EVENT_FAMILIES : CAUSE_FAMILIES) {
    addContext(mention, around.says(family));
  }
  mention.counts = mention.context.length === 0;
}

/** Sets a drug's status, and the context that goes with it. A drug with no cue, as in a list, is being taken. */
export function readStatus(mention: Mention, around: Surroundings): void {
  const cue = around.says('status');
  const condition = cue?.rule?.order ? around.says('condition') : undefined;
  let status = (cue?.effect ?? 'taking') as DrugStatus;
  // "Start it if…" is only a plan, and "stop it if…" means that it is being taken.
  if (condition) status = status === 'started' ? 'planned' : 'taking';
  const deciding = condition ?? cue;
  if (deciding) mention.cues.push({ start: deciding.start, end: deciding.end, effect: status });
  if (cue?.rule?.context) addContext(mention, { start: cue.start, end: cue.end, effect: cue.rule.context });
  if (addContext(mention, around.says('person'))) status = 'not-taking';
  mention.status = status;
  mention.counts = status === 'taking' || status === 'started';
}

function addContext(mention: Mention, reading: Reading | undefined): boolean {
  if (!reading || reading.effect === PLAIN) return false;
  const effect = reading.effect as Context;
  mention.context.push(effect);
  mention.cues.push({ start: reading.start, end: reading.end, effect });
  return true;
}
