import type { Interval } from '../stats/intervals';

/** Stands for a measure that has nothing in its denominator. */
export const UNDEFINED_FIGURE = 'n/a';

/** "92.1". Only a whole 1 reads 100.0, and only a 0 reads 0.0. */
export function percent(fraction: number | null): string {
  if (fraction === null) return UNDEFINED_FIGURE;
  const between = fraction > 0 && fraction < 1;
  return (100 * (between ? Math.min(0.999, Math.max(0.001, fraction)) : fraction)).toFixed(1);
}

/** "92.1%", "95%": for a sentence, without trailing zeros. */
export function roundedPercent(fraction: number, decimals = 1): string {
  return `${Number((100 * fraction).toFixed(decimals))}%`;
}

/** "99.75%": a setting, which has no more decimals than it was given. */
export function targetPercent(fraction: number): string {
  return roundedPercent(fraction, 2);
}

/** "89.5–94.1". */
export function percentRange([low, high]: Interval): string {
  return `${percent(low)}–${percent(high)}`;
}

/** "92.1 (89.5–94.1)". */
export function percentWithRange(value: number | null, interval: Interval | null): string {
  return interval ? `${percent(value)} (${percentRange(interval)})` : UNDEFINED_FIGURE;
}

/** A difference in percentage points: "+1.2", "−0.4", "0.0". */
export function points(difference: number): string {
  const size = Math.abs(100 * difference).toFixed(1);
  return Number(size) === 0 ? size : `${difference > 0 ? '+' : '−'}${size}`;
}

export function pointsRange([low, high]: Interval): string {
  return `${points(low)} to ${points(high)}`;
}

export function pValue(p: number): string {
  return p < 0.001 ? '<0.001' : p.toFixed(3);
}
