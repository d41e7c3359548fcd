import { groupBy } from '../groups';
import { Z_95 } from './distributions';

export interface Kappa {
  /** The share of units on which the two agree. */
  agreement: number;
  /** Null where chance alone gives full agreement, because both used one and the same category. */
  kappa: number | null;
  /** 95%, kept within −1 and 1. */
  interval: [number, number] | null;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Cohen's kappa of a square table of counts, with the large-sample variance of Fleiss, Cohen and Everitt (1969). */
export function cohenKappa(table: number[][]): Kappa {
  const units = sum(table.flat());
  const rows = table.map((row) => sum(row) / units);
  const columns = table.map((_, j) => sum(table.map((row) => row[j])) / units);
  const agreement = sum(table.map((row, i) => row[i])) / units;
  const chance = sum(rows.map((share, i) => share * columns[i]));
  if (chance === 1) return { agreement, kappa: null, interval: null };

  const kappa = (agreement - chance) / (1 - chance);
  const influence = (i: number, j: number): number => Number(i === j) - (columns[i] + rows[j]) * (1 - kappa);
  const meanSquare = sum(table.flatMap((row, i) => row.map((n, j) => (n / units) * influence(i, j) ** 2)));
  const variance = (meanSquare - (kappa - chance * (1 - kappa)) ** 2) / (units * (1 - chance) ** 2);
  const margin = Z_95 * Math.sqrt(Math.max(0, variance));
  return { agreement, kappa, interval: [Math.max(-1, kappa - margin), Math.min(1, kappa + margin)] };
}

/** Krippendorff's alpha for nominal values, from the values given to each unit. Null where they never vary. */
export function krippendorffAlpha<Value>(units: Value[][]): number | null {
  const pairable = units.filter((values) => values.length > 1);
  const all = pairable.flat();
  const expected = unlikePairs(all) / (all.length - 1);
  const observed = sum(pairable.map((values) => unlikePairs(values) / (values.length - 1)));
  return expected > 0 ? 1 - observed / expected : null;
}

/** The number of ordered pairs of different values. */
function unlikePairs<Value>(values: Value[]): number {
  return values.length ** 2 - sum([...groupBy(values, (value) => value).values()].map(({ length }) => length ** 2));
}
