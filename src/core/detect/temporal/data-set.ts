import { count } from '../../words';
import type { History } from './history';

/** With fewer in a class, a fold would be scored on a single patient of it. */
export const FEWEST_PER_CLASS = 10;

/** The histories of an ADE's patients, packed so that they pass quickly to a thread. */
export interface DataSet {
  code: string;
  patients: string[];
  labels: Uint8Array;
  /** Every event's key, sorted. */
  keys: string[];
  /** Patient `p` has the occurrences from `start[p]` up to `start[p + 1]`: each a place in `keys`, and its day. */
  start: Int32Array;
  key: Int32Array;
  daysBefore: Int32Array;
}

export interface ClassSizes {
  positives: number;
  negatives: number;
}

/** Labels a patient positive who has the code. Events that `keys`, when given, does not list are dropped. */
export function dataSetOf(code: string, histories: Map<string, History>, keys = keysOf(histories)): DataSet {
  const placeOf = new Map(keys.map((key, place) => [key, place]));
  const [start, key, daysBefore]: number[][] = [[0], [], []];
  for (const { events } of histories.values()) {
    for (const [eventKey, days] of events) {
      const place = placeOf.get(eventKey);
      if (place === undefined) continue;
      key.push(place);
      daysBefore.push(days);
    }
    start.push(key.length);
  }
  return {
    code,
    patients: [...histories.keys()],
    labels: Uint8Array.from(histories.values(), ({ coded }) => +coded),
    keys,
    start: new Int32Array(start),
    key: new Int32Array(key),
    daysBefore: new Int32Array(daysBefore),
  };
}

function keysOf(histories: Map<string, History>): string[] {
  const keys = new Set<string>();
  for (const { events } of histories.values()) for (const [key] of events) keys.add(key);
  return [...keys].sort();
}

export function classSizes(labels: Iterable<number | boolean>): ClassSizes {
  const sizes = { positives: 0, negatives: 0 };
  for (const label of labels) sizes[label ? 'positives' : 'negatives']++;
  return sizes;
}

/** What a data set lacks before it can be judged, or undefined when it is large enough. */
export function shortfall({ positives, negatives }: ClassSizes): string | undefined {
  if (Math.min(positives, negatives) >= FEWEST_PER_CLASS) return undefined;
  const needed = `${count(FEWEST_PER_CLASS, 'positive')} and ${count(FEWEST_PER_CLASS, 'negative')}`;
  return `needs ${needed}; has ${positives} and ${negatives}`;
}
