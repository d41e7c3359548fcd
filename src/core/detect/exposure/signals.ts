import type { CourseCue } from '../../definition/course-cues';
import { middle, type Days } from '../../text/time/calendar';
import { findTimes } from '../../text/time/expressions';
import type { Day, Source } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import { cueAfter, cueBefore, hasCueNear, isDenied } from '../cues';
import type { DatedRecord } from '../records';
import { sourceOf, type Statement } from '../statements';
import { resumptionAfter, sequelOf, type Sequel } from './sequel';

/**
 * What one order or mention says of a drug on a day. `list` is weak: a medication list, a class term or copied
 * text. `lapse` says that the drug is no longer taken, and not since when. `switch` is the start of a replacement.
 */
export interface Signal {
  kind: 'start' | 'order' | 'take' | 'list' | 'hold' | 'stop' | 'lapse' | 'switch' | 'unresumed' | 'refusal' | 'never';
  /** The day it speaks of. */
  day: Day;
  /** The day it was written. */
  said: Day;
  source: Source;
  /** Its place among the chart's statements. */
  rank: number;
  /** The days that its written date allows. */
  written?: Days;
  /** The last day of an order, or of a course that the text sets. */
  until?: Day;
  /** The text says that the drug stops on `until`. */
  isFixed?: boolean;
  isRepeat?: boolean;
  /** A `lapse` that says only "off it", as is also said of a drug held in hospital. */
  isMerelyOff?: boolean;
  /** A `list` with no dose, heading or verb to show that it is more than talk of the drug. */
  isBare?: boolean;
  /** A `list` that speaks of starting the drug, and so of no earlier use. */
  begins?: boolean;
  /** The drug was already being taken before this note. */
  atHome?: boolean;
  /** A `start` that takes the drug up again, and so shows that it was in use before. */
  resumes?: boolean;
}

const CUE_REACH = 45;
const NEXT_TO = 5;
const AND_SO = /\b(?:and|so) (?:\w+ ){0,2}(?:took|taken|stopped|discontinued)\b/i;
const FOR_A_PROCEDURE =
  /^ (?:ahead of|pending|in preparation|for (?:\w+ ){0,3}(?:surgery|procedure|extraction|biopsy|injection|\w+(?:scopy|ectomy)))\b/i;
const NOT_GIVEN = /^ (?:(?:doses?|has|have|was|been|given|taken|administered|dispensed|filled) )*since/i;
const LOADED = /^ \d+ ?mg (?:PO )?(?:was )?(?:given|load|bolus)/i;

export function orderSignal({ day, endDay, event }: DatedRecord): Signal {
  return { kind: 'order', day, said: day, until: endDay, source: { event }, rank: -1 };
}

export function mentionSignals(statement: Statement, mention: ChartMention): Signal[] {
  const { day, rank, isRepeat, isTerse } = statement;
  const { status, context } = mention;
  const base: Base = { day, said: day, rank, source: sourceOf(mention) };
  if (context.includes('other-person')) return [];
  // "Hold Plavix" can be meant each time it is written; a longer sentence that recurs was copied.
  if (isRepeat && !(isTerse && (status === 'held' || status === 'started'))) {
    return mention.counts ? [{ ...base, kind: 'list', isRepeat }] : [];
  }
  const isOff = status === 'held' || status === 'stopped' || status === 'not-taking';
  const hasSequel = !mention.isCorrected && mention.concept === 'drug';
  const signalOf = ({ kind, written }: Sequel): Signal => (written ? dated(base, kind, written) : { ...base, kind });
  const sequel =
    hasSequel && !(isOff && mention.time) ? sequelOf(statement, mention, isNarrative(statement, mention)) : undefined;
  // Of a drug that is already said to be off, the next words can only give the date, or contradict it.
  if (sequel && (!isOff || sequel.written || sequel.kind === 'take')) return [signalOf(sequel)];
  if (status === 'planned' || context.some((each) => each !== 'historical' && each !== 'negated')) return [];
  if (!isOff) return useSignals(statement, mention, base);
  const resumption = hasSequel ? resumptionAfter(statement, mention) : undefined;
  return [...endSignals(statement, mention, base), ...(resumption ? [signalOf(resumption)] : [])];
}

type Base = Pick<Signal, 'day' | 'said' | 'rank' | 'source'>;

function dated(base: Base, kind: Signal['kind'], written: Days): Signal {
  return { ...base, kind, day: middle(written), written };
}

