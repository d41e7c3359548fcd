import { UserError } from '../../core/errors';
import { noteAt, type Selection, type Words } from '../../core/labels/selection';
import { overlaps, placeSpan } from '../../core/labels/spans';
import { marksOf, type Mark } from '../../core/labels/state';
import { createReader } from '../../core/text/reader';
import type { Span, Timeline } from '../../core/timeline/timeline';
import type { Study } from '../study';
import { readLabels } from './store';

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

/** A cursor at either end of a word is on that word. */
function touches(selection: Span, span: Span): boolean {
  return selection.start === selection.end
    ? span.start <= selection.start && selection.start <= span.end
    : overlaps(selection, span);
}
