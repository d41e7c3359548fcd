import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cutOffForPpv } from '../../../src/core/learn/cut-off';
import { foldRows, stratifiedFolds } from '../../../src/core/learn/folds';
import { calibrated, calibratedOutOfFold, fitPlatt } from '../../../src/core/learn/platt';
import { fitScoreWeights } from '../../../src/core/learn/score-weights';
import { isTestPatient } from '../../../src/core/learn/split';
import { seededRandom } from '../../../src/core/random';
import reference from './fixtures/svm-reference.json';

const { labels } = reference.data.smooth;
const values = reference.data.smooth.rows.map(([first]) => first);

test("Platt scaling equals scikit-learn's", () => {
  const { slope, intercept } = fitPlatt(values, labels);
  expect(slope).toBeCloseTo(reference.platt.slope, 3);
  expect(intercept).toBeCloseTo(reference.platt.intercept, 3);
});

test('values that say nothing, or the opposite, give the base rate', () => {
  const baseRate = labels.filter(Boolean).length / labels.length;
  expect(
    calibrated(
      fitPlatt(
        values.map(() => 1),
        labels,
      ),
      1,
    ),
  ).toBeCloseTo(baseRate, 2);
  expect(
    calibrated(
      fitPlatt(
        values.map((value) => -value),
        labels,
      ),
      9,
    ),
  ).toBeCloseTo(baseRate, 2);
});

test("a row's calibrated probability does not depend on its own label", () => {
  const foldOf = stratifiedFolds(labels, 5, seededRandom(1));
  const [before, after] = [labels, labels.with(0, 1 - labels[0])].map((y) => calibratedOutOfFold(values, y, foldOf));
  expect(after[0]).toBe(before[0]);
  expect(after).not.toEqual(before);
});

test('folds share out each class evenly', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 0, max: 1 }), { minLength: 5, maxLength: 80 }), (y) => {
      const folds = foldRows(stratifiedFolds(y, 5, seededRandom(y.length)));
      const cases = folds.map(({ heldOut }) => heldOut.filter((row) => y[row]).length);
      expect(folds.flatMap(({ heldOut }) => heldOut).sort((a, b) => a - b)).toEqual([...y.keys()]);
      expect(Math.max(...cases) - Math.min(...cases)).toBeLessThanOrEqual(1);
    }),
  );
});

test('the test set is a third, and its members never change', () => {
  const tested = (seed: number, size: number) => [...Array(size).keys()].filter((i) => isTestPatient(seed, `${i}`));
  expect(tested(1, 30_000).length / 30_000).toBeCloseTo(1 / 3, 1.7);
  expect(tested(1, 20)).toMatchInlineSnapshot(`
    [
      0,
      1,
      7,
      8,
      11,
      12,
      14,
      18,
      19,
    ]
  `);
  expect(tested(2, 20)).not.toEqual(tested(1, 20));
});

test('the cut-off finds the most cases at the target PPV', () => {
  const ranked = [...'1111111111011111111100100'].map(Number);
  const scores = ranked.map((_, rank) => 100 - rank);
  expect(cutOffForPpv(ranked, scores, 0.95)).toBe(80.5);
  expect(cutOffForPpv(ranked, scores, 1)).toBe(90.5);
});

test('a PPV that rests on a handful of charts, or splits a tie, is not reached', () => {
  const ranked = [...'1110101010101010101010101'].map(Number);
  expect(
    cutOffForPpv(
      ranked,
      ranked.map((_, rank) => -rank),
      0.95,
    ),
  ).toBeNull();
  expect(
    cutOffForPpv(
      ranked.toSorted().toReversed(),
      ranked.map(() => 1),
      0.95,
    ),
  ).toBeNull();
});

test("the score's weights recover the true ones, and none is below zero", () => {
  const random = seededRandom(3);
  const rows = Array.from({ length: 4000 }, () => [0, 1, 2].map(() => +(random() < 0.5)));
  const y = rows.map(([a, b, c]) => +(random() < 1 / (1 + Math.exp(1 - 2 * a - b + c))));
  const [a, b, c] = fitScoreWeights({ rows, labels: y });
  expect([Math.round(a * 3) / 3, Math.round(b * 3) / 3, c]).toEqual([2, 1, 0]);
});
