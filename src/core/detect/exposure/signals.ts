import { middle, type Days } from '../../text/time/calendar';
import type { Day, Source } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import { cueAfter, cueBefore, hasCueNear, isDenied } from '../cues';
import type { DatedRecord } from '../records';
import { sourceOf, type Statement } from '../statements';

/**
 * What one order or mention says of a drug on a day. `list` is weak: a medication list, a class term or copied
 * text. `lapse` says that the drug is no longer taken, and not since when. `switch` is the start of a replacement.
 */
export interface Signal {
  kind: 'start' | 'order' | 'take' | 'list' | 'hold' | 'stop' | 'lapse' | 'switch' | 'refusal' | 'never';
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
  isRepeat?: boolean;
  /** A `list` that speaks of starting the drug, and so of no earlier use. */
  begins?: boolean;
  /** The drug was already being taken before this note. */
  atHome?: boolean;
}

const CUE_REACH = 45;
const UNIT_DAYS: Record<string, number> = { d: 1, w: 7, m: 30, y: 365 };

export function orderSignal({ day, endDay, event }: DatedRecord): Signal {
  return { kind: 'order', day, said: day, until: endDay, source: { event }, rank: -1 };
}

export function mentionSignals(statement: Statement, mention: ChartMention): Signal[] {
  const { day, rank, isRepeat, isTerse } = statement;
  const { status, context, time, byClass } = mention;
  const base = { day, said: day, rank, source: sourceOf(mention) };
  const dated = (kind: Signal['kind'], written: Days): Signal => ({ ...base, kind, day: middle(written), written });
  const near = (kind: 'never' | 'refused' | 'missed' | 'lapsed' | 'lastDose'): boolean =>
    hasCueNear(statement, kind, mention, CUE_REACH);
  const isPast = context.includes('historical');
  if (context.some((each) => each !== 'historical' && each !== 'negated')) return [];
  // "Hold Plavix" can be meant each time it is written; a longer sentence that recurs was copied.
  if (isRepeat && !(isTerse && (status === 'held' || status === 'started')))
    return mention.counts ? [{ ...base, kind: 'list', isRepeat }] : [];

  if (status === 'planned') return [];
  if (status === 'taking' || status === 'started') {
    if (byClass) return isPast ? [] : [{ ...base, kind: 'list', begins: status === 'started' }];
    if (time && time.to < day - 1 && (time.kind === 'until' || near('lastDose'))) return [dated('stop', time)];
    const until = time?.kind === 'until' ? time.to : courseEnd(statement, mention);
    const began =
      time && time.kind !== 'until' && (status === 'started' || time.kind !== 'at') ? [dated('start', time)] : [];
    if (status === 'started' && began.length > 0) return began;
    if (status === 'started')
      return [isPast ? { ...base, kind: 'list', begins: true } : { ...base, kind: 'start', until }];
    if (isPast) return began;
    const kind = isNarrative(statement, mention) ? 'take' : 'list';
    return [...began, { ...base, kind, until, atHome: cueBefore(statement, 'atHome', mention, 200) !== undefined }];
  }

  if (status === 'not-taking' && byClass) return [];
  if (status !== 'held' && near('never')) return [{ ...base, kind: 'never' }];
  if (status === 'not-taking' && !time && near('refused')) return [{ ...base, kind: 'refusal' }];
  const kind = status === 'held' || near('missed') ? 'hold' : 'stop';
  if (time?.kind === 'until' && kind === 'hold') return [{ ...base, kind }, dated('start', time)];
  if (time) return [dated(kind, time)];
  if (kind === 'hold') return isPast ? [] : [{ ...base, kind }];
  const isForEvent = statement.evidence.some((each) => each.kind === 'causal');
  return [{ ...base, kind: !isForEvent && (status === 'not-taking' || isPast || near('lapsed')) ? 'lapse' : 'stop' }];
}

/** Someone says that the drug is being taken, where a list only shows it. */
function isNarrative(statement: Statement, mention: ChartMention): boolean {
  const cue = cueBefore(statement, 'inUse', mention, CUE_REACH);
  return cue !== undefined && !isDenied(statement, cue) && statement.cues('list').length === 0;
}

/** "For 21 days, then aspirin alone" sets an end; "for 12 months" by itself is only an intention. */
function courseEnd(statement: Statement, mention: ChartMention): Day | undefined {
  const length = /(\d+)[\s-]*([dwmy])/i.exec(mention.signature?.duration ?? '');
  if (!length || !cueAfter(statement, 'fixedCourse', mention, 70)) return undefined;
  return statement.day + Number(length[1]) * UNIT_DAYS[length[2].toLowerCase()];
}

/** What the signals of a drug that is given in place of another say about that other. */
export function switchSignals(replacement: Signal[]): Signal[] {
  return replacement.flatMap((signal) => {
    if (signal.kind === 'start' || signal.kind === 'order')
      return { ...signal, kind: 'switch' as const, until: undefined };
    return [];
  });
}
