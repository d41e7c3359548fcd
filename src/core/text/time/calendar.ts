import type { Day } from '../../timeline/timeline';

/** Both ends included. */
export interface Days {
  from: Day;
  to: Day;
}

const MS_PER_DAY = 86_400_000;

export function middle({ from, to }: Days): Day {
  return Math.round((from + to) / 2);
}

export function yearOf(day: Day): number {
  return new Date(day * MS_PER_DAY).getUTCFullYear();
}

/** Months count from 1, and run over into the next year. */
export function months(year: number, first: number, last = first): Days {
  return { from: Date.UTC(year, first - 1, 1) / MS_PER_DAY, to: Date.UTC(year, last, 0) / MS_PER_DAY };
}

/** Undefined when the calendar has no such day. */
export function oneDay(year: number, month: number, date: number): Days | undefined {
  const whole = months(year, month);
  const day = whole.from + date - 1;
  return month >= 1 && month <= 12 && date >= 1 && day <= whole.to ? { from: day, to: day } : undefined;
}

/** For a date written without its year: the latest one that has begun by `limit`. */
export function latestBy(limit: Day, inYear: (year: number) => Days | undefined): Days | undefined {
  const year = yearOf(limit);
  return [inYear(year), inYear(year - 1)].find((days) => days && days.from <= limit);
}

/** The last such weekday before today, where Sunday is 0. */
export function lastWeekday(today: Day, weekday: number): Day {
  const daysBack = (new Date(today * MS_PER_DAY).getUTCDay() - weekday + 7) % 7;
  return today - (daysBack || 7);
}

/** "19" in a note of 2020 is 2019, and "98" is 1998. */
export function fullYear(written: string, today: Day): number {
  if (written.length === 4) return Number(written);
  const latest = yearOf(today) + 5;
  return latest - ((latest - Number(written)) % 100);
}
