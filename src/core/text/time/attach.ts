import type { Day, Span } from '../../timeline/timeline';
import { isDrug as namesADrug, type Mention } from '../annotation';
import { findTimes, type TimeExpression } from './expressions';

/** How far from a mention, in characters, the words that date it can stand. */
const REACH = 110;
/** A drug's date can lie ahead: "stop on 3/4". */
const DAYS_AHEAD = 45;

/** Words after which a time belongs to something else: "melena after a stent 3 weeks ago". */
const TURNS_AWAY =
  /;|\b(?:s\/p|status post|after|following|post|since|because|given|but|last|seen|due|scheduled|planned|repeat|follow|f\/u|h\/o|hx|history|who|and (?:he |she )?(?:had|has|was|is|underwent|takes))\b/i;
const TURNS_AWAY_FROM_DRUG = /\b(?:for|as|now|with|presents?|presenting|reports?|and (?!aspirin|asa))\b/i;
const RETURNS_TO_IT =
  /(?:^|[,(:–-])\s*(?:(?:which|that|it|this|he|she|was|were|has|had|been|is|first|with|and|most|recently|last|episode|dose|taken|took|on|in|at|about|around|back|ongoing|present|intermittent\w*|off|onset|beg[aiu]n\w*|start\w*|not\w*ed)\b[\s:~]*)*$/i;
const TELLS_ONSET = /\b(?:(?:that|which) (?:first )?(?:started|began)|beginning|starting)(?: [a-z]+){0,3}\s*$/i;
/** "Went in on 3/4, when he passed…" and "from 3/4 to 3/9 with…" */
const JOINS_ON = /^,? (?:the same day|when|(?:to|until) [\w/ ,]{3,20} (?:with|for))\b[\w ]{0,30}$/i;
const TURNS_TO_PRESENT =
  /;|\b(?:now|today|currently|presents?|presenting|comes|here|but|then|since|later|until|and (?:has|is))\b/i;
const OPENS_CLAUSE =
  /(?:^|[,;:(]|\b(?:and|but|that|then|until|when|reports?|states?|says?|notes?|recalls))[\s\d.*#)-]*(?:(?:on|in|about|around|approximately|back|starting|beginning|early|earlier|just|for)\s+)*$/i;
/** "Black stools. They began on Monday." and "Takes Plavix. Last dose 3/4." */
const GOES_ON = {
  event:
    /^[\s.]*(?:(?:(?:he|she|patient|pt) (?:says|states|reports|thinks) (?:that )?)?(?:it|this|that|they|these|symptoms|sx|episodes) )?(?:first )?(?:began|started|onset(?: was)?|(?<=(?:it|this|that) )(?:was|happened|occurred)(?: back)?|(?:first )?noticed (?:it|this)|ha(?:s|ve) been going on)[\s:]*(?:on|in|about|around)?\s*$/i,
  drug: /^[\s.]*(?:(?:his|her|the) )?last (?:dose|pill|tablet|took it|taken)(?: was| taken)*[\s:]*(?:on|in|about|around)?\s*$/i,
};

/** "Referred for hematuria. Two episodes, both in July." */
const COUNTS_EPISODES =
  /^[\s.]*(?:(?:he|she) had |(?:this|it) (?:was|happened) )?(?:only |just )?(?:once|twice|(?:one|two|three|a single|the only|single|\d) (?:episode|bout|time)s?)(?: only| was)?[\s,]*(?:(?:both|all|back|in|on|about|around)\s+)*$/i;

/** The words that date a mention, if its sentence or the opening of the next has any. */
export function timeOf(text: string, mention: Mention, neighbours: Mention[], today: Day): TimeExpression | undefined {
  const isDrug = namesADrug(mention);
  const now = { today, limit: isDrug ? today + DAYS_AHEAD : today };
  const { sentence } = mention;
  // In "Plavix, started in 2017, was stopped in May" the time that matters follows the cue.
  const anchor = Math.max(
    mention.end,
    ...mention.cues.filter(({ effect }) => effect === mention.status).map(({ end }) => end),
  );
  const near = { start: Math.max(sentence.start, mention.start - REACH), end: Math.min(sentence.end, anchor + REACH) };
  const suits = (time: TimeExpression): boolean =>
    isDrug ? suitsDrug(text, mention, time) : time.from <= today && time.kind !== 'until';
  const times = findTimes(text, near, now).filter(suits);

  const following = times.filter(({ start, end }) => start >= anchor && !/ of$/i.test(text.slice(end - 3, end)));
  const after = following[1]?.kind === 'until' && mention.status === 'stopped' ? following[1] : following[0];
  const last = times.findLast(({ end }) => end <= mention.start);
  const before = last && reachesBack(text, mention, last) ? last : undefined;
  // In "last May she bled for two days" the length is not counted back from the note.
  const isOutdated =
    after && before && !isDrug && before.to < after.from && (after.kind === 'for' || before.kind === 'for');
  if (
    after &&
    !isOutdated &&
    reachesForward(text, mention, { start: anchor, end: following[0].start }, after, neighbours, today)
  )
    return after;
  if (before) return before;

  if (sentence.end - mention.end > REACH || mention.concept === 'other-cause') return undefined;
  const next = { start: sentence.end, end: Math.min(text.length, sentence.end + 70) };
  if (
    !/was|happened|occurred|began|started|onset|noticed|going on|last |episode|bout|once|twice/i.test(
      text.slice(next.start, next.end),
    )
  )
    return undefined;
  const [time] = findTimes(text, next, now);
  if (time && !isDrug && COUNTS_EPISODES.test(text.slice(next.start, time.start))) return time;
  const goesOn =
    time && !(isDrug && mention.counts) && GOES_ON[isDrug ? 'drug' : 'event'].test(text.slice(next.start, time.start));
  return goesOn
    ? {
        ...time,
        kind:
          isDrug || /(?:it|this|that) (?:was|happened|occurred)/i.test(text.slice(next.start, time.start))
            ? 'at'
            : 'since',
      }
    : undefined;
}

/** A bare length after a drug is usually the course ahead: only "has been on it for" and "off it for" look back. */
function suitsDrug(text: string, mention: Mention, time: TimeExpression): boolean {
  if (time.kind !== 'for') return true;
  const lead = text.slice(Math.max(mention.sentence.start, mention.start - 40), Math.max(mention.start, time.start));
  if (mention.status === 'not-taking') return !/\b(?:took|was on|completed|finished)\b/i.test(lead);
  return mention.counts
    ? /\bbeen (?:on|taking)\b/i.test(lead)
    : /\b(?:off|without|out of|been|not (?:taken|had))\b/i.test(lead);
}

function reachesForward(
  text: string,
  mention: Mention,
  gap: Span,
  time: TimeExpression,
  neighbours: Mention[],
  today: Day,
): boolean {
  const words = text.slice(gap.start, gap.end);
  const passed = neighbours.filter(
    ({ start, concept }) => start >= gap.start && start < gap.end && concept !== mention.concept,
  );
  if (mention.status) {
    if (RETURNS_TO_IT.test(words) && !passed.some(({ concept }) => concept === 'event')) return true;
    // "Stopped after a bleed in March" dates both; "held for melena since Monday" dates only the bleed.
    if (passed.some(({ concept }) => concept === 'event'))
      return time.kind === 'at' && !mention.counts && !/[;,]/.test(words);
    return !words.includes(',') && !TURNS_AWAY.test(words) && !TURNS_AWAY_FROM_DRUG.test(words);
  }
  // "Bled on Plavix in 2015" dates the bleed; "on Plavix since 2015" and "Plavix stopped in 2015" date the drug.
  if (passed.some(({ status }) => status && (time.kind !== 'at' || status !== 'taking'))) return false;
  if (/\b(?:and|but)\s*$/i.test(words)) return false;
  if (RETURNS_TO_IT.test(words) || TELLS_ONSET.test(words)) return true;
  if (TURNS_AWAY.test(words)) return false;
  if (time.kind !== 'at') return words.length <= 60;
  const isOldForCurrent = mention.counts && today - time.to > 60 && words.trim().split(/\s+/).length > 7;
  return !words.includes(',') && !isOldForCurrent;
}

function reachesBack(text: string, mention: Mention, time: TimeExpression): boolean {
  const words = text.slice(time.end, mention.start);
  if (JOINS_ON.test(words)) return true;
  if (TURNS_TO_PRESENT.test(words)) return false;
  if (/(?:of|history|hx|h\/o|standing|long)$/i.test(text.slice(time.start, time.end)))
    return words.length <= 45 && !/\b(?:with|on|who)\b/i.test(words);
  const lead = text.slice(Math.max(mention.sentence.start, time.start - 40), time.start);
  return OPENS_CLAUSE.test(lead) ? words.length <= 90 : /^\s*(?:(?:he|she|with|for) \D{0,25})?$/i.test(words);
}
