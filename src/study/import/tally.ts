import type { Funnel } from '../../core/detect/cohort';
import type { EventKind, TimelineEvent } from '../../core/timeline/timeline';

/** What an import counts as it writes charts. Each thread keeps its own, and they are added up. */
export interface Tally {
  /** The patients of the export whose charts are in the study. */
  patients: number;
  /** Their events in the export, whether new to the study or not. */
  events: Record<EventKind, number>;
  dates: { from: string; to: string } | null;
  /** Over every patient of the export, with what the study already had of them. */
  funnel: { patients: number } & Record<keyof Funnel, number>;
  /** What changed in the study. */
  changes: { newCharts: number; changedCharts: number; newEvents: number; completedEvents: number };
  /** Events that are in the charts in some lesser form. */
  imperfect: { undated: number; missingAttachment: number; echo: number; centuryGap: number };
}

/** No one century suits an export that spans more than a hundred years, and a chart split so is the sign of it. */
const LONGEST_GAP_YEARS = 80;

export function emptyTally(): Tally {
  return {
    patients: 0,
    events: { note: 0, diagnosis: 0, drug: 0, measurement: 0, procedure: 0 },
    dates: null,
    funnel: { patients: 0, exposed: 0, withEvent: 0, flagged: 0 },
    changes: { newCharts: 0, changedCharts: 0, newEvents: 0, completedEvents: 0 },
    imperfect: { undated: 0, missingAttachment: 0, echo: 0, centuryGap: 0 },
  };
}

/** Counts one patient's events, which are in order of date. */
export function countEvents(tally: Tally, events: TimelineEvent[]): void {
  tally.patients++;
  let lastYear = NaN;
  for (const event of events) {
    const year = parseInt(event.date ?? '');
    if (year - lastYear > LONGEST_GAP_YEARS) tally.imperfect.centuryGap++;
    lastYear = year;
    tally.events[event.kind]++;
    if (!event.date) tally.imperfect.undated++;
    if (event.kind === 'note' && event.missing) tally.imperfect.missingAttachment++;
  }
  const [from, to] = [events[0]?.date, events.findLast(({ date }) => date)?.date];
  if (from && to) widen(tally, { from: from.slice(0, 10), to: to.slice(0, 10) });
}

export function addCounts<Key extends string>(
  sum: Record<Key, number>,
  more: Partial<Record<Key, number | boolean>>,
): void {
  for (const key in more) sum[key] += Number(more[key]);
}

export function sumOf(tallies: Tally[]): Tally {
  const sum = emptyTally();
  for (const tally of tallies) {
    sum.patients += tally.patients;
    for (const group of ['events', 'funnel', 'changes', 'imperfect'] as const)
      addCounts<string>(sum[group], tally[group]);
    if (tally.dates) widen(sum, tally.dates);
  }
  return sum;
}

function widen(tally: Tally, dates: { from: string; to: string }): void {
  const { from, to } = tally.dates ?? dates;
  tally.dates = { from: dates.from < from ? dates.from : from, to: dates.to > to ? dates.to : to };
}
