import type { Day } from './timeline';

const MS_PER_DAY = 86_400_000;
const spelled = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/** The day of a timeline's date, which starts with `YYYY-MM-DD`. */
export function dayOf(date: string): Day;
export function dayOf(date: string | undefined): Day | undefined;
export function dayOf(date: string | undefined): Day | undefined {
  if (date === undefined) return undefined;
  return Date.UTC(+date.slice(0, 4), +date.slice(5, 7) - 1, +date.slice(8, 10)) / MS_PER_DAY;
}

/** "2019-03-04". */
export function isoDate(day: Day): string {
  return new Date(day * MS_PER_DAY).toISOString().slice(0, 10);
}

/** "4 March 2019". */
export function spellDate(day: Day): string {
  return spelled.format(day * MS_PER_DAY);
}
