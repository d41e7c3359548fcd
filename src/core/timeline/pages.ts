import { readingOrder } from './order';
import type { Passage } from './render';
import type { Source, Timeline } from './timeline';

/** An editor opens this much in about a second, far below the sizes at which it stops wrapping and folding. */
const PAGE_SIZE = 2_000_000;
/** What a heading or a record takes of a page, and a line break, counted in characters. */
const EVENT_COST = 150;
const LINE_COST = 8;

/** Every event of a chart, whole and in reading order. */
export function wholeChart(timeline: Timeline): Passage[] {
  return readingOrder(timeline).map((event) => ({ event }));
}

/** Shares passages among pages, of which there is at least one. A passage is cut only if no page could hold it. */
export function paginate(timeline: Timeline, passages: Passage[], pageSize = PAGE_SIZE): Passage[][] {
  const pages: Passage[][] = [[]];
  let used = 0;
  for (const passage of passages) {
    const event = timeline.events[passage.event];
    for (const [part, cost] of cutToFit(passage, event.kind === 'note' ? event.text : '', pageSize)) {
      if (used > 0 && used + cost > pageSize) {
        pages.push([]);
        used = 0;
      }
      pages[pages.length - 1].push(part);
      used += cost;
    }
  }
  return pages;
}

/** The page that shows `source`, or -1. */
export function pageOf(pages: Passage[][], source: Source): number {
  const at = source.start;
  const shows = ({ event, start = 0, end = Infinity }: Passage): boolean =>
    event === source.event && (at === undefined || (start <= at && at < end));
  return pages.findIndex((page) => page.some(shows));
}

function cutToFit(passage: Passage, text: string, pageSize: number): [Passage, number][] {
  const { start = 0, end = text.length } = passage;
  const shown = text.slice(start, end);
  const cost = EVENT_COST + shown.length + LINE_COST * (shown.match(/[\r\n]/g)?.length ?? 0);
  if (cost <= pageSize || shown.length < 4) return [[passage, cost]];
  const middle = start + cutPoint(shown);
  return [
    ...cutToFit({ event: passage.event, start, end: middle }, text, pageSize),
    ...cutToFit({ ...passage, start: middle, end }, text, pageSize),
  ];
}

/** Near the middle: after a line or a word if there is one, and never inside a surrogate pair. */
function cutPoint(text: string): number {
  const middle = text.length >> 1;
  for (const separator of ['\n', ' ']) {
    const found = text.lastIndexOf(separator, middle);
    if (found > middle / 2) return found + 1;
  }
  return (text.codePointAt(middle - 1) ?? 0) > 0xffff ? middle + 1 : middle;
}
