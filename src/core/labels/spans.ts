import type { Source, Span, Timeline } from '../timeline/timeline';
import type { SpanLabel } from './event';

/**
 * Where a mark stands in the chart as it is now. It holds only while its note has the same words at the same
 * offsets; otherwise it is orphaned, and is never moved to words that merely look the same.
 */
export function placeSpan(timeline: Timeline, span: SpanLabel): Required<Source> | undefined {
  const event = timeline.events.findIndex((note) => note.kind === 'note' && note.id === span.note);
  const note = timeline.events[event];
  const intact = note?.kind === 'note' && note.text.slice(span.start, span.end) === span.quote;
  return intact ? { event, start: span.start, end: span.end } : undefined;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}
