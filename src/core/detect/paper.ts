import { SIGNATURE_PARTS } from '../text/annotation';
import { dayOf } from '../timeline/dates';
import type { Day, Timeline } from '../timeline/timeline';
import type { ChartAnalysis, Features, Rules } from './analysis';
import { namesDrug } from './cohort';
import { countUpTo } from './days';
import { NO_PAIR } from './score';

type Found = Pick<ChartAnalysis, 'mentions' | 'evidence' | 'records'>;
type Placed = { event: number }[];

export interface PaperResult {
  features: Omit<Features, 'exposure'>;
  rules: Omit<Rules, 'exposure'>;
}

/**
 * The paper's features and rules as published: every mention takes its note's date, only negation is heeded, and
 * every mention of the drug is exposure. `causes` names the other causes that count against a case.
 */
export function paperMethod({ events }: Timeline, found: Found, causes: Set<string>): PaperResult {
  const mentions = found.mentions.filter(({ context }) => !context.includes('negated'));
  const drugMentions = mentions.filter(namesDrug);
  const orders = found.records.filter(({ concept }) => concept === 'drug');
  const sources: Placed[] = [
    found.records.filter(({ concept }) => concept === 'event'),
    mentions.filter(({ concept, namedConcept }) => concept === 'event' && namedConcept),
    mentions.filter(({ concept, keyword }) => concept === 'event' && keyword),
  ];

  const datesOf = (placed: Placed): (string | undefined)[] => placed.map(({ event }) => events[event].date);
  const orderEnds = orders
    .map(({ event }) => events[event])
    .map((order) => ('endDate' in order ? order.endDate : undefined));
  const drugDays = sortedDays([...datesOf(drugMentions), ...datesOf(orders), ...orderEnds]);
  const causeDays = sortedDays(
    datesOf(
      [...mentions, ...found.records].filter(({ concept, name }) => concept === 'other-cause' && causes.has(name)),
    ),
  );
  const eventDays = sources.map((source) => sortedDays(datesOf(source)));

  const allPairs = eventDays.map((days) => fewestDays(drugDays, days, []));
  const clearPairs = eventDays.map((days) => fewestDays(drugDays, days, causeDays));
  const temporal = clearPairs.some(Number.isFinite);
  const explicit = found.evidence.some(({ kind, byClass }) => kind === 'co-mention' && !byClass);
  const capped = (days: number): number => Math.min(days, NO_PAIR);
  return {
    features: {
      counts: [
        ...sources.map((source) => source.length),
        drugMentions.length,
        ...SIGNATURE_PARTS.map((part) => drugMentions.filter(({ signature }) => signature?.[part]).length),
      ],
      days: [...allPairs, ...clearPairs].map(capped),
      causeDays: eventDays.map((days) => capped(fewestDays(causeDays, days, []))),
      explicit: explicit ? 1 : 0,
    },
    rules: { temporal, explicit, either: temporal || explicit },
  };
}

function sortedDays(dates: (string | undefined)[]): Day[] {
  return [...new Set(dates)].flatMap((date) => dayOf(date) ?? []).sort((a, b) => a - b);
}

/** The fewest days from a start to an end on or after it, with no barrier between them, ends included. */
function fewestDays(starts: Day[], ends: Day[], barriers: Day[]): number {
  const lastUpTo = (days: Day[], day: Day): Day => days[countUpTo(days, day, (each) => each) - 1] ?? -Infinity;
  // Only the latest start matters: an earlier one is further away, and has every barrier that the latest has.
  return ends.reduce((fewest, end) => {
    const start = lastUpTo(starts, end);
    return lastUpTo(barriers, end) < start ? Math.min(fewest, end - start) : fewest;
  }, Infinity);
}
