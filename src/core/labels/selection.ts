import { UserError } from '../errors';
import type { Note, Source, Timeline } from '../timeline/timeline';
import type { SpanLabel } from './event';

/** Words of a note that a reviewer has pointed at. */
export type Words = Pick<SpanLabel, 'note' | 'start' | 'end' | 'quote' | 'concept'>;
export type Selection = Required<Source> | undefined;

/** The selected words, without the white space that a drag picks up around them. */
export function selectedWords(timeline: Timeline, selection: Selection): Words {
  const note = noteAt(timeline, selection);
  const dragged = note?.text.slice(selection?.start, selection?.end) ?? '';
  const quote = dragged.trim();
  if (!note || !selection || !quote) throw new UserError('First select some words within one note.');
  const start = selection.start + dragged.indexOf(quote);
  return { note: note.id, start, end: start + quote.length, quote };
}

export function noteAt({ events }: Timeline, selection: Selection): Note | undefined {
  const event = selection && events[selection.event];
  return event?.kind === 'note' ? event : undefined;
}
