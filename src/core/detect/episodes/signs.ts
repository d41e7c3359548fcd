import type { Context } from '../../text/annotation';
import { middle, type Days } from '../../text/time/calendar';
import { findTimes } from '../../text/time/expressions';
import type { Day, Source } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import { blamesDrug, cueBefore, drugMentions, hasCueNear, isDenied } from '../cues';
import { sourceOf, type Statement } from '../statements';

/** A mention which says that the patient had the event. */
export interface Sign {
  /** The day of its note. */
  day: Day;
  name: string;
  site?: string;
  source: Source;
  statement: Statement;
  /** The days on which it may have begun. */
  onset: Days;
  /** `written`: the text gives the onset. `guessed`: the text says only that it is past. */
  dating: 'written' | 'note' | 'guessed';
  /** The last day on which it is known to have gone on. */
  lastDay: Day;
  /** `recurs` and `presents` can begin an episode close behind another; `aftermath` speaks of one already known. */
  role: 'recurs' | 'presents' | 'plain' | 'aftermath';
  /** What the sentence itself says of its timing against the drug. */
  stated?: 'on-drug' | 'before-drug';
  /** It is undated, in a routine note that also tells of an old event at its site. */
  isBesideHistory?: boolean;
}

const CUE_REACH = 50;
const RECENT_DAYS = 21;

export function signsOf(statements: Statement[]): Sign[] {
  const events = statements.flatMap((statement) =>
    statement.mentions.filter(({ concept }) => concept === 'event').map((mention) => ({ statement, mention })),
  );
  const inNotes = (context: Context, key: (mention: ChartMention) => unknown): Set<string> =>
    new Set(
      events
        .filter(({ mention }) => mention.context.includes(context))
        .map(({ mention }) => `${mention.event} ${key(mention)}`),
    );
  const [histories, denials, relatives] = [
    inNotes('historical', ({ site }) => site),
    inNotes('negated', ({ site }) => site),
    inNotes('other-person', ({ name }) => name),
  ];

  const datedLongAgo = new Set(
    events
      .filter(({ statement, mention: { time } }) => time?.kind === 'at' && statement.day - time.to > RECENT_DAYS)
      .map(({ mention }) => `${mention.event} ${mention.name}`),
  );

  return events.flatMap(({ statement, mention }) => {
    const { event, name, site, context } = mention;
    const sign =
      !statement.isRepeat &&
      (mention.counts || !mention.isCorrected) &&
      context.every((each) => each === 'historical') &&
      signOf(statement, mention);
    if (!sign) return [];
    if (sign.dating !== 'note' || statement.noteKind !== 'other') return sign;
    // A routine note that gives the event to a relative, and denies any in the patient, is still speaking of the relative.
    if (relatives.has(`${event} ${name}`) && denials.has(`${event} undefined`)) return [];
    // Its heading or assessment names, without a date, the event that its story dates.
    if (sign.role !== 'presents' && sign.role !== 'recurs' && datedLongAgo.has(`${event} ${name}`)) return [];
    return { ...sign, isBesideHistory: histories.has(`${event} ${site}`) };
  });
}

