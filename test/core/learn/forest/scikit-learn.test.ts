import { expect, test } from 'vitest';
import { fitForest } from '../../../../src/core/learn/forest/forest';
import { giniImportance } from '../../../../src/core/learn/forest/importance';
import { outOfBag, predictForest } from '../../../../src/core/learn/forest/predict';
import { auc } from '../../../../src/core/stats/metrics';
import { mean } from '../../../../src/core/stats/ranks';
import { cases } from './fixtures/cases';
import reference from './fixtures/scikit-learn.json';

function correlation(a, b) {
  const [x, y] = [a, b].map((values) => values.map((value) => value - mean(values)));
  const dot = (u, v) => mean(u.map((value, i) => value * v[i]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

test.each(cases)('agrees with scikit-learn on $name data', ({ name, train, test }) => {
  const expected = reference[name];
  const forests = [1, 2, 3, 4].map((seed) => fitForest(train.matrix, train.labels, { seed }));
  const testAuc = mean(forests.map((forest) => auc(test.labels, predictForest(forest, test.matrix))!));
  const outOfBagAuc = mean(forests.map((forest) => auc(train.labels, outOfBag(forest, train.matrix))!));
  const nodes = mean(forests[0].trees.map((tree) => tree.side.length));

  expect(Math.abs(testAuc - expected.auc)).toBeLessThan(0.01);
  // On 300 rows this AUC varies by 0.015 from seed to seed, in scikit-learn too.
  expect(Math.abs(outOfBagAuc - expected.outOfBagAuc)).toBeLessThan(0.025);
  expect(Math.abs(nodes / expected.nodes - 1)).toBeLessThan(0.03);
  expect(correlation([...giniImportance(forests[0])], expected.importance)).toBeGreaterThan(0.95);
});
