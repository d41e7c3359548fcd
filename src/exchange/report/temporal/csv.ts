import { METRICS } from '../../../core/detect/temporal/cross-validation';
import type { Experiment } from '../../../core/detect/temporal/experiment';
import { toCsv, type Cell } from '../../csv';

/** The report's numbers, unrounded, by file name. */
export function temporalTables(experiment: Experiment, simulated: boolean): Record<string, string> {
  const { dataSets, results, comparisons, importance } = experiment;
  const table = (header: string[], rows: Cell[][]): string =>
    toCsv([[...header, 'simulated'], ...rows.map((row) => [...row, simulated])]);
  return {
    'data-sets': table(
      ['code', 'name', 'positives', 'negatives', 'undated', 'shortfall'],
      dataSets.map((set) => [set.code, set.name, set.positives, set.negatives, set.undated, set.shortfall]),
    ),
    results: table(
      [
        'code',
        'bag',
        'days',
        ...METRICS,
        'features_before',
        'sparsity_before',
        'features_after',
        'sparsity_after',
        'rates',
      ],
      results.map(({ code, bag, days, before, after, rates, ...metrics }) => [
        ...[code, bag, days, ...METRICS.map((metric) => metrics[metric])],
        ...[before.features, before.sparsity, after.features, after.sparsity, rates?.join(' ')],
      ]),
    ),
    friedman: table(
      ['among', 'days', 'metric', 'bag', 'mean_rank', 'friedman_p'],
      comparisons.flatMap(({ among, days, metric, bags, meanRanks, p }) =>
        bags.map((bag, i) => [among, days, metric, bag, meanRanks[i], p]),
      ),
    ),
    'post-hoc': table(
      ['among', 'days', 'metric', 'bag', 'other_bag', 'adjusted_p'],
      comparisons.flatMap(({ among, days, metric, bags, pairs }) =>
        pairs.map(({ pair: [a, b], p }) => [among, days, metric, bags[a], bags[b], p]),
      ),
    ),
    importance: table(
      ['code', 'days', 'relative_importance'],
      importance.flatMap(({ code, bins }) => bins.map((bin) => [code, bin.days, bin.importance])),
    ),
  };
}
