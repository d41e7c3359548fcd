import { makeNoteIdsUnique, sourceNoteId } from './note-ids';
import type { Note, StructuredEvent, TimelineEvent } from './timeline';
import { withoutEmpty } from './values';

export interface Merged {
  events: TimelineEvent[];
  added: number;
  /** Events that were there, and that gained a field such as an end date. */
  completed: number;
}

/**
 * Adds to a chart what it does not have yet. Each event already there can stand for one incoming event, so two
 * identical rows stay two however often they are imported. Nothing is removed or reordered, and no note's id or
 * text changes, because labels refer to them.
 */
export function mergeEvents(present: TimelineEvent[], incoming: TimelineEvent[]): Merged {
  const events = [...present];
  const unclaimed = new Unclaimed(present);
  // Exact matches go first, so that a near one cannot take another event's twin.
  const inexact = incoming.filter((event) => unclaimed.claim(event, isIdentical) === undefined);
  let completed = 0;
  for (const event of inexact) {
    const index = unclaimed.claim(event, isSameEvent);
    if (index === undefined) events.push(event);
    else {
      const fuller = complete(events[index], event);
      if (!isIdentical(fuller, events[index])) [events[index], completed] = [fuller, completed + 1];
    }
  }
  makeNoteIdsUnique(events.filter((event) => event.kind === 'note'));
  return { events, added: events.length - present.length, completed };
}

/** The chart's events that no incoming one has matched, filed under each thing that a match could share. */
class Unclaimed {
  private readonly byKey = new Map<string, Map<string, Set<number>>>();

  constructor(private readonly events: TimelineEvent[]) {
    events.forEach((event, index) => {
      for (const key of keysOf(event)) {
        const days = this.byKey.get(key) ?? new Map<string, Set<number>>();
        this.byKey.set(key, days.set(dayKey(event), (days.get(dayKey(event)) ?? new Set<number>()).add(index)));
      }
    });
  }

  claim(
    event: TimelineEvent,
    matches: (present: TimelineEvent, incoming: TimelineEvent) => boolean,
  ): number | undefined {
    for (const key of this.byKey.size ? keysOf(event) : []) {
      const days = this.byKey.get(key);
      const anyDay = !event.date && matches !== isIdentical;
      for (const candidates of anyDay ? (days?.values() ?? []) : [days?.get(dayKey(event)), days?.get('')]) {
        for (const index of candidates ?? []) {
          const found = this.events[index];
          if (!matches(found, event)) continue;
          for (const filed of keysOf(found)) this.byKey.get(filed)?.get(dayKey(found))?.delete(index);
          return index;
        }
      }
    }
    return undefined;
  }
}

const dayKey = ({ date }: TimelineEvent): string => date?.slice(0, 10) ?? '';

function keysOf(event: TimelineEvent): string[] {
  if (event.kind === 'note')
    return [`id ${sourceNoteId(event) ?? event.id}`, `text ${words(event.text.slice(0, 200)).slice(0, 60)}`];
  return [...codesOf(event), event.name ?? ''].map((key) => `${event.kind} ${key}`);
}

function codesOf({ code, codes = [] }: StructuredEvent): string[] {
  return [code, ...codes.map((coding) => coding.code)].flatMap((each) => each?.replace('.', '').toUpperCase() ?? []);
}

/** Saving a file again can change its line ends and padding. */
const words = (text: string): string => text.replace(/\s+/g, ' ').trim();

function isIdentical(a: TimelineEvent, b: TimelineEvent): boolean {
  if (a.kind === 'note' || b.kind === 'note') {
    const [x, y] = [a as Note, b as Note];
    return x.text === y.text && x.date === y.date && x.type === y.type && sourceNoteId(x) === sourceNoteId(y);
  }
  const fields = ['date', 'endDate', 'system', 'code', 'name', 'value', 'unit'] as const;
  return fields.every((field) => a[field] === b[field]) && JSON.stringify(a.codes) === JSON.stringify(b.codes);
}

const agree = (a: unknown, b: unknown): boolean => a === undefined || b === undefined || a === b;
const datesAgree = (a = '', b = ''): boolean => a.startsWith(b) || b.startsWith(a);

/** Whether two events say nothing different, though one may say more. */
function isSameEvent(a: TimelineEvent, b: TimelineEvent): boolean {
  if (!datesAgree(a.date, b.date)) return false;
  if (a.kind === 'note' || b.kind === 'note') {
    const [x, y] = [a as Note, b as Note];
    if (x.missing || y.missing) return sourceNoteId(x) !== undefined && sourceNoteId(x) === sourceNoteId(y);
    return agree(sourceNoteId(x), sourceNoteId(y)) && words(x.text) === words(y.text);
  }
  const [fewer, more] = [codesOf(a), codesOf(b)].sort((x, y) => x.length - y.length);
  const isSameThing = fewer.length ? fewer.every((code) => more.includes(code)) : a.name === b.name;
  return isSameThing && datesAgree(a.endDate, b.endDate) && agree(a.value, b.value) && agree(a.unit, b.unit);
}

function complete(present: TimelineEvent, incoming: TimelineEvent): TimelineEvent {
  if (present.kind === 'note' || incoming.kind === 'note') {
    const [old, fresh] = [present as Note, incoming as Note];
    const text = old.missing && !fresh.missing ? { text: fresh.text, missing: undefined } : {};
    return withoutEmpty({ ...old, date: old.date ?? fresh.date, type: old.type ?? fresh.type, ...text });
  }
  const filled = { ...withoutEmpty(incoming), ...withoutEmpty(present) };
  const { system, code, codes } = codesOf(incoming).length > codesOf(present).length ? incoming : filled;
  return withoutEmpty({ ...filled, system, code, codes });
}
