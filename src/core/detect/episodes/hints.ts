import type { Definition } from '../../definition/schema';
import type { NoteReader } from '../../text/annotation';
import { PhraseFinder } from '../../text/match/finder';
import { timeOf } from '../../text/time/attach';
import { findTimes, type TimeExpression } from '../../text/time/expressions';
import type { Day, Source } from '../../timeline/timeline';
import { between } from '../days';
import type { ChartFacts } from '../facts';
import type { Occurrence } from './group';

/**
 * Everyday words, such as "full of red", in a note just before an episode is coded or named. They are too loose
 * to make an episode, but they can date one and bear out its code.
 */
export interface Hint {
  day: Day;
  source: Source;
  time?: TimeExpression;
}

const LEAD_DAYS = 3;
const MOST_NOTES = 12;
/** A hint dates an episode only this far back, since it may speak of something else. */
const DATING_DAYS = 30;

export function createHintFinder(
  { event, language }: Definition,
  read: NoteReader,
): (occurrence: Occurrence, chart: ChartFacts) => Hint[] {
  const finder = new PhraseFinder(
    [
      { phrases: event.hints.unless, value: false },
      { phrases: event.hints.terms, value: true },
    ],
    language.lists,
  );
  return ({ day: reported }, { notes, statements }) =>
    between(notes, reported - LEAD_DAYS, reported)
      .slice(-MOST_NOTES)
      .flatMap(({ day, event, note: { text } }) => {
        const known = between(statements, day, day).filter(({ mentions }) => mentions[0].event === event);
        // Where a sentence has a real mention of the event, that mention speaks for it.
        const spoken = known
          .filter(({ mentions }) => mentions.some(({ concept }) => concept === 'event'))
          .map(({ span }) => span);
        const targets = finder
          .find(text)
          .slice(0, 20)
          .filter(({ values, start }) => values[0] && !spoken.some((span) => span.start <= start && start < span.end))
          .map(({ start, end }) => ({ start, end, concept: 'event' as const }));
        if (targets.length === 0) return [];
        return read(text, targets)
          .mentions.filter(({ counts }) => counts)
          .map((mention): Hint => {
            const time =
              timeOf(text, mention, [], day) ?? findTimes(text, mention.sentence, { today: day, limit: day })[0];
            const isRecent = time && time.kind !== 'until' && time.to <= day && day - time.from <= DATING_DAYS;
            return {
              day,
              source: { event, start: mention.start, end: mention.end },
              time: isRecent ? time : undefined,
            };
          });
      });
}

/** Dates an occurrence by its hints, when nothing better does. */
export function dateByHints(occurrence: Occurrence, hints: Hint[]): void {
  const { dating, onset } = occurrence;
  if (dating === 'written' || dating === 'guessed' || onset.from < onset.to) return;
  const hint =
    hints.find(({ time }) => time) ?? hints.find(({ day }) => occurrence.codes.some((code) => code.day === day));
  const days = hint && (hint.time ?? { from: hint.day, to: hint.day });
  if (days && days.to < onset.from)
    Object.assign(occurrence, { onset: days, onsetSource: hint.source, dating: 'written' });
}
