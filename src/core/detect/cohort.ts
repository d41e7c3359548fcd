import type { Definition } from '../definition/schema';
import type { Mention } from '../text/annotation';
import { createDictionary } from '../text/dictionary';
import { PhraseFinder } from '../text/match/finder';
import { dayOf } from '../timeline/dates';
import type { Timeline } from '../timeline/timeline';
import type { ChartRecord, ChartSummary } from './analysis';
import { daysOf } from './days';
import { createRecordFinder } from './records';

export type Funnel = Pick<ChartSummary, 'exposed' | 'withEvent' | 'flagged'>;

/** The paper knows the drug only by its own names, never by a class. */
export function namesDrug({ concept, byClass }: Pick<Mention, 'concept' | 'byClass'>): boolean {
  return concept === 'drug' && !byClass;
}

/** The paper's cohort: an event code dated from the first to the last mention or record of the drug. */
export function cohortFunnel({ events }: Timeline, records: ChartRecord[], drugNotes: number[]): Funnel {
  const orders = records.filter(({ concept }) => concept === 'drug').map(({ event }) => event);
  const codes = records.filter(({ concept }) => concept === 'event');
  let [first, last] = [Infinity, -Infinity];
  for (const index of [...orders, ...drugNotes]) {
    const event = events[index];
    for (const day of [dayOf(event.date), event.kind === 'note' ? undefined : dayOf(event.endDate)]) {
      if (day !== undefined) [first, last] = [Math.min(first, day), Math.max(last, day)];
    }
  }
  return {
    exposed: orders.length + drugNotes.length > 0,
    withEvent: codes.length > 0,
    flagged: codes.some(({ event }) => {
      const stay = daysOf(events[event]);
      return stay !== undefined && stay.from <= last && stay.to >= first;
    }),
  };
}

/** The cohort rule by itself, at the speed of a scan: it reads no context, and as few notes as it can. */
export function createCohortRule(definition: Definition): (timeline: Timeline) => Funnel {
  const findRecords = createRecordFinder(definition);
  const findTerms = createDictionary(definition);
  // Far quicker than the whole dictionary, which is still needed to heed the phrases that are excluded.
  const drugWords = new PhraseFinder([{ phrases: definition.drug.terms, value: true }], definition.language.lists);
  return (timeline) => {
    const { events } = timeline;
    const hasDrug = (index: number): boolean => {
      const note = events[index];
      return note.kind === 'note' && drugWords.find(note.text).length > 0 && findTerms(note.text).some(namesDrug);
    };
    const dayAt = (index: number): number => dayOf(events[index].date) ?? 0;
    const dated = [...events.keys()].filter((i) => events[i].kind === 'note' && events[i].date !== undefined);
    dated.sort((a, b) => dayAt(a) - dayAt(b));
    const first = dated.find(hasDrug);
    const ends =
      first === undefined
        ? [events.findIndex((event, i) => event.date === undefined && hasDrug(i))]
        : [first, dated.findLast(hasDrug) ?? first];
    return cohortFunnel(
      timeline,
      findRecords(timeline),
      ends.filter((index) => index >= 0),
    );
  };
}
