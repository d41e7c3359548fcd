import { middle, type Days } from '../../text/time/calendar';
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
  /** It is undated, in a routine note that has already told of an old event at its site. */
  isBesideHistory?: boolean;
}

const CUE_REACH = 50;
const RECENT_DAYS = 21;

export function signsOf(statements: Statement[]): Sign[] {
  const signs: Sign[] = [];
  const histories = new Set<string>();
  for (const statement of statements) {
    for (const mention of statement.mentions) {
      if (mention.concept !== 'event' || mention.context.some((context) => context !== 'historical')) continue;
      const place = `${mention.event} ${mention.site}`;
      if (!mention.counts) histories.add(place);
      const sign = statement.isRepeat ? undefined : signOf(statement, mention);
      if (sign)
        signs.push({
          ...sign,
          isBesideHistory: sign.dating === 'note' && statement.noteKind === 'other' && histories.has(place),
        });
    }
  }
  return signs;
}

function signOf(statement: Statement, mention: ChartMention): Sign | undefined {
  const { day } = statement;
  const { name, site, counts } = mention;
  const stated = statedTiming(statement);
  const sign = { day, name, site, source: sourceOf(mention), statement, stated };
  // "Plavix was stopped in March because of a bleed" dates the bleed too.
  const ended = statement.evidence.some(({ kind }) => kind === 'causal')
    ? drugMentions(statement).find(({ status }) => status === 'held' || status === 'stopped')
    : undefined;
  const time = mention.time ?? (ended?.time && ended.time.to < day ? { ...ended.time, kind: 'at' } : undefined);
  if (time) {
    const lastDay = time.kind === 'at' || !counts ? middle(time) : day;
    return { ...sign, onset: time, dating: 'written', lastDay, role: roleOf(statement, mention, true) };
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

function roleOf(statement: Statement, mention: ChartMention, isDated: boolean): Sign['role'] {
  const near = (kind: 'aftermath' | 'retold' | 'presents'): boolean => hasCueNear(statement, kind, mention, CUE_REACH);
  const recurs = statement
    .cues('recurs')
    .some((cue) => cue.start - mention.end <= 20 && mention.start - cue.end <= 25 && !isDenied(statement, cue));
  if (recurs && mention.counts && statement.noteKind !== 'summary') return 'recurs';
  if (!isDated && near('aftermath') && !near('presents')) return 'aftermath';
  if (statement.noteKind === 'summary' || (near('retold') && statement.noteKind !== 'acute')) return 'plain';
  return isDated || statement.noteKind === 'acute' || near('presents') ? 'presents' : 'plain';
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
