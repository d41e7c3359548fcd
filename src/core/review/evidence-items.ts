import type { ChartEvidence, ChartMention, ChartRecord } from '../detect/analysis';
import { groupBy } from '../groups';
import { byReadingOrder } from '../timeline/order';
import type { Source, Span } from '../timeline/timeline';
import { capitalise } from '../words';
import { noteText, placeKey, type PlacedMark, type ReviewedChart, type Tone } from './chart';
import { selectEvidence } from './selection';
import { evidenceLabel, markLabel, mentionLabel } from './wording';

/** A sentence or a record that bears on the verdict. */
export interface EvidenceItem {
  source: Source;
  /** The words in the sentence that matter most. */
  focus?: Span;
  tone: Tone;
  label: string;
  /** How many later notes repeat the sentence. */
  repeats: number;
  /** It speaks of the event or changes the drug's status. The others are its background. */
  decisive: boolean;
}

/** How much of a note's opening is shown, in characters. */
const OPENING = { least: 120, most: 600 };
/** When one sentence holds several things, the first of these names it. */
const PRECEDENCE: Tone[] = ['own', 'evidence', 'event', 'other-cause', 'drug', 'other-drug', 'muted'];
const EVIDENCE_PRECEDENCE: ChartEvidence['kind'][] = ['causal', 'other-cause', 'co-mention'];

/** In reading order, one for each sentence. `everything` adds all other mentions, those that do not count too. */
export function evidenceItems(chart: ReviewedChart, everything = false): EvidenceItem[] {
  const { analysis } = chart;
  const { mentions, records, firstNotes } = selectEvidence(chart);
  const more = everything ? analysis.mentions.filter(({ repeatOf }) => !repeatOf) : [];
  const evidence = analysis.evidence
    .filter(({ repeatOf }) => !repeatOf)
    .sort((a, b) => EVIDENCE_PRECEDENCE.indexOf(a.kind) - EVIDENCE_PRECEDENCE.indexOf(b.kind));
  const found = [
    ...chart.marks.map(markItem),
    ...evidence.map((sentence) => sentenceItem(chart, sentence)),
    ...[...mentions, ...more].map(mentionItem),
    ...records.map(recordItem),
  ];
  const repeatsOf = repeatCounter(analysis.mentions);
  const inOrder = byReadingOrder(chart.timeline);
  const sentences = [...groupBy(found, ({ source }) => placeKey(source)).values()].map((same) => {
    const ranked = same.sort((a, b) => PRECEDENCE.indexOf(a.tone) - PRECEDENCE.indexOf(b.tone));
    const focus = ranked.find((item) => item.focus)?.focus;
    return {
      ...ranked[0],
      focus,
      repeats: repeatsOf(ranked[0].source),
      decisive: ranked.some((item) => item.decisive),
    };
  });
  const openings = firstNotes.map((event) => openingItem(chart, event));
  return [...openings, ...sentences].sort((a, b) => inOrder(a.source, b.source));
}

/** Where a chart opens: at the first sign of the event, or else at whatever comes first. */
export function firstEvidence(items: EvidenceItem[]): EvidenceItem | undefined {
  return items.find(({ tone }) => tone === 'evidence' || tone === 'event') ?? items[0];
}

function sentenceItem({ definition }: ReviewedChart, evidence: ChartEvidence): EvidenceItem {
  const { event, start, end, kind } = evidence;
  const tone = kind === 'other-cause' ? 'other-cause' : 'evidence';
  return {
    source: { event, start, end },
    tone,
    label: evidenceLabel(evidence, definition),
    repeats: 0,
    decisive: true,
  };
}

function mentionItem(mention: ChartMention): EvidenceItem {
  const { event, sentence, start, end, concept, counts, status, context } = mention;
  const decisive =
    concept === 'drug'
      ? status !== 'taking' && status !== 'planned'
      : concept !== 'other-drug' && (counts || context.includes('uncertain'));
  const tone = counts || concept === 'drug' ? concept : 'muted';
  return {
    source: { event, ...sentence },
    focus: { start, end },
    tone,
    label: mentionLabel(mention),
    repeats: 0,
    decisive,
  };
}

function recordItem({ event, concept, name }: ChartRecord): EvidenceItem {
  const tone = concept === 'measurement' || concept === 'treatment' ? 'muted' : concept;
  const label =
    concept === 'other-cause'
      ? `Other cause: ${name}`
      : `${capitalise(name)}: ${concept === 'event' ? 'diagnosis code' : 'record'}`;
  return { source: { event }, tone, label, repeats: 0, decisive: concept === 'event' || concept === 'drug' };
}

function openingItem({ timeline }: ReviewedChart, event: number): EvidenceItem {
  const end = openingLength(noteText(timeline, event));
  return { source: { event, start: 0, end }, tone: 'muted', label: 'How the note opens', repeats: 0, decisive: false };
}

/** To the end of the first paragraph of any length, or as many whole sentences as fit. */
function openingLength(text: string): number {
  const head = text.slice(0, OPENING.most);
  const paragraphEnd = head.slice(OPENING.least).search(/(?<=[.!?])\s*\n\s*\n/);
  if (paragraphEnd >= 0) return OPENING.least + paragraphEnd;
  return head === text ? text.length : (/^[^]*(?:[.!?](?=\s)|\n)/.exec(head)?.[0] ?? head).length;
}

function markItem({ span, source }: PlacedMark): EvidenceItem {
  return { source, focus: source, tone: 'own', label: markLabel(span), repeats: 0, decisive: true };
}

/** Counts the notes that copy a sentence forward. */
function repeatCounter(mentions: ChartMention[]): (sentence: Source) => number {
  const copies = mentions.flatMap(({ repeatOf, event }) =>
    repeatOf && repeatOf.event !== event ? [{ ...repeatOf, copy: event }] : [],
  );
  const byNote = groupBy(copies, ({ event }) => event);
  return ({ event, start = 0, end = 0 }) => {
    const within = byNote
      .get(event)
      ?.filter((original) => (original.start ?? 0) >= start && (original.start ?? 0) < end);
    return new Set(within?.map(({ copy }) => copy)).size;
  };
}
