import type { Passage } from '../timeline/render';
import type { Span, Timeline } from '../timeline/timeline';
import { noteText } from './chart';
import type { EvidenceItem } from './evidence-items';
import { repeatsLabel } from './wording';

/** How far a passage reaches beyond a decisive sentence, and beyond any other, in characters. */
const CONTEXT = { decisive: 160, background: 40 };
/** Passages closer than this are shown as one. */
const SMALLEST_GAP = 40;
const SENTENCE_END = /[.!?]\s/g;
/** A line break, unless the line was only wrapped in the middle of a sentence. */
const PARAGRAPH_BREAK = /[.:!?][ \r]*\n|[^\n]\n(?![a-z]|$)/g;

/** The items' sentences with enough of their surroundings to be understood, in the items' order. */
export function passagesOf(timeline: Timeline, items: EvidenceItem[]): Passage[] {
  const passages: Passage[] = [];
  for (const { source, repeats, decisive } of items) {
    const { event, start, end } = source;
    if (start === undefined || end === undefined) {
      passages.push({ event });
      continue;
    }
    const reach = repeats ? 0 : decisive ? CONTEXT.decisive : CONTEXT.background;
    const span = widen(noteText(timeline, event), { start, end }, reach);
    const remark = repeats ? repeatsLabel(repeats) : undefined;
    const last = passages.at(-1);
    const lastEnd = last?.event === event ? last.end : undefined;
    if (
      last &&
      lastEnd !== undefined &&
      (remark || last.remark ? start < lastEnd : span.start - lastEnd < SMALLEST_GAP)
    ) {
      last.end = Math.max(lastEnd, span.end);
    } else {
      passages.push({
        event,
        ...trim(noteText(timeline, event), Math.max(span.start, lastEnd ?? 0), span.end),
        remark,
      });
    }
  }
  return passages;
}

/** Adds the whole sentences within `reach` on each side that belong to the same paragraph. */
function widen(text: string, { start, end }: Span, reach: number): Span {
  const from = Math.max(0, start - reach);
  const before = text.slice(from, start);
  const opening = from === 0 ? 0 : before.search(SENTENCE_END) + 1 || before.length;
  const lastBreak = [...before.matchAll(PARAGRAPH_BREAK)].at(-1);

  const after = text.slice(end, end + reach);
  const closing =
    end + reach >= text.length ? after.length : ([...after.matchAll(SENTENCE_END)].at(-1)?.index ?? -1) + 1;
  const firstBreak = (text[end - 1] + after).search(PARAGRAPH_BREAK);
  return trim(text, from + (lastBreak ? lastBreak.index + 1 : opening), end + (firstBreak >= 0 ? firstBreak : closing));
}

function trim(text: string, start: number, end: number): Span {
  const shown = text.slice(start, end);
  const from = end - shown.trimStart().length;
  return { start: from, end: Math.max(from, start + shown.trimEnd().length) };
}
