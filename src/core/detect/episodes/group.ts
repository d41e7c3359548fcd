import type { Days } from '../../text/time/calendar';
import type { Day, Source } from '../../timeline/timeline';
import { byDay, countUpTo } from '../days';
import { hasNoteOn, type ChartFacts } from '../facts';
import type { DatedRecord } from '../records';
import { signsOf, type Sign } from './signs';

/** The signs and codes that speak of one occurrence of the event, before it is weighed. */
export interface Occurrence {
  /** The day it was first reported. */
  day: Day;
  name: string;
  site?: string;
  onset: Days;
  onsetSource: Source;
  dating: Sign['dating'] | 'code';
  /** The last day on which it is known to have gone on. */
  lastDay: Day;
  signs: Sign[];
  codes: DatedRecord[];
}

/** How far back a mention such as "resolved" or "unchanged" can point. */
const AFTERMATH_DAYS = 180;
/** The quiet days after which a patient who presents with the event has a new episode. */
const QUIET_DAYS = 4;
/** An event that has come and gone for this long is a background against which a new one stands out. */
const CHRONIC_DAYS = 90;
/** A bill dates its codes by the admission, which can be this long before the event. */
const CODE_LEAD_DAYS = 14;
/** Only this many of the latest occurrences are searched, which keeps the work linear. */
const SEARCHED = 60;

export function sameSite(a: { site?: string }, b: { site?: string }): boolean {
  return a.site === undefined || b.site === undefined || a.site === b.site;
}

/** Groups the chart's signs and event codes into occurrences, in order of their first report. */
export function groupOccurrences(chart: ChartFacts, gap: number): Occurrence[] {
  const described: Occurrence[] = [];
  // Within a day, signs with a site go first, so that a bare "bleeding" finds the episode that it speaks of.
  const signs = signsOf(chart.statements).sort((a, b) => a.day - b.day || Number(!a.site) - Number(!b.site));
  for (const sign of signs) {
    const known = bestOf(described.slice(-SEARCHED), sign, (each) => continues(sign, each, gap));
    if (known) addSign(known, sign, gap);
    else {
      const { day, name, site, onset, source, dating, lastDay } = sign;
      described.push({ day, name, site, onset, onsetSource: source, dating, lastDay, signs: [sign], codes: [] });
    }
  }

  const coded: Occurrence[] = [];
  for (const code of chart.records.filter(({ concept }) => concept === 'event')) {
    const { day, name, site, event, endDay = day } = code;
    const covers = (each: Occurrence): boolean =>
      endDay >= each.onset.from - CODE_LEAD_DAYS && day <= lastDayOf(each, gap);
    const reported = countUpTo(described, day, (each) => each.day);
    const near = described.slice(Math.max(0, reported - SEARCHED), reported + SEARCHED).filter(covers);
    const begun = near.filter(({ onset }) => onset.from <= endDay);
    const known =
      bestOf(begun, code) ?? bestOf(near.toReversed(), code) ?? bestOf(coded.slice(-SEARCHED), code, covers);
    if (known) addCode(known, code, chart);
    else {
      const onset = { from: day, to: endDay };
      coded.push({
        day,
        name,
        site,
        onset,
        onsetSource: { event },
        dating: 'code',
        lastDay: endDay,
        signs: [],
        codes: [code],
      });
    }
  }
  return [...described, ...coded].sort(byDay);
}

/** The latest that fits at the same site, else the latest that fits where either has no site. */
function bestOf(
  occurrences: Occurrence[],
  at: { site?: string },
  fits: (each: Occurrence) => boolean = () => true,
): Occurrence | undefined {
  return (
    (at.site ? occurrences.findLast((each) => each.site === at.site && fits(each)) : undefined) ??
    occurrences.findLast((each) => sameSite(each, at) && fits(each))
  );
}

/** The last day on which a further sign still belongs to an occurrence. */
function lastDayOf({ lastDay, onset }: Occurrence, gap: number): Day {
  return Math.max(lastDay + gap, onset.to);
}

function continues(sign: Sign, known: Occurrence, gap: number): boolean {
  const { onset, role } = sign;
  if (sign.dating === 'guessed' && sign.stated) return true;
  // A bare item in a clinic note, such as a line of a problem list, carries the known one however old it is.
  if (role === 'plain' && sign.statement.isTerse && sign.site !== undefined && sign.name === known.name) return true;
  if (role === 'aftermath' && sign.isBesideHistory && sign.site === known.site) return true;
  if (role === 'aftermath') return sign.day - known.lastDay <= Math.max(gap, AFTERMATH_DAYS);
  if (onset.from > lastDayOf(known, gap)) return false;
  // One that was over before the known one began is an earlier episode.
  if (Math.max(onset.to, sign.lastDay) < known.onset.from - QUIET_DAYS) return false;
  if (role === 'plain') return true;
  if (onset.from - known.onset.to > CHRONIC_DAYS && known.day - known.onset.to > CHRONIC_DAYS) return false;
  return onset.from < (role === 'recurs' ? known.day : known.lastDay) + QUIET_DAYS;
}

function addSign(known: Occurrence, sign: Sign, gap: number): void {
  known.signs.push(sign);
  if (known.site === undefined && sign.site !== undefined) [known.name, known.site] = [sign.name, sign.site];
  if (sign.role !== 'aftermath' && sign.onset.from <= lastDayOf(known, gap))
    known.lastDay = Math.max(known.lastDay, sign.lastDay);
  if (sign.dating !== 'written') return;
  const width = ({ from, to }: Days): number => to - from;
  const isEarlier = sign.onset.to < known.onset.from && (sign.role !== 'recurs' || sign.day === known.day);
  const isSharper = width(sign.onset) < width(known.onset) && sign.onset.from <= known.onset.to;
  // "For years" beside an acute bleed is background, and does not move its onset.
  const isBackground =
    known.onset.from - sign.onset.to > CHRONIC_DAYS && known.signs[0].role !== 'plain' && known.dating === 'written';
  if ((isEarlier && !isBackground) || isSharper)
    Object.assign(known, { onset: sign.onset, onsetSource: sign.source, dating: 'written' });
}

function addCode(known: Occurrence, code: DatedRecord, chart: ChartFacts): void {
  const { day, endDay = day, event } = code;
  known.codes.push(code);
  if (known.site === undefined && code.site !== undefined) [known.name, known.site] = [code.name, code.site];
  if (known.dating === 'code') known.lastDay = Math.max(known.lastDay, endDay);
  // Where a note of that day is silent, the code was dated by the admission, and the notes know better.
  const isFirstWord = known.dating === 'note' && endDay < known.onset.from && !hasNoteOn(chart, day);
  const sharpensGuess =
    known.dating !== 'code' && known.onset.to - known.onset.from > CODE_LEAD_DAYS && endDay < known.day;
  if (isFirstWord || sharpensGuess)
    Object.assign(known, { onset: { from: day, to: endDay }, onsetSource: { event }, dating: 'code' });
}
