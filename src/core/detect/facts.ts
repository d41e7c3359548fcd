import { dayOf } from '../timeline/dates';
import type { Day, Note, Timeline } from '../timeline/timeline';
import { between, byDay } from './days';
import type { DatedRecord } from './records';
import type { Statement } from './statements';

export interface DatedNote {
  day: Day;
  event: number;
  note: Note;
}

/** Everything in a chart that can take part in something timed. Each list is in order of day. */
export interface ChartFacts {
  timeline: Timeline;
  statements: Statement[];
  records: DatedRecord[];
  notes: DatedNote[];
  lastDay: Day;
}

export function chartFacts(timeline: Timeline, statements: Statement[], records: DatedRecord[]): ChartFacts {
  const notes: DatedNote[] = [];
  let lastDay = records.reduce((last, { day, endDay = day }) => Math.max(last, endDay), -Infinity);
  timeline.events.forEach((note, event) => {
    const day = dayOf(note.date);
    if (day === undefined) return;
    lastDay = Math.max(lastDay, day);
    if (note.kind === 'note') notes.push({ day, event, note });
  });
  return { timeline, statements, records, notes: notes.sort(byDay), lastDay };
}

export function hasNoteOn({ notes }: ChartFacts, day: Day): boolean {
  return between(notes, day, day).length > 0;
}
