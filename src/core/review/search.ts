import { describeDate, describeNote, describeRecord } from '../timeline/describe';
import { readingOrder } from '../timeline/order';
import type { Source, Timeline } from '../timeline/timeline';
import { capitalise } from '../words';
import { quoteAround } from './evidence-rows';

export interface SearchHit {
  source: Source;
  /** Its date and its kind of note or record. */
  where: string;
  quote: string;
}

export interface SearchResult {
  /** The first of them, in reading order. */
  hits: SearchHit[];
  total: number;
}

/** Matches the words as they are typed, in any letter case and across line breaks. */
export function searchPattern(words: string): RegExp {
  return new RegExp(
    words
      .trim()
      .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
      .replace(/\s+/g, '\\s+'),
    'gi',
  );
}

export function searchChart(timeline: Timeline, words: string, limit: number): SearchResult {
  const result: SearchResult = { hits: [], total: 0 };
  if (!words.trim()) return result;
  const pattern = searchPattern(words);
  for (const index of readingOrder(timeline)) {
    const event = timeline.events[index];
    const isNote = event.kind === 'note';
    const text = isNote ? event.text : `${event.name ?? ''}\n${event.code ?? ''}\n${event.value ?? ''}`;
    for (const match of text.matchAll(pattern)) {
      if (++result.total <= limit) {
        const found = { start: match.index, end: match.index + match[0].length };
        result.hits.push({
          source: { event: index, ...(isNote && found) },
          where: `${describeDate(event)} · ${isNote ? describeNote(event) : capitalise(event.kind)}`,
          quote: isNote ? quoteAround(text, { start: 0, end: text.length }, found, 30).join('') : describeRecord(event),
        });
      }
      if (!isNote) break;
    }
  }
  return result;
}
