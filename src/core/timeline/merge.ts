import { makeNoteIdsUnique } from './note-ids';
import { complete, isIdentical, isSameEvent, keysOf } from './same-event';
import type { TimelineEvent } from './timeline';

export interface Merged {
  events: TimelineEvent[];
  added: number;
  /** Events that were there, and that gained a field such as an end date. */
  completed: number;
}

/**
 * Adds to a chart what it does not have yet. Each event already there can stand for one incoming event, so two
 * identical rows stay two however often they are imported. Nothing is removed or reordered, and no note's id or
 * text changes, because labels refer to them.
 */
export function mergeEvents(present: TimelineEvent[], incoming: TimelineEvent[]): Merged {
  const events = [...present];
  const matching = new Matching(present);
  // The closest matches go first, so that a looser one cannot take another event's twin.
  const unmatched = incoming
    .filter((event) => matching.claim(event, isIdentical) === undefined)
    .filter((event) => !matching.cover(event));
  let completed = 0;
  for (const event of unmatched) {
    const index = matching.claim(event, isSameEvent);
    if (index === undefined) events.push(event);
    else [events[index], completed] = [complete(events[index], event), completed + 1];
  }
  makeNoteIdsUnique(events.filter((event) => event.kind === 'note'));
  return { events, added: events.length - present.length, completed };
}

type Relation = (present: TimelineEvent, incoming: TimelineEvent) => boolean;

/** The indexes of the chart's events that share a key and a day. */
interface Shelf {
  all: number[];
  free: Set<number>;
}

const LONGEST_CHAIN = 100;
const dayKey = ({ date }: TimelineEvent): string => date?.slice(0, 10) ?? '';
const covers: Relation = (present, incoming) =>
  isSameEvent(present, incoming) && isIdentical(complete(present, incoming), present);

/** Pairs incoming events with the chart's, one to one. */
class Matching {
  private readonly shelves = new Map<string, Map<string, Shelf>>();
  private readonly claims = new Map<number, TimelineEvent>();

  constructor(private readonly events: TimelineEvent[]) {
    events.forEach((event, index) => {
      for (const key of keysOf(event)) {
        const days = this.shelves.get(key) ?? new Map<string, Shelf>();
        const shelf = days.get(dayKey(event)) ?? { all: [], free: new Set() };
        shelf.all.push(index);
        shelf.free.add(index);
        this.shelves.set(key, days.set(dayKey(event), shelf));
      }
    });
  }

  /** Takes a free event that stands in `relation` to this one. */
  claim(event: TimelineEvent, relation: Relation): number | undefined {
    for (const { free } of this.shelvesFor(event, relation !== isIdentical)) {
      for (const index of free) {
        if (this.claims.has(index)) free.delete(index);
        else if (relation(this.events[index], event)) {
          this.claims.set(index, event);
          return index;
        }
      }
    }
    return undefined;
  }

  /** Takes an event that says all that this one does, if need be moving its claimant to another: an augmenting path. */
  cover(event: TimelineEvent, tried = new Set<number>()): boolean {
    if (this.claim(event, covers) !== undefined) return true;
    for (const { all } of this.shelvesFor(event, true)) {
      for (const index of all) {
        const claimant = this.claims.get(index);
        if (tried.size > LONGEST_CHAIN) return false;
        if (!claimant || tried.has(index) || !covers(this.events[index], event)) continue;
        if (!this.cover(claimant, tried.add(index))) continue;
        this.claims.set(index, event);
        return true;
      }
    }
    return false;
  }

  /** Loosely, an undated event could be any day's, and a dated one could be among the undated. */
  private shelvesFor(event: TimelineEvent, loosely: boolean): Shelf[] {
    if (!this.shelves.size) return [];
    return keysOf(event).flatMap((key) => {
      const days = this.shelves.get(key);
      if (loosely && !event.date) return [...(days?.values() ?? [])];
      return [days?.get(dayKey(event)) ?? [], (loosely && days?.get('')) || []].flat();
    });
  }
}
