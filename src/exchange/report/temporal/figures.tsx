import type { ScaleOptions } from '@observablehq/plot';
import type { VNode } from 'preact';
import { BAGS, type Bag } from '../../../core/detect/temporal/bags';
import { METRICS, type Metric } from '../../../core/detect/temporal/cross-validation';
import type { Experiment, TrialResult } from '../../../core/detect/temporal/experiment';
import { groupBy } from '../../../core/groups';
import { mean } from '../../../core/stats/ranks';
import { capitalise } from '../../../core/words';
import { LinePlot, type Series } from '../plot';
import { BAG_NAMES, METRIC_NAMES } from './words';

/** The thresholds are evenly spaced, as in the paper, so that the first week is not squeezed. */
function daysAxis(days: number[], label = 'Days of history'): ScaleOptions {
  return { type: 'point', domain: days, label };
}

/** The mean over the data sets at each length of history. */
function meanLine(results: TrialResult[], valueOf: (result: TrialResult) => number | null): Series['points'] {
  return [...groupBy(results, ({ days }) => days)]
    .map(([x, group]) => ({ x, y: mean(group.flatMap((result) => valueOf(result) ?? [])) }))
    .filter(({ y }) => !Number.isNaN(y));
}

function linePerBag(
  results: TrialResult[],
  valueOf: (result: TrialResult) => number | null,
  nameOf = (bag: Bag): string => BAG_NAMES[bag],
): Series[] {
  return [...groupBy(results, ({ bag }) => bag)].map(([bag, group]) => ({
    name: nameOf(bag),
    pen: BAGS.indexOf(bag),
    points: meanLine(group, valueOf),
  }));
}

/** Weighting an event changes neither the features nor which of them are zero. */
const SAME_SHAPE: Bag[] = ['events', 'weighted', 'decay'];

const SHAPE_AXES = {
  features: { label: 'Features', zero: true, nice: true },
  sparsity: { label: 'Sparsity (% zeros)', percent: true, nice: true },
};

/** The paper's Figure 2. */
export function ShapeFigure({ results, days, bags }: Experiment): VNode {
  const alike = bags.filter((bag) => SAME_SHAPE.includes(bag));
  const distinct = results.filter(({ bag }) => !alike.slice(1).includes(bag));
  const nameOf = (bag: Bag): string => (bag === alike[0] ? alike : [bag]).map((each) => BAG_NAMES[each]).join(', ');
  const plots = (['features', 'sparsity'] as const).flatMap((measure) =>
    (['before', 'after'] as const).map((stage) => (
      <LinePlot
        title={`${capitalise(measure)} ${stage} the filter`}
        description="Mean over the data sets."
        x={daysAxis(days)}
        y={SHAPE_AXES[measure]}
        series={linePerBag(distinct, (result) => result[stage][measure], nameOf)}
        dots
      />
    )),
  );
  return <div class="plots">{plots}</div>;
}

/** The paper's Figure 3. */
export function MetricFigure({ results, days }: Experiment): VNode {
  const plots = METRICS.map((metric) => (
    <LinePlot
      title={METRIC_NAMES[metric]}
      description="Mean over the data sets."
      x={daysAxis(days)}
      y={{ label: METRIC_NAMES[metric], nice: true }}
      series={linePerBag(results, (result) => result[metric])}
      dots
    />
  ));
  return <div class="plots">{plots}</div>;
}

/** Two plots for each data set, since six lines in one cannot be told apart. */
const METRIC_GROUPS: Metric[][] = [
  ['auc', 'auprc', 'accuracy'],
  ['precision', 'recall', 'f1'],
];

/** The paper's Figure 4. */
export function AdeFigure({ experiment, bag }: { experiment: Experiment; bag: Bag }): VNode {
  const plots = experiment.dataSets.flatMap(({ code, name }) => {
    const results = experiment.results.filter((result) => result.code === code && result.bag === bag);
    return (results.length ? METRIC_GROUPS : []).map((metrics) => (
      <LinePlot
        title={`${code} ${name}`}
        description=""
        x={daysAxis(experiment.days)}
        y={{ label: 'Mean over the folds', domain: [0, 1] }}
        series={metrics.map((metric) => ({
          name: METRIC_NAMES[metric],
          points: meanLine(results, (result) => result[metric]),
        }))}
        dots
      />
    ));
  });
  return <div class="plots">{plots}</div>;
}

/** The paper's Figure 5. */
export function ImportanceFigure({ importance, dataSets }: Experiment): VNode {
  const plots = importance.map(({ code, bins }) => (
    <LinePlot
      title={`${code} ${dataSets.find((set) => set.code === code)?.name}`}
      description=""
      x={daysAxis(
        bins.map(({ days }) => days),
        'Days before the index date (end of the bin)',
      )}
      y={{ label: 'Relative importance', domain: [0, 1] }}
      series={[{ name: 'Binned', pen: 1, points: bins.map((bin) => ({ x: bin.days, y: bin.importance ?? NaN })) }]}
      dots
    />
  ));
  return <div class="plots">{plots}</div>;
}
