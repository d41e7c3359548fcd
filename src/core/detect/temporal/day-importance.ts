import { giniImportance } from '../../learn/forest/importance';
import { mean, ranksFromHighest } from '../../stats/ranks';
import { baggingOf, bagMatrix } from './bags';
import type { DataSet } from './data-set';
import { fitFiltered } from './sparsity';

export interface BinImportance {
  /** The bin's last day. */
  days: number;
  /** From 0 for the least important bin to 1 for the most. Null for a bin without features, or when all bins tie. */
  importance: number | null;
}

/** The relative importance of each bin, by one forest on the whole data set's bag of binned events. */
export function importanceByDay(dataSet: DataSet, days: number, seed: number): BinImportance[] {
  const bagging = baggingOf('binned', days);
  const everyone = [...dataSet.labels.keys()];
  const { forest, columns } = fitFiltered(bagMatrix(dataSet, bagging), dataSet.labels, everyone, { seed });
  const binOf = columns.map((column) => column % bagging.bins.length);
  return relativeImportance(giniImportance(forest), binOf, bagging.bins);
}

/** Ranks the features, averages the ranks in each bin, and scales them as `(max − r) / (max − min)`. */
export function relativeImportance(importance: ArrayLike<number>, binOf: number[], bins: number[]): BinImportance[] {
  const ranks = ranksFromHighest(Array.from(importance));
  const meanRanks = bins.map((_, bin) => mean(ranks.filter((_, feature) => binOf[feature] === bin)));
  const known = meanRanks.filter((rank) => !Number.isNaN(rank));
  const [best, worst] = [Math.min(...known), Math.max(...known)];
  return bins.map((days, bin) => {
    const scaled = (worst - meanRanks[bin]) / (worst - best);
    return { days, importance: Number.isNaN(scaled) ? null : scaled };
  });
}
