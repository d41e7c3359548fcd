import type { CourseCue } from '../../definition/course-cues';
import { middle, type Days } from '../../text/time/calendar';
import { findTimes } from '../../text/time/expressions';
import type { Day, Source, Span } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import { cueAfter, cueBefore, hasCueNear, isDenied } from '../cues';
import type { DatedRecord } from '../records';
import { sourceOf, type Statement } from '../statements';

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
const LOADED = /^ \d+ ?mg (?:PO )?(?:was )?(?:given|load|bolus)/i;
/** How far after a drug, in characters, "it" can still mean that drug. */
const SEQUEL_REACH = 130;
const USUAL_SUPPLY_DAYS = 90;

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
  const sequel =
    isOff || mention.isCorrected || mention.concept !== 'drug' ? undefined : sequelSignal(statement, mention, base);
  if (sequel) return [sequel];
  if (status === 'planned' || context.some((each) => each !== 'historical' && each !== 'negated')) return [];
  return isOff ? endSignals(statement, mention, base) : useSignals(statement, mention, base);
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
  if (status === 'started' || replacesAnother(statement, mention)) {
    const resumes = hasCueNear(statement, 'resumes', mention, CUE_REACH);
    if (began.length > 0) return [{ ...began[0], resumes }];
    return [isPast ? { ...base, kind: 'list', begins: true } : { ...base, ...course, kind: 'start', resumes }];
  }
  if (time?.kind === 'since' && cueBefore(statement, 'never', mention, 6)) return [dated(base, 'stop', time)];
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
  const kind = status === 'held' || near('missed') ? 'hold' : 'stop';
  if (time?.kind === 'until' && kind === 'hold') return [{ ...base, kind }, dated(base, 'start', time)];
  if (time) return [dated(base, kind, time)];
  if (kind === 'hold') return isPast ? [] : [{ ...base, kind }];
  const isForEvent = statement.evidence.some((each) => each.kind === 'causal');
  return [{ ...base, kind: !isForEvent && (status === 'not-taking' || isPast || near('lapsed')) ? 'lapse' : 'stop' }];
}

/** What the next words say of the drug without naming it: "Recommended Plavix. He declines." */
function sequelSignal(statement: Statement, mention: ChartMention, base: Base): Signal | undefined {
  const { text } = statement.note;
  const rest = text.slice(mention.end, mention.end + SEQUEL_REACH);
  // It reaches to the end of the next sentence, and not past a line's end or another drug.
  const reach = /^[^\n]*?(?:\.\s[^\n]*?(?:\.\s|\n|$)|\n|$)/.exec(rest)?.[0].length ?? 0;
  const other = statement.mentions.find(({ start, status }) => status && start > mention.end + ' and '.length);
  const span = { start: mention.end, end: Math.min(mention.end + reach, other?.start ?? Infinity) };
  const cues = statement.cuesIn(span);
  // In the next sentence, only its opening words can point back.
  const isLinked = ({ start }: Span): boolean => start < statement.span.end + 32;
  if (cues('neverIt').some(isLinked)) return { ...base, kind: 'never' };
  if (!isNarrative(statement, mention) && cues('refusedIt').some(isLinked)) return { ...base, kind: 'refusal' };
  const emptied = supplyEnd(text, span, base.day);
  if (emptied) return dated(base, 'stop', emptied);
  const ended = cues('endedIt').find(isLinked);
  if (
    !ended ||
    /\b(?:if|not|never|unless|before|has he|has she)\b[\w ]{0,14}$/i.test(text.slice(mention.end, ended.start))
  )
    return undefined;
  const [time] = findTimes(text, { start: ended.end, end: span.end }, { today: base.day, limit: base.day });
  if (!time || time.start - ended.end > 25) return { ...base, kind: 'lapse' };
  // "Has not taken it today" is a missed dose.
  return dated(base, time.from < base.day - 1 ? 'stop' : 'hold', time);
}

/** When the pills of "last filled 3/2, 30 day supply" ran out, if that was long ago. */
function supplyEnd(text: string, span: Span, today: Day): Days | undefined {
  const words = text.slice(span.start, span.end);
  const fill = /^[^.]{0,30}\blast (?:re)?(?:fill(?:ed)?|dispensed|picked up|collected)\b/i.exec(words);
  if (!fill) return undefined;
  const [filled] = findTimes(text, { start: span.start + fill[0].length, end: span.end }, { today, limit: today });
  if (filled?.kind !== 'at') return undefined;
  const supply = Number(/(\d+)[ -]?(?:days?\b(?! ago)|tab|pill)/i.exec(words)?.[1] ?? USUAL_SUPPLY_DAYS);
  // Someone who skips doses makes a bottle last up to twice as long.
  return filled.to + 2 * supply < today ? { from: filled.from + supply, to: filled.to + supply } : undefined;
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
