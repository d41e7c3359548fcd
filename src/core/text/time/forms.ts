import type { Day } from '../../timeline/timeline';
import { fullYear, lastWeekday, latestBy, middle, months, oneDay, yearOf, type Days } from './calendar';

/** The day of the note, and the latest day that a date without a year can mean. */
export interface Now {
  today: Day;
  limit: Day;
}

/**
 * `at`: it happened then. `since`: it began then and has gone on. `for`: a bare length, counted back from the
 * note, though after a drug it may run forward. `until`: it ended, or will end, then.
 */
export type TimeKind = 'at' | 'since' | 'for' | 'until';

/** One way of writing a time. `days` is given the pattern's groups in lower case. */
export interface Form {
  pattern: string;
  kind?: TimeKind;
  /** The words just before it, for a form that is otherwise more often a score, a dose or a verb. */
  needs?: RegExp;
  days: (groups: string[], now: Now) => Days | undefined;
}

const NUMBER_WORDS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const ROUGH_NUMBERS: Record<string, number> = {
  a: 1,
  an: 1,
  couple: 2,
  few: 3,
  several: 4,
  some: 4,
  many: 8,
  thirty: 30,
};
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'sun mon tue wed thu fri sat'.split(' ');
const SEASONS: Record<string, number> = { spring: 3, summer: 6, fall: 9, autumn: 9, winter: 12 };
const UNIT_DAYS: Record<string, number> = {
  h: 1 / 24,
  d: 1,
  n: 1,
  w: 7,
  f: 14,
  m: 30.4,
  y: 365.25,
  '7': 1,
  '52': 7,
  '12': 30.4,
};

const ONE = `\\d{1,3}(?:\\.\\d)?|(?:${[...NUMBER_WORDS, ...Object.keys(ROUGH_NUMBERS)].join('|')})\\b`;
const ABOUT =
  '(?:(?:about|around|approx\\w*\\.?|roughly|nearly|almost|over|at least|more than|just|only)\\s+|[~>]\\s*)?';
const AMOUNT = `${ABOUT}(?:a\\s+)?(${ONE})(?:\\s+of|\\s*(?:-|–|to|or)\\s*(?:${ONE})|\\+| and a half)?[\\s-]*`;
const UNIT = '(h(?:ours?|rs?)?|d(?:ays?)?|nights?|w(?:eeks?|ks?)?|fortnight|mo(?:nths?|s)?|mths?|y(?:ears?|rs?)?)\\b';
const LENGTH = `${AMOUNT}${UNIT}`;
const BRITISH_LENGTH = '(\\d{1,2})/(7|52|12)\\b(?!/)';
const AGO =
  '\\s+(?:ago|back|earlier|previously|pta|(?:prior to|before) (?:this |the |his |her )?(?:admission|arrival|presentation|visit)|prior(?! to))';
