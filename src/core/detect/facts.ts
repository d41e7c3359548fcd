import type { Day, Note, Span, StructuredEvent, Timeline } from '../timeline/timeline';
import { between, byDay, daysOf } from './days';
import type { DatedRecord } from './records';
import type { ChartText, Cues, Statement } from './statements';

export interface DatedNote {
  day: Day;
  event: number;
  note: Note;
  /** A summary retells a stay; in an acute note an event is news; a procedure note tells what was done that day. */
  kind: 'summary' | 'acute' | 'procedure' | 'other';
}

/** Everything in a chart that can take part in something timed. Each list is in order of day. */
export interface ChartFacts {
  statements: Statement[];
  notes: DatedNote[];
  /** Those that the definition knows. */
  records: DatedRecord[];
  /** Every procedure and diagnosis. */
  history: { day: Day; event: number; record: StructuredEvent }[];
  lastDay: Day;
  cuesIn(text: string, span: Span): Cues;
}

export function chartFacts(
  { events }: Timeline,
  { statements, notes, cuesIn }: ChartText,
  records: DatedRecord[],
): ChartFacts {
  const history: ChartFacts['history'] = [];
  let lastDay = notes.at(-1)?.day ?? -Infinity;
  events.forEach((record, event) => {
    if (record.kind === 'note') return;
    const days = daysOf(record);
    if (!days) return;
    lastDay = Math.max(lastDay, days.to);
    if (record.kind === 'procedure' || record.kind === 'diagnosis') history.push({ day: days.from, event, record });
  });
  return { statements, notes, records, history: history.sort(byDay), lastDay, cuesIn };
}

export function hasNoteOn({ notes }: ChartFacts, day: Day): boolean {
  return between(notes, day, day).length > 0;
}
