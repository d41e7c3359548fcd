import type { Day } from '../timeline/timeline';

/** How many items of a list in order of `dayOf` fall on or before `day`. */
export function countUpTo<T>(items: T[], day: Day, dayOf: (item: T) => Day): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (dayOf(items[middle]) <= day) low = middle + 1;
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
  const dayOf = (item: T): Day => item.day;
  return items.slice(countUpTo(items, from - 1, dayOf), countUpTo(items, to, dayOf));
}

export function byDay(a: { day: Day }, b: { day: Day }): number {
  return a.day - b.day;
}
