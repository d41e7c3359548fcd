import type { Definition } from '../definition/schema';
import { spellDate } from '../timeline/dates';
import { capitalise, count } from '../words';
import type { Episode, ExposurePeriod, Phrase } from './analysis';
import type { Doubt } from './episodes/doubts';
import type { Occurrence } from './episodes/group';
import type { RuleResult, Weighed } from './exposure-rule';
import { isExposed } from './exposure/timing';

const DOUBTS: Record<Doubt['kind'], string> = {
  denied: 'the notes of that time deny it',
  past: 'the notes of that time speak only of an earlier one',
  'not-the-patient': "the notes of that time speak only of someone else's",
  'only-feared': 'the notes of that time speak of it only as a possibility',
  'ruled-out': 'it was ruled out',
  'carried-over': 'the code only repeats an earlier episode',
};

/** One sentence: the first episode that meets the rule or, with none, the nearest miss and why it misses. */
export function findingOf(result: RuleResult, { drug, event }: Definition): Phrase[] {
  const { weighed, dismissed, periods } = result;
  const shown = weighed.find(({ episode }) => episode.qualifies) ?? weighed.find(({ timing }) => isExposed(timing));
  if (shown)
    return [
      what(shown.occurrence, shown.episode.onset),
      { text: ', ' },
      ...when(shown, result, drug.name),
      { text: '; ' },
      why(shown.episode, drug.name),
    ];

  const isOnDrug = ({ day }: Occurrence): boolean => periods.some(({ from, to }) => from <= day && day <= to);
  const doubted =
    dismissed.find(({ occurrence }) => isOnDrug(occurrence)) ?? (weighed.length > 0 ? undefined : dismissed[0]);
  if (doubted) {
    const { occurrence, doubt } = doubted;
    const text = `${capitalise(occurrence.name)} ${occurrence.signs.length > 0 ? 'reported' : 'coded'} on ${spellDate(occurrence.day)}`;
    return [
      { text, source: occurrence.onsetSource },
      { text: ', but ' },
      { text: DOUBTS[doubt.kind], source: doubt.source },
    ];
  }
  if (weighed.length === 0) return [{ text: `No dated episode of ${event.name} found` }];
  const nearest = weighed.reduce((best, each) => (distance(each) < distance(best) ? each : best));
  return [what(nearest.occurrence, nearest.episode.onset), { text: ', ' }, ...when(nearest, result, drug.name)];
}

function distance({ timing: { period, onset } }: Weighed): number {
  return period ? Math.max(period.from - onset, onset - period.to) : Infinity;
}

/** The date is no sharper than the text that gave it. */
function what({ name, onset, onsetSource, dating, day }: Occurrence, chosen: number): Phrase {
  const width = onset.to - onset.from;
  const [, month, year] = spellDate(chosen).split(' ');
  let date =
    width === 0
      ? `on ${spellDate(chosen)}`
      : `around ${width > 92 ? year : width > 14 ? `${month} ${year}` : spellDate(chosen)}`;
  if (dating === 'guessed') date = `some time before ${spellDate(day)}`;
  if (dating === 'code' && width > 0) date = `in the stay from ${spellDate(onset.from)} to ${spellDate(onset.to)}`;
  return { text: `${capitalise(name)} ${date}`, source: onsetSource };
}

function when({ timing, occurrence }: Weighed, { signals }: RuleResult, drug: string): Phrase[] {
  const { standing, period, onset } = timing;
  const statedAt = occurrence.signs.find(({ stated }) => stated)?.source;
  if (standing === 'stated') return [{ text: `said to be on ${drug}`, source: statedAt }];
  if (!period) {
    const never = signals.find(({ kind }) => kind === 'never' || kind === 'refusal');
    return [
      { text: 'but ' },
      never
        ? { text: `${drug} was never taken`, source: never.source }
        : { text: `nothing shows that ${drug} was taken` },
    ];
  }
  if (standing === 'during') {
    const isSharp = period.startKnown && occurrence.onset.to - occurrence.onset.from <= 14;
    return [
      { text: isSharp ? `day ${onset - period.from + 1} of ${drug}` : `while on ${drug}`, source: period.startSource },
    ];
  }
  if (standing === 'before') {
    if (onset > period.from) return [{ text: `said to be before ${drug}`, source: statedAt }];
    const lead = onset === period.from ? 'on the same day but' : count(period.from - onset, 'day');
    return [
      {
        text: `${lead} before ${drug} was ${period.startKnown ? 'started' : 'first recorded'}`,
        source: period.startSource,
      },
    ];
  }
  const after = {
    text: `${count(onset - period.to, 'day')} after ${ending(period, drug)}`,
    source: period.endSource ?? period.startSource,
  };
  return [after, { text: standing === 'wash-out' ? ', within the wash-out' : ', outside the wash-out' }];
}

function ending({ end }: ExposurePeriod, drug: string): string {
  if (end === 'open') return `${drug} could last be assumed`;
  return end === 'order-ended' ? `the course of ${drug} ended` : `${drug} was ${end}`;
}

function why({ cause }: Episode, drug: string): Phrase {
  if (!cause) return { text: 'no other cause stated' };
  const { name, source, excludes, isShared } = cause;
  if (excludes) return { text: `put down to ${name}, which rules it out`, source };
  return { text: isShared ? `put down to both ${name} and ${drug}` : `stated cause: ${name}`, source };
}
