import { compareText, groupBy } from '../../core/groups';
import { madeUpNoteId } from '../../core/timeline/note-ids';
import type { TimelineEvent } from '../../core/timeline/timeline';
import { settleIcdVersions } from './codings';
import type { IncomingEvent, IncomingNote } from './intake';
import { plainText } from './note-text';

/** A piece this long was cut by a column's width, perhaps within a word. Shorter ones are lines or sentences. */
const FULL_PIECE = 1900;

/** Makes a chart's events, in order of date, of all that an export holds for one patient. */
export function assemble(incoming: IncomingEvent[]): { events: TimelineEvent[]; echoes: number } {
  const whole = joinParts(incoming);
  const events = withoutEchoes(whole);
  settleIcdVersions(events);
  for (const event of events) if (event.kind === 'note') event.id ||= madeUpNoteId(event);
  return {
    events: events.sort((a, b) => compareText(a.date ?? '~', b.date ?? '~')),
    echoes: whole.length - events.length,
  };
}

function isPart(event: IncomingEvent): event is IncomingNote & { part: number } {
  return event.kind === 'note' && event.part !== undefined;
}

function joinParts(events: IncomingEvent[]): IncomingEvent[] {
  const documents = [...groupBy(events.filter(isPart), ({ id }) => id).values()].flatMap((parts) => {
    // A second first line starts another version of the note, such as an addendum.
    const copies = new Map<number, number>();
    const versions = groupBy(parts, ({ part }) => copies.set(part, (copies.get(part) ?? 0) + 1).get(part));
    return [...versions.values()].map((version): IncomingEvent => {
      version.sort((a, b) => a.part - b.part);
      const pieces = version.map(({ text }, i) => {
        const before = version[i - 1]?.text;
        const runsOn = !before || before.length >= FULL_PIECE || /\s/.test(before.slice(-1) + text[0]);
        return runsOn ? text : `\n${text}`;
      });
      const date = version.find((piece) => piece.date)?.date;
      return { ...version[0], date, text: plainText(pieces.join('')), part: undefined };
    });
  });
  return documents.length ? [...events.filter((event) => !isPart(event)), ...documents] : events;
}

function withoutEchoes(events: IncomingEvent[]): TimelineEvent[] {
  if (!events.some(({ echo }) => echo)) return events;
  const gist = (event: IncomingEvent): string =>
    event.kind === 'note' ? event.text.trim() || event.id : [event.kind, event.date, event.system, event.code].join();
  const dayOrGist = (event: IncomingEvent): string => `${event.date?.slice(0, 10)}${gist(event)}`;
  const said = new Set(events.filter(({ echo }) => !echo).map(dayOrGist));
  return events.filter((event) => {
    if (!event.echo) return true;
    event.echo = undefined;
    const key = dayOrGist(event);
    if (said.has(key)) return false;
    // The modifiers of one fact repeat each other too, whereas two reports are two reports.
    if (event.kind !== 'note') said.add(key);
    return true;
  });
}
