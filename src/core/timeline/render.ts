import { capitalise } from '../words';
import { describeDate, describeNote, describeRecord } from './describe';
import type { Note, Source, Span, Timeline } from './timeline';

/** What to show of an event: all of it, or a stretch of a note. */
export interface Passage extends Source {
  /** Shown after it, set apart from the chart's own words. */
  remark?: string;
}

/** Where an event's text stands in the document. */
export interface Piece extends Span {
  event: number;
  /** For a note: the offset in its own text that `start` shows. */
  from?: number;
}

/** A day, or a note within it. It begins with its heading line. */
export interface Section extends Span {
  title: string;
  notes: (Section & { event: number })[];
}

export interface ChartText {
  text: string;
  /** In document order. */
  pieces: Piece[];
  days: Section[];
  /** Words that are ours and not the chart's. */
  asides: Span[];
}

const KIND_WIDTH = 'Measurement  '.length;

/** Lays out `passages`, which come in reading order, under the lines of `preface`. */
export function renderChart(
  timeline: Timeline,
  preface: string[],
  passages: Passage[],
  knownAs: (event: number) => string | undefined,
): ChartText {
  const page = new Page();
  for (const line of preface) page.aside(`${line}\n`);
  let dayKey: string | undefined;
  for (const passage of passages) {
    const event = timeline.events[passage.event];
    const key = event.date?.slice(0, 10) ?? '';
    if (key !== dayKey) page.beginDay(describeDate(event));
    dayKey = key;
    if (event.kind === 'note') {
      writeNote(page, event, passage);
    } else {
      page.aside(capitalise(event.kind).padEnd(KIND_WIDTH));
      page.piece(describeRecord(event, knownAs(passage.event)), passage.event);
    }
    if (passage.remark) page.aside(`  (${passage.remark})`);
    page.endLine();
  }
  return page.finish();
}

function writeNote(page: Page, note: Note, { event, start = 0, end = note.text.length }: Passage): void {
  page.beginNote(describeNote(note), event);
  if (start > 0) page.aside('… ');
  page.piece(displayable(note.text.slice(start, end)), event, start);
  if (end < note.text.length && /\S/.test(note.text.slice(end, end + 100))) page.aside(' …');
  if (note.missing) page.aside(`The text of this note is missing: ${displayable(note.missing)}`);
}

/**
 * The editor would merge CRLF into one character, take a NUL for a binary file and obey marks that reorder text.
 * Each such character is swapped for exactly one other, so that offsets stay true.
 */
function displayable(text: string): string {
  return text.replace(/\r(?!\n)|[\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, ' ');
}

class Page {
  private readonly parts: string[] = [];
  private length = 0;
  private readonly pieces: Piece[] = [];
  private readonly days: Section[] = [];
  private readonly asides: Span[] = [];

  aside(text: string): void {
    this.asides.push(this.write(text));
  }

  piece(text: string, event: number, from?: number): void {
    this.pieces.push({ ...this.write(text), event, from });
  }

  beginDay(title: string): void {
    this.write('\n');
    this.days.push({ ...this.write(`${title}\n`), title, notes: [] });
  }

  /** Does nothing when the note is already open. */
  beginNote(title: string, event: number): void {
    const day = this.days[this.days.length - 1];
    if (day.notes.at(-1)?.event === event) return;
    if (day.end > day.start + day.title.length + 1) this.write('\n');
    day.notes.push({ ...this.write(`${title}\n`), title, notes: [], event });
  }

  endLine(): void {
    const day = this.days[this.days.length - 1];
    day.end = this.write('\n').start;
    const note = day.notes.at(-1);
    if (note) note.end = day.end;
  }

  finish(): ChartText {
    return { text: this.parts.join(''), pieces: this.pieces, days: this.days, asides: this.asides };
  }

  private write(text: string): Span {
    this.parts.push(text);
    return { start: this.length, end: (this.length += text.length) };
  }
}
