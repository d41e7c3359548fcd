import { UserError } from '../../core/errors';
import type { SpanLabel } from '../../core/labels/event';
import { overlaps, placeSpan } from '../../core/labels/spans';
import { marksOf, type Mark } from '../../core/labels/state';
import { createReader } from '../../core/text/reader';
import type { Note, Source, Span, Timeline } from '../../core/timeline/timeline';
import type { Study } from '../study';
import { readLabels } from './store';

/** Words of a note that a reviewer has pointed at. */
export type Words = Pick<SpanLabel, 'note' | 'start' | 'end' | 'quote' | 'concept'>;
type Selection = Required<Source> | undefined;

/** The selected words, without the white space that a drag picks up around them. */
export function selectedWords(timeline: Timeline, selection: Selection): Words {
  const note = noteAt(timeline, selection);
  const dragged = note?.text.slice(selection?.start, selection?.end) ?? '';
  const quote = dragged.trim();
  if (!note || !selection || !quote) throw new UserError('First select some words within one note.');
  const start = selection.start + dragged.indexOf(quote);
  return { note: note.id, start, end: start + quote.length, quote };
}

/** The highlighted mention at the cursor or in the selection. */
export function highlightAt(study: Study, timeline: Timeline, selection: Selection): Required<Words> {
  const note = noteAt(timeline, selection);
  const mentions = note ? createReader(study.definition)(note.text).mentions : [];
  const found = selection ? mentions.filter((mention) => touches(selection, mention)) : [];
  if (!note || !found.length)
    throw new UserError('First click on a highlighted word in a note. For one that you added, use Remove My Mark.');
  if (found.length > 1 && selection?.start !== selection?.end) {
    throw new UserError('The selection holds several highlights. Click on just one of them.');
  }
  const { start, end, concept } = found[0];
  return { note: note.id, start, end, quote: note.text.slice(start, end), concept };
}

/** The reviewer's marks at the selection or, where there is none, all of hers in the chart, orphans too. */
export async function ownMarks(
  study: Study,
  timeline: Timeline,
  selection: Selection,
  reviewer: string,
): Promise<{ marks: Mark[]; atSelection: boolean }> {
  const all = marksOf((await readLabels(study)).events, timeline.patient, reviewer);
  if (!all.length) throw new UserError('You have no marks in this chart.');
  const here = all.filter(
    ({ span }) => selection && placeSpan(timeline, span)?.event === selection.event && touches(selection, span),
  );
  return { marks: here.length ? here : all, atSelection: here.length > 0 };
}

function noteAt({ events }: Timeline, selection: Selection): Note | undefined {
  const event = selection && events[selection.event];
  return event?.kind === 'note' ? event : undefined;
}

/** A cursor at either end of a word is on that word. */
function touches(selection: Span, span: Span): boolean {
  return selection.start === selection.end
    ? span.start <= selection.start && selection.start <= span.end
    : overlaps(selection, span);
}
