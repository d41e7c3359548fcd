import { jeffreys, type Interval } from './intervals';

/** The patients of one stratum on whom a method makes the same call, and what review found in a random few. */
export interface Cell {
  called: boolean;
  patients: number;
  reviewed: number;
  /** The share of cases among the reviewed; where none is reviewed, a stand-in that the interval does not trust. */
  caseRate: number;
}

export interface Estimate {
  value: number;
  interval: Interval;
}

/** The share of cases among the patients called cases. Null when the method calls none. */
export function weightedPpv(cells: Cell[]): Estimate | null {
  const called = cells.filter((cell) => cell.called);
  const patients = called.reduce((sum, cell) => sum + cell.patients, 0);
  if (patients === 0) return null;
  const { value, interval } = casesIn(called);
  return { value: value / patients, interval: [interval[0] / patients, interval[1] / patients] };
}

/** The share of all cases that are called cases (Begg and Greenes's estimate). Null when no case was found. */
export function weightedSensitivity(cells: Cell[]): Estimate | null {
  const found = casesIn(cells.filter((cell) => cell.called));
  const missed = casesIn(cells.filter((cell) => !cell.called));
  if (found.value + missed.value === 0) return null;
  return {
    value: found.value / (found.value + missed.value),
    interval: [lowestShare(found, missed), 1 - lowestShare(missed, found)],
  };
}

/**
 * The number of cases in these cells. Each cell's limits are squared and added (Zou and Donner's method of variance
 * estimates recovery), so a large cell in which no case turned up still widens the interval. The limits are
 * Jeffreys's: Wilson's cover too seldom where one or two missed cases stand for thousands of patients.
 */
function casesIn(cells: Cell[]): Estimate {
  let [value, below, above] = [0, 0, 0];
  for (const cell of cells) {
    const [low, high] = caseRateLimits(cell);
    value += cell.patients * cell.caseRate;
    below += (cell.patients * (cell.caseRate - low)) ** 2;
    above += (cell.patients * (high - cell.caseRate)) ** 2;
  }
  return { value, interval: [value - Math.sqrt(below), value + Math.sqrt(above)] };
}

function caseRateLimits({ patients, reviewed, caseRate }: Cell): Interval {
  if (reviewed === 0) return [0, 1];
  if (reviewed >= patients) return [caseRate, caseRate];
  // The finite-population correction: a sample says more of its cell the larger a part of it it is.
  return jeffreys(caseRate, (reviewed * (patients - 1)) / (patients - reviewed));
}

/** The lower limit of a / (a + b), from Donner and Zou's limit for the ratio of two independent estimates. */
function lowestShare(a: Estimate, b: Estimate): number {
  const [aLow, bHigh] = [a.interval[0], b.interval[1]];
  if (bHigh === 0) return 1;
  if (aLow <= 0) return 0;
  const product = a.value * b.value;
  const aTerm = aLow * (2 * a.value - aLow);
  const root = Math.sqrt(Math.max(0, product ** 2 - aTerm * bHigh * (2 * b.value - bHigh)));
  return aTerm / (aTerm + product + root);
}
