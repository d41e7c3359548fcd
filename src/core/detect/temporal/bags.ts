import { MatrixBuilder, type Matrix } from '../../learn/matrix';
import type { DataSet } from './data-set';
import { NOTE_KEY } from './history';

/** The paper's lengths of history in days, which also end its bins. */
export const THRESHOLDS = [1, 2, 3, 4, 5, 6, 7, 14, 21, 30, 60, 90];

export const PAPER_BAGS = ['events', 'binned', 'weighted'] as const;
/** Ours: `decay` chooses its rate by inner cross-validation, and `notes` is `weighted` with events from notes too. */
export const BAGS = [...PAPER_BAGS, 'decay', 'notes'] as const;
export type Bag = (typeof BAGS)[number];

/** How occurrences become features. */
export interface Bagging {
  days: number;
  /** An occurrence `d` days before counts `1 / d^rate`: 0 is the bag of events, and 1 the bag of weighted events. */
  rate: number;
  /** The last day of each bin. An event has a column for each. */
  bins: number[];
  notes: boolean;
}

export function baggingOf(bag: Bag, days: number): Bagging {
  return {
    days,
    rate: bag === 'events' || bag === 'binned' ? 0 : 1,
    bins: bag === 'binned' ? [...THRESHOLDS.filter((end) => end < days), days] : [days],
    notes: bag === 'notes',
  };
}

/** A row for each patient. Column `k * bins.length + b` is key `k` in bin `b`. */
export function bagMatrix({ patients, keys, start, key, daysBefore }: DataSet, bagging: Bagging): Matrix {
  const { days, rate, bins, notes } = bagging;
  const weightOn = Array.from({ length: days + 1 }, (_, day) => 1 / day ** rate);
  const binOf = weightOn.map((_, day) => bins.findIndex((end) => day <= end));
  const isCounted = keys.map((name) => notes || !name.startsWith(NOTE_KEY));
  const builder = new MatrixBuilder();
  for (let row = 0; row < patients.length; row++) {
    let [column, sum] = [0, 0];
    // A history is sorted by key and then by day, so its columns come in order.
    for (let i = start[row]; i < start[row + 1]; i++) {
      if (daysBefore[i] > days || !isCounted[key[i]]) continue;
      const next = key[i] * bins.length + binOf[daysBefore[i]];
      if (next !== column) {
        builder.add(column, sum);
        [column, sum] = [next, 0];
      }
      sum += weightOn[daysBefore[i]];
    }
    builder.add(column, sum);
    builder.endRow();
  }
  return builder.build(keys.length * bins.length);
}

/** Such as "drug:B01AC04", or "drug:B01AC04@8-14" for a bin. */
export function columnName({ keys }: DataSet, { bins }: Bagging, column: number): string {
  const key = keys[Math.floor(column / bins.length)];
  const bin = column % bins.length;
  if (bins.length === 1) return key;
  const first = bin === 0 ? 1 : bins[bin - 1] + 1;
  return `${key}@${first === bins[bin] ? first : `${first}-${bins[bin]}`}`;
}
