import type { Definition } from '../definition/schema';
import type { ChartEvidence, ChartMention, ChartRecord } from '../detect/analysis';
import type { Mention } from '../text/annotation';
import { spellDate } from '../timeline/dates';
import { describeDate, oneLine } from '../timeline/describe';
import type { Source, Span, Timeline } from '../timeline/timeline';
import { capitalise } from '../words';
import { noteText, type PlacedMark, type ReviewedChart, type Tone } from './chart';
import { EFFECT_WORDS, evidenceLabel, markLabel, mentionLabel } from './wording';

/** How a stretch of text is marked, and what its hover says. All of it is plain text. */
export interface Explanation {
  tone: Tone;
  title: string;
  details: string[];
}

export type Highlight = Span & Explanation;

/** Finds a place in the text that is shown; undefined when it is hidden. */
type Locate = (source: Source) => Span | undefined;

/** The highlights of whatever part of a chart is shown, narrower ones first. */
export function chartHighlights({ timeline, definition, analysis }: ReviewedChart, locate: Locate): Highlight[] {
  return [
    ...place(analysis.mentions, locate, (mention) => explainMention(timeline, mention)),
    ...place(analysis.records, locate, explainRecord),
    ...place(analysis.evidence, locate, (evidence) => explainEvidence(definition, evidence)),
  ];
}

export function markHighlights(marks: PlacedMark[], locate: Locate): Highlight[] {
  const placed = marks.map(({ source, span }) => ({ ...source, span }));
  return place(placed, locate, ({ span }) => ({ tone: 'own', title: markLabel(span), details: [] }));
}

function place<T extends Source>(
  things: T[],
  locate: Locate,
  explain: (thing: T) => Explanation | undefined,
): Highlight[] {
  return things.flatMap((thing) => {
    const span = locate(thing);
    const explanation = span && explain(thing);
    return span && explanation ? [{ ...span, ...explanation }] : [];
  });
}

function explainMention(timeline: Timeline, mention: ChartMention): Explanation {
  const { concept, counts, cues, time, repeatOf, byClass, site, name } = mention;
  const text = noteText(timeline, mention.event);
  const quote = ({ start, end }: Span): string => `“${oneLine(text.slice(start, end))}”`;
  const details = [
    ...cues.map((cue) => `${capitalise(EFFECT_WORDS[cue.effect])}, because of ${quote(cue)}.`),
    !counts &&
      `It does not count as ${concept === 'drug' || concept === 'other-drug' ? 'taking the drug' : 'something that happened at this time'}.`,
    byClass && `${quote(mention)} is taken to mean ${name}, from the rest of the chart.`,
    site && `Site: ${site}.`,
    describeSignature(mention),
    time &&
      `Dated ${spellDate(time.from)}${time.to > time.from ? ` to ${spellDate(time.to)}` : ''}, from ${quote(time)}.`,
    repeatOf && `Copied forward. First written: ${describeDate(timeline.events[repeatOf.event])}.`,
  ];
  return {
    tone: counts ? concept : 'muted',
    title: mentionLabel(mention),
    details: details.filter((line): line is string => !!line),
  };
}

function describeSignature({ signature }: Mention): string {
  const parts = Object.entries(signature ?? {}).flatMap(([part, words]) =>
    words ? [`${part} ${oneLine(words)}`] : [],
  );
  return parts.length ? `${capitalise(parts.join(', '))}.` : '';
}

function explainRecord({ concept, name, site }: ChartRecord): Explanation | undefined {
  if (concept === 'measurement' || concept === 'treatment') return undefined;
  const title = concept === 'other-cause' ? `Other cause: ${name}` : capitalise(name);
  return {
    tone: concept,
    title,
    details: ["Found by the record's code or name.", ...(site ? [`Site: ${site}.`] : [])],
  };
}

function explainEvidence(definition: Definition, evidence: ChartEvidence): Explanation {
  return {
    tone: 'evidence',
    title: `This sentence: ${evidenceLabel(evidence, definition).replace(/^./, (first) => first.toLowerCase())}`,
    details: [],
  };
}
