import type { CourseCue } from '../definition/course-cues';
import type { Definition } from '../definition/schema';
import type { SpanLabel } from '../labels/event';
import type { Annotation, NoteReader } from '../text/annotation';
import { PhraseFinder, type Found } from '../text/match/finder';
import { timeOf } from '../text/time/attach';
import { dayOf } from '../timeline/dates';
import type { Day, Note, Source, Span, Timeline } from '../timeline/timeline';
import type { ChartEvidence, ChartMention } from './analysis';
import { corrected } from './corrections';
import type { DatedNote } from './facts';

/** Where each kind of cue stands. */
export type Cues = (kind: CourseCue) => Span[];

/** A sentence of a dated note that holds a mention. */
export interface Statement {
  day: Day;
  /** Its place among the chart's statements, which are in the order they were written. */
  rank: number;
  note: Note;
  span: Span;
  noteKind: DatedNote['kind'];
  mentions: ChartMention[];
  evidence: ChartEvidence[];
  /** It was copied forward from an earlier note. */
  isRepeat: boolean;
  /** So short that two writers could each have written it. */
  isTerse: boolean;
  cues: Cues;
  /** The cues in any stretch of its note. */
  cuesIn(span: Span): Cues;
}

export interface ChartText {
  mentions: ChartMention[];
  evidence: ChartEvidence[];
  statements: Statement[];
  notes: DatedNote[];
  cuesIn(text: string, span: Span): Cues;
}

/** A sentence with more mentions is taken in pieces, which keeps the work on it linear. */
const MOST_MENTIONS = 24;
/** How far from its mentions, in characters, a statement reaches in a very long sentence. */
const REACH = 240;
const TERSE_LENGTH = 32;

export function sourceOf({ event, start, end }: Required<Source>): Source {
  return { event, start, end };
}

/** Reads a chart's notes in order of date, dating what they say and recognising what they copy. */
export function createChartReader(
  definition: Definition,
  read: NoteReader,
): (timeline: Timeline, marks: SpanLabel[]) => ChartText {
  const { summaryNotes, acuteNotes, procedureNotes, ...cues } = definition.courseCues;
  const noteKinds = new PhraseFinder<DatedNote['kind']>([
    { phrases: summaryNotes, value: 'summary' },
    { phrases: acuteNotes, value: 'acute' },
    { phrases: procedureNotes, value: 'procedure' },
  ]);
  const cueFinder = new PhraseFinder(
    Object.entries(cues).map(([kind, phrases]) => ({ phrases, value: kind as CourseCue })),
    definition.language.lists,
  );

  /** Few statements are ever asked for their cues, so these are found on first use. */
  function cuesIn(text: string, { start, end }: Span): Cues {
    let found: Found<CourseCue>[] | undefined;
    return (kind) => (found ??= cueFinder.find(text, start, end)).filter(({ values }) => values.includes(kind));
  }

  return (timeline, marks) => {
    const chart: ChartText = { mentions: [], evidence: [], statements: [], notes: [], cuesIn };
    const originals = new Map<string, Required<Source>>();
    for (const { note, event } of notesByDate(timeline)) {
      const own = marks.filter((mark) => mark.note === note.id && note.text.slice(mark.start, mark.end) === mark.quote);
      const found = corrected(read(note.text), own, definition);
      const day = dayOf(note.date);
      const noteKind = noteKinds.find(note.type ?? '')[0]?.values[0] ?? 'other';
      if (day !== undefined) chart.notes.push({ day, event, note, kind: noteKind });
      for (const { span, mentions, evidence } of sentencesOf(found, event)) {
        chart.mentions.push(...mentions);
        chart.evidence.push(...evidence);
        if (day === undefined) continue;
        const words = note.text
          .slice(span.start, span.end)
          .toLowerCase()
          .replace(/\s{2,}|[^\S ]/g, ' ');
        const original = originals.get(words);
        const isRepeat =
          original !== undefined && original.event !== event && !mentions.some(({ isCorrected }) => isCorrected);
        if (!original) originals.set(words, { event, ...span });
        if (isRepeat) for (const each of [...mentions, ...evidence]) each.repeatOf = original;
        else addTimes(note.text, mentions, day);
        chart.statements.push({
          day,
          rank: chart.statements.length,
          note,
          span,
          noteKind,
          mentions,
          evidence,
          isRepeat,
          isTerse: words.length <= TERSE_LENGTH,
          cues: cuesIn(note.text, span),
          cuesIn: (other) => cuesIn(note.text, other),
        });
      }
    }
    return chart;
  };
}

/** Undated notes come last, and notes of one time keep the file's order. */
function notesByDate({ events }: Timeline): { note: Note; event: number }[] {
  const notes = events.flatMap((note, event) =>
    note.kind === 'note' ? [{ note, event, date: note.date ?? '~' }] : [],
  );
  return notes.sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
}

interface Sentence extends Pick<Statement, 'mentions' | 'evidence'> {
  span: Span;
}

function sentencesOf({ mentions, evidence }: Annotation, event: number): Sentence[] {
  const sentences: Sentence[] = [];
  for (const mention of mentions) {
    const { sentence } = mention;
    let last = sentences.at(-1);
    if (!last || last.mentions[0].sentence.start !== sentence.start || last.mentions.length >= MOST_MENTIONS) {
      last = { span: { start: Math.max(sentence.start, mention.start - REACH), end: 0 }, mentions: [], evidence: [] };
      sentences.push(last);
    }
    last.span.end = Math.min(sentence.end, mention.end + REACH);
    last.mentions.push(Object.assign(mention, { event }));
  }
  let at = 0;
  for (const each of evidence) {
    while (at + 1 < sentences.length && sentences[at].span.end <= each.start) at++;
    sentences[at]?.evidence.push(Object.assign(each, { event }));
  }
  return sentences;
}

function addTimes(text: string, mentions: ChartMention[], day: Day): void {
  for (const mention of mentions) {
    const isReal = mention.status !== undefined || mention.context.every((context) => context === 'historical');
    const time = isReal && timeOf(text, mention, mentions, day);
    if (time) mention.time = time;
  }
}
