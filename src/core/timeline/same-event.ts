import { sourceNoteId } from './note-ids';
import type { Note, StructuredEvent, TimelineEvent } from './timeline';
import { withoutEmpty } from './values';

/** What an event could share with another that is the same one. */
export function keysOf(event: TimelineEvent): string[] {
  if (event.kind === 'note')
    return [`id ${sourceNoteId(event) ?? event.id}`, `text ${words(event.text.slice(0, 200)).slice(0, 60)}`];
  const keys = [...codesOf(event), event.name ?? []].flat();
  return (keys.length ? keys : ['']).map((key) => `${event.kind} ${key}`);
}

function codesOf({ code, codes = [] }: StructuredEvent): string[] {
  return [code, ...codes.map((coding) => coding.code)].flatMap((each) => each?.replace('.', '').toUpperCase() ?? []);
}

/** Saving a file again can change its line ends and padding. */
const words = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function isIdentical(a: TimelineEvent, b: TimelineEvent): boolean {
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
export function isSameEvent(a: TimelineEvent, b: TimelineEvent): boolean {
  if (!datesAgree(a.date, b.date)) return false;
  if (a.kind === 'note' || b.kind === 'note') {
    const [x, y] = [a as Note, b as Note];
    if (x.missing || y.missing) return sourceNoteId(x) !== undefined && sourceNoteId(x) === sourceNoteId(y);
    return agree(sourceNoteId(x), sourceNoteId(y)) && words(x.text) === words(y.text);
  }
  const [fewer, more] = [codesOf(a), codesOf(b)].sort((x, y) => x.length - y.length);
  const isSameThing = fewer.length
    ? fewer.every((code) => more.includes(code))
    : a.name === b.name && (a.name !== undefined || !more.length);
  return isSameThing && datesAgree(a.endDate, b.endDate) && agree(a.value, b.value) && agree(a.unit, b.unit);
}

/** The event that is there, with what the incoming one says besides. */
export function complete(present: TimelineEvent, incoming: TimelineEvent): TimelineEvent {
  if (present.kind === 'note' || incoming.kind === 'note') {
    const [old, fresh] = [present as Note, incoming as Note];
    const text = old.missing && !fresh.missing ? { text: fresh.text, missing: undefined } : {};
    return withoutEmpty({ ...old, date: old.date ?? fresh.date, type: old.type ?? fresh.type, ...text });
  }
  const filled = { ...withoutEmpty(incoming), ...withoutEmpty(present) };
  const { system, code, codes } = codesOf(incoming).length > codesOf(present).length ? incoming : filled;
  return withoutEmpty({ ...filled, system, code, codes });
}
