import type { Passage } from '../timeline/render';
import type { Span, Timeline } from '../timeline/timeline';
import { noteText } from './chart';
import type { EvidenceItem } from './evidence-items';
import { repeatsLabel } from './wording';

/** How far a passage reaches beyond a decisive sentence, and beyond any other, in characters. */
const CONTEXT = { decisive: 160, background: 40 };
/** Passages closer than this are shown as one. */
const SMALLEST_GAP = 40;
const BOUNDARY = /\n|[.!?]\s/g;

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

/** Adds the whole sentences within `reach` on each side, stopping at a blank line. */
function widen(text: string, { start, end }: Span, reach: number): Span {
  const from = Math.max(0, start - reach);
  const before = text.slice(from, start).split(/\n\s*\n/);
  const lead = before[before.length - 1];
  const firstBoundary = [...lead.matchAll(BOUNDARY)][0];
  const leadLength =
    from === 0 || before.length > 1 ? lead.length : firstBoundary ? lead.length - firstBoundary.index - 1 : 0;

  const after = text.slice(end, end + reach).split(/\n\s*\n/);
  const lastBoundary = [...after[0].matchAll(BOUNDARY)].at(-1);
  const tailLength =
    end + reach >= text.length || after.length > 1 ? after[0].length : lastBoundary ? lastBoundary.index + 1 : 0;
  return trim(text, start - leadLength, end + tailLength);
}

function trim(text: string, start: number, end: number): Span {
  const shown = text.slice(start, end);
  const from = end - shown.trimStart().length;
  return { start: from, end: Math.max(from, start + shown.trimEnd().length) };
}
