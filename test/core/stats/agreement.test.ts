import { expect, test } from 'vitest';
import { cohenKappa, krippendorffAlpha } from '../../../src/core/stats/agreement';
import cases from './fixtures/agreement.json';

test.each(cases)(
  "kappa equals scikit-learn's and its interval statsmodels' for $table",
  ({ table, kappa, interval }) => {
    const result = cohenKappa(table);
    expect(result.kappa).toBeCloseTo(kappa, 12);
    expect(result.interval![0]).toBeCloseTo(interval[0], 9);
    expect(result.interval![1]).toBeCloseTo(Math.min(1, interval[1]), 9);
  },
);

test('kappa is undefined when both use one category', () => {
  expect(
    cohenKappa([
      [10, 0],
      [0, 0],
    ]),
  ).toEqual({ agreement: 1, kappa: null, interval: null });
});

test("alpha equals the worked example in Krippendorff's Computing Krippendorff's Alpha-Reliability (2011)", () => {
  const observers = ['123321412...', '1233224125.3', '.3332342251.', '12332441251.'];
  const units = [...observers[0]].map((_, unit) => observers.map((row) => row[unit]).filter((value) => value !== '.'));
  expect(krippendorffAlpha(units)).toBeCloseTo(0.743, 3);
});

test('alpha is undefined without pairs or without variation', () => {
  expect([[], [['a'], ['b']], [['a', 'a']]].map((units) => krippendorffAlpha(units))).toEqual([null, null, null]);
});
