import type { Source, Timeline } from './timeline';

/** Sorts after every date. */
const UNDATED = '~';

/** Event indexes as a chart is read: day by day, a day's records before its notes, and the undated last. */
export function readingOrder({ events }: Timeline): number[] {
  const keys = events.map(
    ({ kind, date = UNDATED }) => `${date.slice(0, 10)}${kind === 'note' ? 1 : 0}${date.slice(10)}`,
  );
  return events.map((_, i) => i).sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : a - b));
}

/** Compares places in one chart by reading order. */
export function byReadingOrder(timeline: Timeline): (a: Source, b: Source) => number {
  const rank = new Int32Array(timeline.events.length);
  readingOrder(timeline).forEach((event, position) => (rank[event] = position));
  return (a, b) => rank[a.event] - rank[b.event] || (a.start ?? 0) - (b.start ?? 0);
}