const MONTH =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\b';
const DATE = '(\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = '((?:19|2[0-2])\\d\\d)(?!\\d|\\s*(?:m[gl]|cc|units?|h(?:rs?|ours)?)\\b)';
const NOT_A_DATE = '(?![\\d/]|\\s*(?:tab|pill|cup|dose|pain|mg|of\\b|stool|card|sample))';
const LEADS_TO_DATE =
  /(?:^|\(|\b(?:on|in|since|from|until|till|through|thru|to|of|around|dose|taken|onset|began|held|hold|stop\w*|\w*start\w*|resum\w+|discontinued|admitted|d\/?c'?e?d))[\s:]*$/i;

const amountOf = (written: string): number =>
  ROUGH_NUMBERS[written] ?? (NUMBER_WORDS.includes(written) ? NUMBER_WORDS.indexOf(written) : Number(written));
const monthOf = (name: string): number => MONTHS.indexOf(name.slice(0, 3)) + 1;

/** "Two weeks ago" allows half a week either way, and "two days ago" only that day. */
function back([amount, unit]: string[], { today }: Now): Days {
  const unitDays = UNIT_DAYS[unit] ?? UNIT_DAYS[unit[0]];
  const day = today - Math.round(amountOf(amount ?? 'a') * unitDays);
  const slack = Math.min(Math.floor(unitDays / 2), today - day);
  return { from: day - slack, to: day + slack };
}

function daysAgo(most: number, fewest = most): Form['days'] {
  return (_, { today }) => ({ from: today - most, to: today - fewest });
}

/** Month first, unless that is impossible, or is far off while day first is recent. */
function numericDate([first, second, year]: string[], { today, limit }: Now): Days | undefined {
  const read = (month: string, date: string): Days | undefined =>
    year ? oneDay(fullYear(year, today), +month, +date) : latestBy(limit, (each) => oneDay(each, +month, +date));
  const [monthFirst, dayFirst] = [read(first, second), read(second, first)];
  if (!monthFirst || !dayFirst) return monthFirst ?? dayFirst;
  const isFarOff = monthFirst.from > limit || today - monthFirst.from > 150;
  return isFarOff && dayFirst.from <= limit && today - dayFirst.from <= 31 ? dayFirst : monthFirst;
}

function namedDate(month: string, date: string, year: string | undefined, { limit }: Now): Days | undefined {
  const inYear = (each: number): Days | undefined => oneDay(each, monthOf(month), +date);
  return year ? inYear(+year) : latestBy(limit, inYear);
}

function partOf(days: Days | undefined, part: string | undefined): Days | undefined {
  if (!days || !part) return days;
  const third = Math.floor((days.to - days.from) / 3);
  if (/early|beginning|start/.test(part)) return { from: days.from, to: days.from + third };
  if (/late|end/.test(part)) return { from: days.to - third, to: days.to };
  return part === 'mid' ? { from: days.from + third, to: days.to - third } : days;
}

/** "Last March", said in March, is a year ago. */
function yearly(
  part: string | undefined,
  year: string | undefined,
  now: Now,
  inYear: (year: number) => Days,
): Days | undefined {
  if (year) return partOf(inYear(+year), part);
  const found = latestBy(part === 'last' ? now.today : now.limit, inYear);
  const isCurrent = found && part === 'last' && found.to >= now.today;
  return partOf(isCurrent ? latestBy(found.from - 1, inYear) : found, part);
}

const PART = '(?:(last|this|this past|early|mid|late|(?:the )?(?:beginning|start|end) of)[\\s-]+)';

/** Where two forms match at one place, the earlier wins. */
export const FORMS: Form[] = [
  { pattern: `${LENGTH}${AGO}`, days: back },
  { pattern: `${BRITISH_LENGTH}${AGO}`, days: back },
  { pattern: `(days|weeks|months|years)${AGO}`, days: ([unit], now) => back(['several', unit], now) },
  {
    pattern: `(?:for|over|in|during|within|x)\\s+(?:the\\s+(?:past|last|previous|preceding)|past|last)\\s+(?:${AMOUNT})?${UNIT}`,
    kind: 'since',
    days: back,
  },
  { pattern: `(?:for\\s+|[x×]\\s*)${LENGTH}(?!\\s+(?:before|prior|after|in\\b))`, kind: 'for', days: back },
  { pattern: `(?:for\\s+|[x×]\\s*)${BRITISH_LENGTH}`, kind: 'for', days: back },
  { pattern: 'for\\s+(days|weeks|months|years)\\b', kind: 'for', days: ([unit], now) => back(['several', unit], now) },
  { pattern: `${LENGTH}(?:'s?)?[\\s-]+(?:history(?: of)?|hx(?: of)?|h/o|of|duration)\\b`, kind: 'for', days: back },
  { pattern: `${BRITISH_LENGTH}\\s+(?:history|hx)(?: of)?`, kind: 'for', days: back },
  { pattern: `in\\s+${LENGTH}`, kind: 'for', needs: /\b(?:taken|had|used)(?: \w+){0,2}\s+$/i, days: back },
  { pattern: '(?:the )?day before yesterday', days: daysAgo(2) },
  { pattern: 'yesterday|yest\\b|last (?:night|evening)', days: daysAgo(1) },
  {
    pattern:
      'today|tonight|overnight|all (?:morning|day|night)(?! \\w*day)|this (?:morning|afternoon|evening|am\\b|a\\.m)',
    days: daysAgo(0),
  },
  {
    pattern: '(?:last|this past|over the|the) weekend',
    days: (_, { today }) => ({ from: lastWeekday(today, 6), to: lastWeekday(today, 6) + 1 }),
  },
  { pattern: '(?:earlier )?this week\\b', days: daysAgo(5, 0) },
  { pattern: 'last (?:week|wk)\\b', days: daysAgo(10, 4) },
  { pattern: '(?:the )?week before last', days: daysAgo(17, 11) },
  { pattern: '(?:the )?(?:year|spring|summer|fall|autumn|winter) before last', days: daysAgo(730, 365) },
  { pattern: 'last month\\b', days: daysAgo(45, 15) },
  { pattern: 'last (?:year|yr)\\b', days: (_, { today }) => months(yearOf(today) - 1, 1, 12) },
  {
    pattern: "(christmas|new year)(?:'?s)?( eve)?\\b(?! disease| factor)",
    days: ([feast, eve], { today }) => {
      const [month, date] = feast === 'christmas' ? [12, eve ? 24 : 25] : eve ? [12, 31] : [1, 1];
      return latestBy(today, (year) => oneDay(year, month, date));
    },
  },
  { pattern: 'earlier this year', days: (_, { today }) => ({ from: months(yearOf(today), 1).from, to: today }) },
  {
    pattern: '(?:last |this past )?(sun|mon|tues|wednes|thurs|fri|satur)day\\b',
    days: ([name], { today }) => {
      const day = lastWeekday(today, WEEKDAYS.indexOf(name.slice(0, 3)));
      return { from: day, to: day };
    },
  },
  {
    pattern:
      'childhood|(?:with|during) her (?:first|second|third|last) (?:child|pregnancy)|as a (?:child|kid|teen\\w*)|in (?:his|her|their) (?:teens|[2-5]0s|twenties|thirties)|life-?long|long[- ]?standing',
    days: daysAgo(7300, 730),
  },
  { pattern: '(\\d{4})[-/](\\d\\d?)[-/](\\d\\d?)(?!\\d)', days: ([year, month, date]) => oneDay(+year, +month, +date) },
  { pattern: '(\\d\\d?)[-/](\\d\\d?)[-/](\\d{4}|\\d\\d)(?![\\d/])', days: numericDate },
  { pattern: `(\\d\\d?)\\.(\\d\\d?)\\.${YEAR}`, days: ([date, month, year]) => oneDay(+year, +month, +date) },
  { pattern: `(0?[1-9]|1[0-2])[-/]${YEAR}`, days: ([month, year]) => months(+year, +month) },
  { pattern: `(?!2/2\\b)(\\d\\d?)/(\\d\\d?)${NOT_A_DATE}`, needs: LEADS_TO_DATE, days: numericDate },
  {
    pattern: `(?:the )?${DATE}(?: of)?[\\s-]${MONTH}(?:[.,]?[\\s-]${YEAR})?`,
    days: ([date, month, year], now) => namedDate(month, date, year, now),
  },
  {
    pattern: `${MONTH}\\.? ${DATE}(?![\\d/])(?:,? ${YEAR})?`,
    days: ([month, date, year], now) => namedDate(month, date, year, now),
  },
  { pattern: `${PART}?${MONTH}[.,]?(?: of)? ${YEAR}`, days: inMonth },
  { pattern: `${PART}${MONTH}`, days: inMonth },
  { pattern: `()${MONTH}`, needs: /\b(?:in|since|until|till|through|from|around)\s+$/i, days: inMonth },
  {
    pattern: `(last|this past|in the|over the) (spring|summer|autumn|winter|(?<=last |past )fall)\\b(?:(?: of)? ${YEAR})?`,
    days: ([part, season, year], now) =>
      yearly(part, year, now, (each) => months(each, SEASONS[season], SEASONS[season] + 2)),
  },
  {
    pattern: `(?<!(?:at|@) ?)${PART}?${YEAR}`,
    days: ([part, year], now) => plausible(partOf(months(+year, 1, 12), part), now),
  },
  { pattern: "['’](\\d\\d)\\b", days: ([year], now) => plausible(months(fullYear(year, now.today), 1, 12), now) },
];

function inMonth([part, month, year]: string[], now: Now): Days | undefined {
  return yearly(part, year, now, (each) => months(each, monthOf(month)));
}

/** Four digits are a year only within a lifetime of the note. */
function plausible(days: Days | undefined, { today }: Now): Days | undefined {
  return days && days.from <= today + 365 && today - middle(days) < 80 * 365 ? days : undefined;
}
