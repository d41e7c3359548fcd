import type { Definition } from '../../definition/schema';
import { overlaps } from '../../labels/spans';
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
const MOST_PER_NOTE = 20;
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
  return ({ day: reported }, { notes }) =>
    between(notes, reported - LEAD_DAYS, reported)
      .slice(-MOST_NOTES)
      .flatMap(({ day, event, note: { text } }) => {
        const found = finder
          .find(text)
          .filter(({ values }) => values[0])
          .slice(0, MOST_PER_NOTE);
        // Where a sentence has a real mention of the event, that mention speaks for it.
        const spoken = found.length > 0 ? read(text).mentions.filter(({ concept }) => concept === 'event') : [];
        const targets = found
          .filter((hint) => !spoken.some(({ sentence }) => overlaps(sentence, hint)))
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