function useSignals(statement: Statement, mention: ChartMention, base: Base): Signal[] {
  const { status, time, byClass, signature } = mention;
  const follows = (kind: CourseCue): boolean => cueBefore(statement, kind, mention, NEXT_TO) !== undefined;
  const isPast = mention.context.includes('historical');
  if (byClass)
    return isPast
      ? []
      : [{ ...base, kind: 'list', begins: status === 'started', isBare: !isNarrative(statement, mention) }];
  if (follows('wished')) return [];
  if (follows('unresumed')) return [{ ...base, kind: 'unresumed' }];
  if (!time && follows('never')) return [{ ...base, kind: 'never' }];
  const isDeniedSince = follows('denial') && NOT_GIVEN.test(statement.note.text.slice(mention.end, time?.end));
  if (time?.kind === 'since' && (follows('never') || isDeniedSince)) return [dated(base, 'stop', time)];
  if (time) {
    const isLast =
      time.to < base.day - 1 && (time.kind === 'until' || hasCueNear(statement, 'lastDose', mention, CUE_REACH));
    if (isLast || (time.kind === 'at' && cueBefore(statement, 'finalDose', mention, 1)))
      return [dated(base, 'stop', time)];
  }
  // In an emergency "last dose this morning" is history; elsewhere it is a farewell to the drug.
  if (time && statement.noteKind !== 'acute' && cueBefore(statement, 'lastDose', mention, 6))
    return [dated(base, 'hold', time)];
  const course = courseEnd(statement, mention);
  const began =
    time && time.kind !== 'until' && (status === 'started' || time.kind !== 'at') ? [dated(base, 'start', time)] : [];
  // In "went back on it, last taken today" the date is not that of the start.
  if (status === 'started' && time && hasCueNear(statement, 'lastDose', mention, CUE_REACH))
    return [{ ...base, kind: 'take' }];
  if (status === 'started' || replacesAnother(statement, mention)) {
    const resumes = hasCueNear(statement, 'resumes', mention, CUE_REACH);
    if (began.length > 0) return [{ ...began[0], resumes }];
    return [isPast ? { ...base, kind: 'list', begins: true } : { ...base, ...course, kind: 'start', resumes }];
  }
  const finished = cueBefore(statement, 'finished', mention, NEXT_TO);
  if (finished && !isDenied(statement, finished))
    return [time ? dated(base, 'stop', time) : { ...base, kind: 'lapse' }];
  if (isPast || (time?.kind === 'at' && time.to < base.day - 1)) return began;
  const kind = time?.kind === 'at' || isNarrative(statement, mention) ? 'take' : 'list';
  const hasDetail =
    course ??
    signature?.strength ??
    signature?.frequency ??
    /^\s*\d/.exec(statement.note.text.slice(mention.end, mention.end + 3));
  const isBare = kind === 'list' && !hasDetail && !statement.isTerse && statement.cues('list').length === 0;
  const atHome = cueBefore(statement, 'atHome', mention, 200) !== undefined;
  const begins = !atHome && LOADED.test(statement.note.text.slice(mention.end, mention.end + CUE_REACH));
  return [...began, { ...base, ...course, kind, isBare, atHome, begins }];
}

/** "Plavix instead of Effient" starts the first. */
function replacesAnother(statement: Statement, mention: ChartMention): boolean {
  const cue = cueAfter(statement, 'finished', mention, NEXT_TO);
  return cue !== undefined && statement.mentions.some(({ status, start }) => status && start === cue.end + 1);
}

function endSignals(statement: Statement, mention: ChartMention, base: Base): Signal[] {
  const { status, time, byClass } = mention;
  const near = (kind: 'never' | 'refused' | 'missed' | 'lapsed' | 'unresumed'): boolean =>
    hasCueNear(statement, kind, mention, CUE_REACH);
  const isPast = mention.context.includes('historical');
  if (status === 'not-taking' && byClass) return [];
  if (!mention.isCorrected && cueBefore(statement, 'wished', mention, 26)) return [];
  if (status === 'not-taking' && near('unresumed')) return [{ ...base, kind: 'unresumed' }];
  if (status === 'not-taking' && time?.kind !== 'since' && time?.kind !== 'for' && near('never'))
    return [{ ...base, kind: 'never' }];
  if (status === 'not-taking' && !time && near('refused')) return [{ ...base, kind: 'refusal' }];
  const isPaused =
    !time && FOR_A_PROCEDURE.test(statement.note.text.slice(mention.end, mention.end + CUE_REACH)) && near('lapsed');
  const kind = status === 'held' || near('missed') || isPaused ? 'hold' : 'stop';
  if (time?.kind === 'until' && kind === 'hold') return [{ ...base, kind }, dated(base, 'start', time)];
  if (time) return [dated(base, kind, time)];
  if (kind === 'hold') return isPast ? [] : [{ ...base, kind }];
  // "He bled on Tuesday and they took him off it" dates the stop by the event.
  const prompt = statement.mentions.findLast(({ concept, end }) => concept === 'event' && end < mention.start);
  if (
    status === 'stopped' &&
    prompt?.time?.kind === 'at' &&
    AND_SO.test(statement.note.text.slice(prompt.end, mention.start))
  )
    return [dated(base, 'stop', prompt.time)];
  const isForEvent = statement.evidence.some((each) => each.kind === 'causal');
  if (isForEvent || !(status === 'not-taking' || isPast || near('lapsed'))) return [{ ...base, kind: 'stop' }];
  const lead = statement.note.text.slice(Math.max(0, mention.start - CUE_REACH), mention.start);
  return [{ ...base, kind: 'lapse', isMerelyOff: /(?<!been |came |went )\boff (?:\w+ (?:and|&) )?$/i.test(lead) }];
}

/** Someone says that the drug is being taken, where a list only shows it. */
function isNarrative(statement: Statement, mention: ChartMention): boolean {
  const cue = cueBefore(statement, 'inUse', mention, CUE_REACH);
  return cue !== undefined && !isDenied(statement, cue) && statement.cues('list').length === 0;
}

/** "For 21 days, then aspirin alone" sets an end; "for 12 months" by itself is only an intention. */
function courseEnd(statement: Statement, mention: ChartMention): Pick<Signal, 'until' | 'isFixed'> | undefined {
  const { day, note, span } = statement;
  const stops = cueAfter(statement, 'fixedCourse', mention, 80);
  if (mention.time?.kind === 'until') return { until: mention.time.to, isFixed: stops !== undefined };
  const length =
    stops &&
    findTimes(note.text, { start: mention.end, end: span.end }, { today: day, limit: day }).find(
      ({ kind, start }) => kind === 'for' && start < stops.start,
    );
  return length && { until: 2 * day - middle(length), isFixed: true };
}

/** What the signals of a drug that is given in place of another say about that other. */
export function switchSignals(replacement: Signal[]): Signal[] {
  return replacement.flatMap((signal) => {
    if (signal.kind === 'start' || signal.kind === 'order')
      return { ...signal, kind: 'switch' as const, until: undefined };
    return [];
  });
}
