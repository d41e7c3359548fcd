import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normalP } from '../../../src/core/stats/distributions';
import { bergmannHommel, friedman } from '../../../src/core/stats/friedman';
import scipy from './fixtures/friedman.json';

test.each(scipy)("Friedman's test with ties agrees with SciPy: p = $p", ({ scores, p }) => {
  expect(friedman(scores).p).toBeCloseTo(p, 10);
});

test('methods that always tie have no p-value, and the higher score ranks first', () => {
  expect(friedman([[1, 1]])).toEqual({ meanRanks: [1.5, 1.5], p: null });
  expect(friedman([[0.2, 0.9, 0.5]]).meanRanks).toEqual([3, 1, 2]);
});

// Rank sums of events, binned and weighted; then the p-values of events-binned, events-weighted and binned-weighted.
test.each([
  ['accuracy', [30, 32, 22], ['0.705', '0.176', '0.176']],
  ['AUC', [27.5, 38, 18.5], ['0.047', '0.089', '0.0007']],
  ['AUPRC', [33, 34, 17], ['0.85', '0.004', '0.004']],
  ['precision', [36, 26.5, 21.5], ['0.07', '0.018', '0.34']],
  ['recall', [32, 27.5, 24.5], ['0.47', '0.47', '0.57']],
  ['F-score', [35, 27.5, 21.5], ['0.156', '0.032', '0.26']],
])("Bergmann-Hommel reproduces the temporality paper's Table 3: %s", (_, sums, published) => {
  const meanRanks = sums.map((sum) => sum / 14);
  expect(bergmannHommel(meanRanks, 14).map(({ p }, i) => p.toFixed(published[i].length - 2))).toEqual(published);
});

test("with five methods, each p-value lies between the unadjusted one and Bonferroni's", () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: 1, max: 5, noNaN: true }), { minLength: 5, maxLength: 5 }), (ranks) =>
      bergmannHommel(ranks, 20).every(({ pair: [a, b], p }) => {
        const unadjusted = normalP((ranks[a] - ranks[b]) / 0.5);
        return p >= unadjusted && p <= 10 * unadjusted;
      }),
    ),
  );
});
