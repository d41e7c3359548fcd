import { expect, test } from 'vitest';
import { fitAdeModel } from '../../../../src/core/detect/temporal/ade-model';
import { scoreFolds } from '../../../../src/core/detect/temporal/cross-validation';
import { dataSetOf } from '../../../../src/core/detect/temporal/data-set';
import { historyOf, withoutSources } from '../../../../src/core/detect/temporal/history';
import { seededRandom, shuffled } from '../../../../src/core/random';
import { mean } from '../../../../src/core/stats/ranks';
import { adeCohort } from '../../../support/ade-cohort';

const window = { code: 'G44.4', days: 90 };
const histories = adeCohort('G44.4', 90).map((chart) => [chart.patient, withoutSources(historyOf(chart, window)!)]);
const dataSet = dataSetOf('G44.4', new Map(histories));
const aucOf = (set, bag) => mean([...scoreFolds(set, { bag, days: 90, seed: 1 })].map(({ auc }) => auc));

function fitted(set) {
  const fitting = fitAdeModel(set, [...set.labels.keys()], 1);
  let step = fitting.next();
  while (!step.done) step = fitting.next();
  return step.value;
}

test('when only the timing differs, the bag of events is blind and the others are not', () => {
  expect(aucOf(dataSet, 'events')).toBeLessThan(0.65);
  for (const bag of ['binned', 'weighted', 'decay']) expect(aucOf(dataSet, bag)).toBeGreaterThan(0.85);
});

test('with shuffled labels the AUC is about 0.5', () => {
  const sets = [1, 2, 3, 4, 5].map((seed) => ({
    ...dataSet,
    labels: Uint8Array.from(shuffled(dataSet.labels, seededRandom(seed))),
  }));
  expect(Math.abs(mean(sets.map((set) => aucOf(set, 'weighted'))) - 0.5)).toBeLessThan(0.07);
  expect(Math.abs(mean(sets.map((set) => fitted(set).auc)) - 0.5)).toBeLessThan(0.08);
});

test('out-of-fold probabilities are calibrated, and name the event behind them', () => {
  const { estimates } = fitted(dataSet);
  expect(mean(estimates.map(({ probability }) => probability))).toBeCloseTo(1 / 3, 1);
  const likely = estimates.filter(({ probability }) => probability > 0.6);
  expect(new Set(likely.map(({ drivers }) => drivers[0]))).toEqual(new Set(['drug:nitrate']));
});
