import type { Days } from '../text/time/calendar';
import { dayOf } from '../timeline/dates';
import type { Day, TimelineEvent } from '../timeline/timeline';

/** The days that an event covers: more than one for an order, or for a code that is dated only by a stay. */
export function daysOf(event: TimelineEvent): Days | undefined {
  const from = dayOf(event.date);
  const end = event.kind === 'note' ? undefined : dayOf(event.endDate);
  return from === undefined ? undefined : { from, to: Math.max(from, end ?? from) };
}

/** How many items of a list in order of `key` fall on or before `day`. */
export function countUpTo<T>(items: T[], day: Day, key: (item: T) => Day): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (key(items[middle]) <= day) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last item on or before `day`, in a list in order of day. */
export function latest<T extends { day: Day }>(items: T[], day: Day): T | undefined {
  return items[countUpTo(items, day, (item) => item.day) - 1];
}

/** The items from `from` to `to`, both included, in a list in order of day. */
export function between<T extends { day: Day }>(items: T[], from: Day, to: Day): T[] {
  const key = (item: T): Day => item.day;
  return items.slice(countUpTo(items, from - 1, key), countUpTo(items, to, key));
}

export function byDay(a: { day: Day }, b: { day: Day }): number {
  return a.day - b.day;
}
