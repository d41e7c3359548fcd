import { bergmannHommel, friedman, type PairTest } from '../../stats/friedman';
import { mean } from '../../stats/ranks';
import { baggingOf, bagMatrix, PAPER_BAGS, type Bag } from './bags';
import { METRICS, type FoldScore, type Metric, type Metrics, type Trial } from './cross-validation';
import type { ClassSizes, DataSet } from './data-set';
import type { BinImportance } from './day-importance';
import { shapesOf, type Shape } from './sparsity';

/** The means over the folds, for one data set, bag and length of history. */
export interface TrialResult extends Metrics {
  code: string;
  bag: Bag;
  days: number;
  /** For `decay`: the rate that each fold chose. */
  rates?: number[];
  before: Shape;
  after: Shape;
}

export interface DataSetSummary extends ClassSizes {
  code: string;
  name: string;
  /** Patients left out because the code that decides their class has no date. */
  undated: number;
  /** Why it was not scored; null when it was. */
  shortfall: string | null;
}

/** Friedman's test and its post-hoc tests, for one metric and length of history. */
export interface Comparison {
  /** `paper`: its three bags, as published. `all`: ours beside them. */
  among: 'paper' | 'all';
  bags: Bag[];
  metric: Metric;
  days: number;
  meanRanks: number[];
  /** Null when the bags tie on every data set. */
  p: number | null;
  pairs: PairTest[];
}

export interface Experiment {
  seed: number;
  bags: Bag[];
  days: number[];
  dataSets: DataSetSummary[];
  results: TrialResult[];
  comparisons: Comparison[];
  importance: { code: string; bins: BinImportance[] }[];
}

export function trialResult(dataSet: DataSet, { bag, days }: Trial, folds: FoldScore[]): TrialResult {
  const means = METRICS.map((metric) => [metric, mean(folds.map((fold) => fold[metric]))]);
  return {
    code: dataSet.code,
    bag,
    days,
    ...(Object.fromEntries(means) as Metrics),
    ...(bag === 'decay' && { rates: folds.map(({ rate }) => rate) }),
    ...shapesOf(bagMatrix(dataSet, baggingOf(bag, days))),
  };
}

/** Nothing where there are fewer than two data sets or bags to compare. */
export function compareBags(results: TrialResult[], bags: Bag[], thresholds: number[]): Comparison[] {
  const codes = [...new Set(results.map(({ code }) => code))];
  const byTrial = new Map(results.map((result) => [`${result.code} ${result.bag} ${result.days}`, result]));
  const paperBags = PAPER_BAGS.filter((bag) => bags.includes(bag));
  const groups: Pick<Comparison, 'among' | 'bags'>[] = [{ among: 'paper', bags: paperBags }];
  if (bags.length > paperBags.length) groups.push({ among: 'all', bags });

  const compare = (group: (typeof groups)[number], days: number, metric: Metric): Comparison => {
    // Equal means can differ in their last digits, by the order in which the folds were summed.
    const valueOf = (code: string, bag: Bag): number =>
      Math.round(1e12 * (byTrial.get(`${code} ${bag} ${days}`)?.[metric] ?? 0));
    const { meanRanks, p } = friedman(codes.map((code) => group.bags.map((bag) => valueOf(code, bag))));
    return { ...group, metric, days, meanRanks, p, pairs: bergmannHommel(meanRanks, codes.length) };
  };
  return groups
    .filter((group) => group.bags.length > 1 && codes.length > 1)
    .flatMap((group) => thresholds.flatMap((days) => METRICS.map((metric) => compare(group, days, metric))));
}
