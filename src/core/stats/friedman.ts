import { chiSquareP, normalP } from './distributions';
import { mean, ranksFromHighest } from './ranks';

export interface FriedmanTest {
  /** One for each method; the best possible is 1. */
  meanRanks: number[];
  /** Null when the methods tie on every data set. */
  p: number | null;
}

export interface PairTest {
  /** The places of the two methods. */
  pair: [number, number];
  /** Adjusted for all the pairs. */
  p: number;
}

/** Friedman's test, corrected for ties. A row holds each method's score on one data set; higher is better. */
export function friedman(scores: number[][]): FriedmanTest {
  const methods = scores[0].length;
  const ranks = scores.map(ranksFromHighest);
  const meanRanks = scores[0].map((_, method) => mean(ranks.map((row) => row[method])));
  // Dividing by the spread that the ranks really have, which ties lessen, is the correction.
  const spread = (values: number[]): number => mean(values.map((rank) => (rank - (methods + 1) / 2) ** 2));
  const statistic = (scores.length * (methods - 1) * spread(meanRanks)) / spread(ranks.flat());
  return { meanRanks, p: Number.isNaN(statistic) ? null : chiSquareP(statistic, methods - 1) };
}

/**
 * Bergmann and Hommel's procedure for all pairs, with adjusted p-values as in García and Herrera (2008). The pairs that
 * can all be equal at once are those within the groups of some partition of the methods. A pair's p-value is the
 * largest Bonferroni p-value of any such set that holds it.
 */
export function bergmannHommel(meanRanks: number[], dataSets: number): PairTest[] {
  const methods = meanRanks.length;
  const standardError = Math.sqrt((methods * (methods + 1)) / (6 * dataSets));
  const tests = meanRanks.flatMap((_, a) =>
    meanRanks.slice(a + 1).map((_, i): PairTest => ({ pair: [a, a + 1 + i], p: 0 })),
  );
  const unadjusted = ({ pair: [a, b] }: PairTest): number => normalP((meanRanks[a] - meanRanks[b]) / standardError);
  for (const groupOf of partitions(methods)) {
    const equal = tests.filter(({ pair: [a, b] }) => groupOf[a] === groupOf[b]);
    const p = Math.min(1, equal.length * Math.min(...equal.map(unadjusted)));
    for (const test of equal) test.p = Math.max(test.p, p);
  }
  return tests;
}

/** Every way to group `size` items, as the group of each item. */
function partitions(size: number): number[][] {
  if (size === 0) return [[]];
  return partitions(size - 1).flatMap((groupOf) =>
    Array.from({ length: new Set(groupOf).size + 1 }, (_, group) => [...groupOf, group]),
  );
}
