import { middle } from '../../text/time/calendar';
import { findTimes } from '../../text/time/expressions';
import { between } from '../days';
import type { Occurrence } from '../episodes/group';
import type { ChartFacts, DatedNote } from '../facts';
import type { Signal } from './signals';

const MEDICINES = '(?:(?:home|prescribed|prescription|heart|cardiac) )?(?:med(?:ication|icine)?s|pills|tablets)';
const ALL_OF_THEM = `(?:all|any|every one) (?:of )?(?:(?:his|her|their|my|the) )?${MEDICINES}`;
const ENDS_THEM_ALL = new RegExp(
  `\\b(?:(?:stopped|quit|discontinued|off|out of|(?:not|n't) (?:been )?(?:taken|had|taking|filled))(?: taking)? ${ALL_OF_THEM}` +
    `|(?:taken|had) (?:no|none of (?:his|her|their|my)) ${MEDICINES})[^.;\\n]{0,50}`,
  'i',
);
const EXCEPTION = /\b(?:except|but|other than|apart from|besides|save)\b/i;
/** The days after an episode's first report in which its medication history is taken. */
const HISTORY_DAYS = 3;
const MOST_NOTES = 12;

/** "He stopped all his pills in April", told at an episode, ends a drug that it does not name. */
export function blanketStops({ notes }: ChartFacts, occurrences: Occurrence[]): Signal[] {
  const told = occurrences.flatMap(({ day }) => between(notes, day, day + HISTORY_DAYS).slice(0, MOST_NOTES));
  return [...new Set(told)].flatMap((note) => stopIn(note) ?? []);
}

function stopIn({ day, event, note: { text } }: DatedNote): Signal | undefined {
  const found = ENDS_THEM_ALL.exec(text);
  if (!found || EXCEPTION.test(found[0])) return undefined;
  const span = { start: found.index, end: found.index + found[0].length };
  const [written] = findTimes(text, span, { today: day, limit: day });
  // A day or two without pills is part of being ill.
  if (!written || written.to >= day - HISTORY_DAYS) return undefined;
  return { kind: 'stop', day: middle(written), said: day, written, source: { event, ...span }, rank: -1 };
}
