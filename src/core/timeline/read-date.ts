/** What a date such as 03/04/19 does not say about itself. */
export interface DateConvention {
  order?: DateOrder;
  /** The first of the hundred years in which two-digit years fall. */
  century?: number;
}

export type DateOrder = 'day-first' | 'month-first';

/** A date's parts as they were written. */
export interface WrittenDate {
  year: number;
  twoDigitYear: boolean;
  /** The month and the day, or in 03/04/2019 the first and the second number. */
  parts: [number, number];
  /** The two parts could be in either order, for all that the spelling says. */
  unordered: boolean;
  /** `THH:MM`, `THH:MM:SS` or, for midnight or no time, nothing. */
  time: string;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const TIME = String.raw`(?:(?:[T_:]|,? (?:at )?)(?<hour>\d\d?)[:.]?(?<minute>\d\d)(?:[:.]?(?<second>\d\d)(?:[.,:]\d+)?)? ?(?<half>[ap]\.?m\.?)?)?`;
const ZONE = String.raw`(?: ?(?:Z|UTC|GMT|[A-Z]{1,3}[SD]?T)?(?:[+-]\d\d(?::?\d\d)?)?)`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? )?`;
const SPELLINGS = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?|[a-z]{3,9})[-/.](?<day>\d\d?)`,
  String.raw`(?<first>\d\d?)[-/.] ?(?<next>\d\d?)[-/.] ?(?<year>\d{4}|\d\d)`,
  String.raw`(?<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?<month>[a-z]{3,9})[.,]?[-/ ]?(?<year>\d{4}|\d\d)`,
  String.raw`(?<month>[a-z]{3,9})\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?,?[-/ ](?<year>\d{4}|\d\d)`,
  String.raw`(?<year>(?:19|2[0-2])\d\d)(?<month>\d\d)(?<day>\d\d)`,
].map((date) => new RegExp(`^${WEEKDAY}${date}${TIME}${ZONE}$`, 'i'));
const COMPACT_TIME = /^(\d{8})(\d{4}|\d{6})(?!\d)/;
const ISO = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;
const NORMAL = /^\d{4}-\d\d-\d\d(?:T(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d)?)?$/;

const pad = (n: number): string => (n < 10 ? `0${n}` : `${n}`);

function exists(year: number, month: number, day: number): boolean {
  if (year < 1000 || month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || day <= new Date(Date.UTC(year, month, 0)).getUTCDate();
}

/** Whether a date is already as a timeline holds it. */
export function isNormalDate(text: string): boolean {
  return NORMAL.test(text) && exists(+text.slice(0, 4), +text.slice(5, 7), +text.slice(8, 10));
}

/** Takes a date apart. A time zone is dropped, never applied: the day is the one that was written. */
export function splitDate(text: string): WrittenDate | undefined {
  const tidy = text.normalize('NFKC').trim().replace(/\s+/g, ' ').replace(COMPACT_TIME, '$1T$2');
  for (const spelling of SPELLINGS) {
    const found = spelling.exec(tidy)?.groups;
    if (!found) continue;
    const time = timeOf(found);
    if (time === undefined) return undefined;
    const unordered = found.first !== undefined;
    const parts: [number, number] = unordered ? [+found.first, +found.next] : [monthOf(found.month), +found.day];
    return { year: +found.year, twoDigitYear: found.year.length === 2, parts, unordered, time };
  }
  return undefined;
}

function monthOf(text: string): number {
  return Number(text) || MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1;
}

function timeOf({ hour = '0', minute = '00', second = '00', half }: Record<string, string>): string | undefined {
  const hours = half && +hour <= 12 ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour;
  if (hours === 24 && +minute === 0) return '';
  if (hours > 23 || +minute > 59 || +second > 60) return undefined;
  if (+second % 60) return `T${pad(hours)}:${minute}:${second}`;
  return hours || +minute ? `T${pad(hours)}:${minute}` : '';
}

/** The only order in which a date such as 25/03/2019 can be read. */
export function evidentOrder({ unordered, parts: [first, next] }: WrittenDate): DateOrder | undefined {
  if (!unordered || first > 31 || next > 31 || first > 12 === next > 12) return undefined;
  return first > 12 ? 'day-first' : 'month-first';
}

/** Whether it names different days when read day first and month first. */
export function needsOrder({ unordered, parts: [first, next] }: WrittenDate): boolean {
  return unordered && first !== next && first <= 12 && next <= 12 && first > 0 && next > 0;
}

export function fullYear({ year, twoDigitYear }: WrittenDate, century: number): number {
  return twoDigitYear ? century + ((year - (century % 100) + 100) % 100) : year;
}

/** The date as a timeline holds it; undefined if there is no such day, or the convention leaves it open. */
export function normalDate(date: WrittenDate, { order, century }: DateConvention = {}): string | undefined {
  if ((needsOrder(date) && !order) || (date.twoDigitYear && century === undefined)) return undefined;
  const dayFirst = date.unordered && (order ?? evidentOrder(date)) === 'day-first';
  const [month, day] = dayFirst ? [date.parts[1], date.parts[0]] : date.parts;
  const year = fullYear(date, century ?? 0);
  return exists(year, month, day) ? `${year}-${pad(month)}-${pad(day)}${date.time}` : undefined;
}

/** Reads a date in any usual spelling that leaves no doubt. */
export function readDate(text: string, convention?: DateConvention): string | undefined {
  if (ISO.test(text)) {
    // Nearly every date of a large export is of this shape, which needs no taking apart.
    const time = text.slice(11, text.startsWith(':00', 16) || text[16] !== ':' ? 16 : 19);
    const date = time && time !== '00:00' ? `${text.slice(0, 10)}T${time}` : text.slice(0, 10);
    if (isNormalDate(date)) return date;
  }
  const written = splitDate(text);
  return written && normalDate(written, convention);
}
