import type { CodeLists, Definition } from '../definition/schema';
import { termMatcher } from '../text/terms';
import type { Day, StructuredEvent, Timeline } from '../timeline/timeline';
import type { ChartRecord } from './analysis';
import { codeMatcher } from './codes';
import { byDay, daysOf } from './days';

interface Entry {
  name: string;
  site?: string;
  terms?: string[];
  unless?: string[];
  codes: CodeLists;
}
type Match = Omit<ChartRecord, 'event'>;
type Matcher = (event: StructuredEvent) => Match | undefined;

/** An export repeats a few thousand names millions of times, so the answer for each is kept. */
const REMEMBERED_NAMES = 50_000;

function nameMatcher(entries: Entry[]): (name: string) => Entry | undefined {
  const tests = entries.map((entry) => ({
    entry,
    has: termMatcher(entry.terms ?? []),
    isOther: termMatcher(entry.unless ?? []),
  }));
  const known = new Map<string, Entry | undefined>();
  return (name) => {
    if (!known.has(name)) {
      if (known.size >= REMEMBERED_NAMES) known.clear();
      known.set(name, tests.find(({ has, isOther }) => has(name) && !isOther(name))?.entry);
    }
    return known.get(name);
  };
}

function matcher(concept: Match['concept'], entries: Entry[], by: 'code' | 'name' | 'either'): Matcher {
  const byCode = codeMatcher(by === 'name' ? [] : entries);
  const byName = nameMatcher(by === 'code' ? [] : entries);
  return (event) => {
    // Some exports put a drug's name where its code belongs.
    const name = event.name ?? event.code;
    const entry = byCode(event) ?? (name === undefined ? undefined : byName(name));
    return entry && { concept, name: entry.name, ...(entry.site && { site: entry.site }) };
  };
}

/** Finds the structured events that a definition knows. One code can be both the event and its cause. */
export function createRecordFinder(definition: Definition): (timeline: Timeline) => ChartRecord[] {
  const { drug, otherDrugs, event, otherCauses, measurements, treatments } = definition;
  const eventCode = matcher('event', event.codes, 'code');
  const ignored = codeMatcher([{ codes: event.ignoreCodes }]);
  const theDrug = matcher('drug', [drug], 'either');
  const otherDrug = matcher(
    'other-drug',
    otherDrugs.filter(({ name }) => name !== drug.name),
    'either',
  );
  const treatment = matcher('treatment', treatments, 'either');
  // ICD-9 procedure codes look like its diagnoses (43.11 and 431), so each list is tried on its own kind only.
  const matchers: Record<StructuredEvent['kind'], Matcher[]> = {
    diagnosis: [(dx) => (ignored(dx) ? undefined : eventCode(dx)), matcher('other-cause', otherCauses, 'code')],
    drug: [(order) => theDrug(order) ?? otherDrug(order) ?? treatment(order)],
    measurement: [matcher('measurement', measurements, 'either')],
    procedure: [treatment, matcher('other-cause', otherCauses, 'name')],
  };

  return ({ events }) => {
    const records: ChartRecord[] = [];
    events.forEach((structured, index) => {
      if (structured.kind === 'note') return;
      for (const match of matchers[structured.kind]) {
        const found = match(structured);
        if (found) records.push({ event: index, ...found });
      }
    });
    return records;
  };
}

export interface DatedRecord extends ChartRecord {
  day: Day;
  /** The end of its order or stay, where one is recorded. */
  endDay?: Day;
}

/** The records that can take part in anything timed, in order of day. */
export function datedRecords({ events }: Timeline, records: ChartRecord[]): DatedRecord[] {
  return records
    .flatMap((record) => {
      const event = events[record.event];
      const days = record.concept === 'measurement' ? undefined : daysOf(event);
      return days
        ? [{ ...record, day: days.from, endDay: 'endDate' in event && event.endDate ? days.to : undefined }]
        : [];
    })
    .sort(byDay);
}
