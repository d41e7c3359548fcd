import { describeDate, describeNote, describeRecord } from '../timeline/describe';
import type { Span } from '../timeline/timeline';
import { capitalise } from '../words';
import type { ReviewedChart, Tone } from './chart';
import type { EvidenceItem } from './evidence-items';
import type { EvidenceRow, PanelChart } from './panel';
import { repeatsLabel } from './wording';

const MAX_ROWS = 300;
/** Characters quoted on each side of the words that matter. */
const QUOTE_REACH = 70;

export function evidenceRows(chart: ReviewedChart, decisive: EvidenceItem[]): PanelChart['evidence'] {
  return {
    rows: decisive.slice(0, MAX_ROWS).map((item) => row(chart, item)),
    more: Math.max(0, decisive.length - MAX_ROWS),
  };
}

export function legend({ definition: { drug, event } }: ReviewedChart): { tone: Tone; label: string }[] {
  return [
    { tone: 'event', label: capitalise(event.name) },
    { tone: 'drug', label: capitalise(drug.name) },
    { tone: 'other-drug', label: 'Another drug' },
    { tone: 'other-cause', label: 'Another cause' },
    { tone: 'evidence', label: 'A sentence of explicit evidence' },
    { tone: 'muted', label: 'Does not count: denied, past, held…' },
    { tone: 'own', label: "A reviewer's mark" },
  ];
}

function row({ timeline }: ReviewedChart, { source, focus, tone, label, repeats }: EvidenceItem): EvidenceRow {
  const event = timeline.events[source.event];
  const where = [describeDate(event), event.kind === 'note' && describeNote(event), repeats && repeatsLabel(repeats)];
  const { start = 0, end = 0 } = source;
  return {
    source,
    tone,
    label,
    where: where.filter(Boolean).join(' · '),
    quote:
      event.kind === 'note'
        ? quoteAround(event.text, { start, end }, focus ?? { start, end: start })
        : [describeRecord(event), '', ''],
  };
}

/** The words of `within` around `focus`, cut at whole words. */
export function quoteAround(text: string, within: Span, focus: Span, reach = QUOTE_REACH): [string, string, string] {
  const from = Math.max(within.start, focus.start - reach);
  const focusEnd = Math.min(focus.end, focus.start + 3 * reach);
  const to = Math.min(within.end, focusEnd + reach + (reach - (focus.start - from)));
  const [before, middle, after] = [
    text.slice(from, focus.start),
    text.slice(focus.start, focusEnd),
    text.slice(focusEnd, to),
  ].map((part) => part.replace(/\s+/g, ' '));
  return [
    from > within.start ? before.replace(/^\S*\s?/, '…') : before,
    middle,
    to < within.end ? after.replace(/\s?\S*$/, '…') : after,
  ];
}