function signOf(statement: Statement, mention: ChartMention): Sign | undefined {
  const { day } = statement;
  const { name, site, counts } = mention;
  const stated = statedTiming(statement);
  const sign = { day, name, site, source: sourceOf(mention), statement, stated };
  // "Plavix was stopped in March because of a bleed" dates the bleed too.
  const ended = endedFor(statement, mention);
  const endedOn = ended?.time ?? unnamedEndFor(statement, mention);
  const time = mention.time ?? (endedOn && endedOn.to < day ? { ...endedOn, kind: 'at' } : undefined);
  if (time) {
    const lastDay = time.kind === 'at' || !counts ? middle(time) : day;
    const role = roleOf(statement, mention, true);
    return {
      ...sign,
      onset: time,
      dating: 'written',
      lastDay,
      role,
      stated: stated ?? (mention.time ? undefined : 'on-drug'),
    };
  }
  const isRecent = cueBefore(statement, 'recent', mention, CUE_REACH) !== undefined;
  if (counts && !isRecent) {
    return {
      ...sign,
      onset: { from: day, to: day },
      dating: 'note',
      lastDay: day,
      role: roleOf(statement, mention, false),
    };
  }
  const isRemote = cueBefore(statement, 'remote', mention, CUE_REACH) !== undefined;
  if (!isRecent && stated !== 'on-drug' && (isRemote || !ended)) return undefined;
  const onset = { from: day - RECENT_DAYS, to: day - 1 };
  return {
    ...sign,
    onset,
    dating: 'guessed',
    lastDay: middle(onset),
    role: 'aftermath',
    stated: stated ?? (ended && 'on-drug'),
  };
}

/** The drug, when the sentence says that it was held or stopped because of this event. */
function endedFor(statement: Statement, mention: ChartMention): ChartMention | undefined {
  const drug = drugMentions(statement).find(({ status }) => status === 'held' || status === 'stopped');
  if (!drug) return undefined;
  const cue = cueBefore(statement, 'because', mention, 20);
  const isLinked = cue && drug.end <= cue.start && !/[,;]/.test(statement.note.text.slice(cue.end, mention.start));
  return isLinked || (drug.start > mention.start && statement.evidence.some(({ kind }) => kind === 'causal'))
    ? drug
    : undefined;
}

/** The date in "he gave it up last week because of nosebleeds". */
function unnamedEndFor(statement: Statement, mention: ChartMention): Days | undefined {
  const { note, day } = statement;
  const ended = cueBefore(statement, 'endedIt', mention, 2 * CUE_REACH);
  const because = ended && cueBefore(statement, 'because', mention, 20);
  return because && findTimes(note.text, { start: ended.end, end: because.start }, { today: day, limit: day })[0];
}

function roleOf(statement: Statement, mention: ChartMention, isDated: boolean): Sign['role'] {
  const near = (kind: 'aftermath' | 'retold' | 'presents'): boolean => hasCueNear(statement, kind, mention, CUE_REACH);
  const recurs = statement
    .cues('recurs')
    .some((cue) => cue.start - mention.end <= 20 && mention.start - cue.end <= 25 && !isDenied(statement, cue));
  if (recurs && mention.counts && statement.noteKind !== 'summary') return 'recurs';
  if (!isDated && near('aftermath') && !near('presents')) return 'aftermath';
  if (!isDated && !near('presents') && isFollowedUp(statement)) return 'aftermath';
  if (statement.noteKind === 'summary' || (near('retold') && statement.noteKind !== 'acute')) return 'plain';
  return isDated || statement.noteKind === 'acute' || near('presents') ? 'presents' : 'plain';
}

/** A routine note names the event as a heading, and goes on to say how it is healing. */
function isFollowedUp(statement: Statement): boolean {
  const { noteKind, note, span } = statement;
  if (noteKind !== 'other' || span.end - span.start > CUE_REACH) return false;
  const next = statement.cuesIn({ start: span.end, end: Math.min(note.text.length, span.end + CUE_REACH) });
  return next('aftermath').length > 0 && next('recurs').length === 0;
}

function statedTiming(statement: Statement): Sign['stated'] {
  for (const drug of drugMentions(statement)) {
    const said = (kind: 'beforeDrug' | 'whileOn', reach: number): boolean => {
      const cue = cueBefore(statement, kind, drug, reach);
      return cue !== undefined && !isDenied(statement, cue);
    };
    if (drug.status !== 'held' && drug.status !== 'stopped' && said('beforeDrug', 2)) return 'before-drug';
    if (!drug.byClass && said('whileOn', 20)) return 'on-drug';
  }
  return blamesDrug(statement) && drugMentions(statement).some(({ byClass }) => !byClass) ? 'on-drug' : undefined;
}
