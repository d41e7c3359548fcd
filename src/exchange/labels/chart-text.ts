import { UserError } from '../../core/errors';
import { compareText } from '../../core/groups';
import type { SpanLabel } from '../../core/labels/event';
import type { Note, Span, Timeline } from '../../core/timeline/timeline';
import { lfOffsets, withLf } from './offsets';

/** A chart's notes as the one text that another tool shows. Its first line names the patient. */
export interface ChartText {
  text: string;
  /** Where each note's own text starts, by id. */
  starts: Map<string, number>;
}

export type NoteSpan = Pick<SpanLabel, 'note' | 'start' | 'end' | 'quote'>;

const PATIENT_LINE = /^Patient ("(?:[^"\\\p{Cc}]|\\["\\bfnrt]|\\u[\da-f]{4})*")\r?$/mu;

export function notesOf({ events }: Timeline): Note[] {
  return events.filter((event) => event.kind === 'note');
}

export function chartText(timeline: Timeline): ChartText {
  let text = `Patient ${JSON.stringify(timeline.patient)}\n`;
  const starts = new Map<string, number>();
  for (const note of notesOf(timeline).sort((a, b) => compareText(a.date ?? '', b.date ?? ''))) {
    text += `\n${heading(note)}`;
    starts.set(note.id, text.length);
    text += `${note.text}\n`;
  }
  return { text, starts };
}

function heading({ id, date, type }: Note): string {
  return `=== ${[date ?? 'Undated', type ?? 'Note'].join(' ').replace(/\s+/g, ' ')} ${JSON.stringify(id)} ===\n`;
}

export function patientNamedIn(text: string): string | undefined {
  const line = PATIENT_LINE.exec(text);
  return line?.index === 0 ? (JSON.parse(line[1]) as string) : undefined;
}

/**
 * Carries spans from another tool's text into the chart's notes. That text must hold the whole note, unchanged but for
 * its line ends; `hint` is the id of the note that it is said to be, which settles between identical notes.
 */
export function spanPlacer(timeline: Timeline, foreign: string, hint?: string): (span: Span) => NoteSpan {
  const [text, offsets] = [withLf(foreign), lfOffsets(foreign)];
  const notes = notesOf(timeline).map((note) => ({ note, lf: withLf(note.text), heading: heading(note) }));
  const places = (start: number, end: number, { note, lf }: (typeof notes)[number]): { note: Note; at: number }[] => {
    // Only a copy of the note that covers the span matters, so the search stays near the span.
    const [from, body] = [Math.max(0, end - lf.length), lf.trim()];
    const found = body ? text.slice(from, start + lf.length).indexOf(body) : -1;
    const covers = found >= 0 && from + found <= start && end <= from + found + body.length;
    return covers ? [{ note, at: from + found - (lf.length - lf.trimStart().length) }] : [];
  };
  return (span) => {
    const [start, end] = [offsets.fromUtf16(span.start), offsets.fromUtf16(span.end)];
    const headed = notes.flatMap(({ note, lf, heading }) => {
      const at = text.slice(Math.max(0, start - lf.length - heading.length), start).lastIndexOf(heading);
      const body = Math.max(0, start - lf.length - heading.length) + at + heading.length;
      return at >= 0 && end <= body + lf.length && text.startsWith(lf, body) ? [{ note, at: body }] : [];
    });
    const all = headed.length ? headed : notes.flatMap((note) => places(start, end, note));
    const hinted = all.filter(({ note }) => note.id === hint);
    const { note, at } = onlyOne(
      hinted.length ? hinted : all,
      'The marked text is in no note of this chart as it is now.',
    );
    const { toUtf16 } = lfOffsets(note.text);
    return spanIn(note, toUtf16(start - at), toUtf16(end - at));
  };
}

/** For a mark that came without offsets: its words must stand exactly once in the chart, or in the hinted note. */
export function findQuote(timeline: Timeline, quote: string, hint?: string): NoteSpan {
  const hinted = notesOf(timeline).filter(({ id }) => id === hint);
  const found = (hinted.length ? hinted : notesOf(timeline)).flatMap((note) =>
    [...new Set([note.text.indexOf(quote), note.text.lastIndexOf(quote)])]
      .filter((start) => quote && start >= 0)
      .map((start) => spanIn(note, start, start + quote.length)),
  );
  return onlyOne(found, 'A mark has no offsets, and its words are not in the chart.');
}

function onlyOne<Place>(places: Place[], none: string): Place {
  if (places.length === 1) return places[0];
  throw new UserError(places.length ? 'A mark fits more than one place in the chart, and nothing says which.' : none);
}

function spanIn({ id, text }: Note, start: number, end: number): NoteSpan {
  return { note: id, start, end, quote: text.slice(start, end) };
}
