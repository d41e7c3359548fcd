import { compareText } from '../../groups';
import type { NoteReader } from '../../text/annotation';
import { dayOf } from '../../timeline/dates';
import type { Day, Source, StructuredEvent, Timeline } from '../../timeline/timeline';
import { normaliseCode } from '../codes';
import { familyOf, hasCode, icd10Codes } from './codes';

/** Starts the key of an event that was found in a note. */
export const NOTE_KEY = 'note:';

/** What to take from a chart. */
export interface Window {
  code: string;
  days: number;
  /** When given, the mentions that it finds in notes are events too. */
  readNote?: NoteReader;
}

export interface Occurrence {
  /** What is counted, such as "drug:B01AC04". */
  key: string;
  daysBefore: number;
  source: Source;
}

/** What happened to a patient before the index date. */
export interface History<Event = [key: string, daysBefore: number]> {
  /** The patient has the ADE's code, and not only another of its family. */
  coded: boolean;
  /** In the order of their keys, and the latest first within a key. */
  events: Event[];
}

/** Undefined when the chart has no code of the ADE's family, or no date on the code that decides its class. */
export function historyOf(timeline: Timeline, { code, days, readNote }: Window): History<Occurrence> | undefined {
  const family = new Map<number, string[]>();
  timeline.events.forEach((event, place) => {
    const codes = event.kind === 'diagnosis' ? icd10Codes(event) : [];
    if (hasCode(codes, familyOf(code))) family.set(place, codes);
  });
  const coded = [...family.values()].some((codes) => hasCode(codes, code));
  let index: Day = Infinity;
  for (const [place, codes] of family) {
    if (!coded || hasCode(codes, code)) index = Math.min(index, dayOf(timeline.events[place].date) ?? Infinity);
  }
  if (index === Infinity) return undefined;

  const events = timeline.events.flatMap((event, place): Occurrence[] => {
    const daysBefore = index - (dayOf(event.date) ?? Infinity);
    // Only a positive can have a code of the family before its index date, so those would give the label away.
    if (daysBefore < 1 || daysBefore > days || family.has(place)) return [];
    if (event.kind !== 'note') {
      const key = keyOf(event);
      return key ? [{ key, daysBefore, source: { event: place } }] : [];
    }
    const mentions = readNote?.(event.text).mentions.filter(({ counts }) => counts) ?? [];
    return mentions.map(({ name, start, end }) => ({
      key: NOTE_KEY + name,
      daysBefore,
      source: { event: place, start, end },
    }));
  });
  return { coded, events: events.sort((a, b) => compareText(a.key, b.key) || a.daysBefore - b.daysBefore) };
}

/** The same history without its places in the chart, as it is stored. */
export function withoutSources({ coded, events }: History<Occurrence>): History {
  return { coded, events: events.map(({ key, daysBefore }) => [key, daysBefore]) };
}

function keyOf({ kind, code = '', name = '' }: StructuredEvent): string | undefined {
  const identity = normaliseCode(code) || name.trim().replace(/\s+/g, ' ').toLowerCase();
  return kind === 'procedure' || !identity ? undefined : `${kind}:${identity}`;
}
