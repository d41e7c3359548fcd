import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { pick } from '../../../src/core/learn/folds';
import { decisionValue, type KernelSettings } from '../../../src/core/learn/svm/model';
import { smoTrainer } from '../../../src/core/learn/svm/trainer';
import reference from './fixtures/svm-reference.json';

const { smooth } = reference.data;
const everyRow = [...smooth.rows.keys()];
const RBF = { type: 'rbf', gamma: 0.3 } as const;
const furthest = (a: number[], b: number[]) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

describe("decision values are within 0.01 of scikit-learn's", () => {
  test.each(reference.fits)(
    '$data, $kernel, C = $cost, balanced: $balanced',
    ({ data, kernel, cost, balanced, values }) => {
      const set = reference.data[data];
      const svm = smoTrainer(set, kernel as KernelSettings)(everyRow, [cost], balanced)[0].model();
      expect(
        furthest(
          set.test.map((row) => decisionValue(svm, row)),
          values,
        ),
      ).toBeLessThan(0.01);
    },
  );
});

test('a cache of a few rows gives the same model as a whole one', () => {
  const fit = (cacheBytes?: number) => smoTrainer(smooth, RBF, cacheBytes)(everyRow, [3], true)[0].model();
  expect(fit(0)).toEqual(fit());
  expect(fit(40 * 4 * everyRow.length)).toEqual(fit());
});

test('a series of costs on some of the rows equals separate fits on those rows alone', () => {
  const training = everyRow.filter((row) => row % 5);
  const alone = { rows: pick(smooth.rows, training), labels: pick(smooth.labels, training) };
  const costs = [0.3, 3, 30];
  smoTrainer(smooth, RBF)(training, costs, true).forEach((fit, i) => {
    const svm = smoTrainer(alone, RBF)([...training.keys()], [costs[i]], true)[0].model();
    expect(
      furthest(
        everyRow.map(fit.valueAt),
        smooth.rows.map((row) => decisionValue(svm, row)),
      ),
    ).toBeLessThan(0.01);
  });
});

test('any small problem, with ties and constant columns, ends at the optimality conditions', () => {
  const row = fc.array(fc.integer({ min: -2, max: 2 }), { minLength: 3, maxLength: 3 });
  const rows = fc.array(fc.tuple(row, fc.integer({ min: 0, max: 1 })), { maxLength: 40 });
  fc.assert(
    fc.property(rows, fc.constantFrom(0.01, 1, 100), (drawn, cost) => {
      const all = [[[0, 0, 0], 0], [[0, 0, 0], 1], ...drawn] as [number[], number][];
      const data = { rows: all.map(([values]) => [...values, 7]), labels: all.map(([, label]) => label) };
      const svm = smoTrainer(data, RBF)([...all.keys()], [cost], false)[0].model();
      // The primal and the dual objective meet only at the optimum.
      const norm = svm.vectors.reduce((sum, v, i) => sum + svm.coefficients[i] * (decisionValue(svm, v) - svm.bias), 0);
      const margins = data.rows.map((values, i) => (2 * data.labels[i] - 1) * decisionValue(svm, values));
      const primal = norm / 2 + cost * margins.reduce((sum, margin) => sum + Math.max(0, 1 - margin), 0);
      const dual = svm.coefficients.reduce((sum, value) => sum + Math.abs(value), 0) - norm / 2;
      expect(Math.abs(primal - dual) / primal).toBeLessThan(0.01);
      expect(svm.coefficients.reduce((sum, value) => sum + value)).toBeCloseTo(0, 8);
    }),
  );
});
