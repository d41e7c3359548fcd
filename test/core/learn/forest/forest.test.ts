import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitForest } from '../../../../src/core/learn/forest/forest';
import { contributions, giniImportance } from '../../../../src/core/learn/forest/importance';
import { forestSchema, forestToJson } from '../../../../src/core/learn/forest/json';
import { outOfBag, predictForest } from '../../../../src/core/learn/forest/predict';
import { Sampler } from '../../../../src/core/learn/forest/sampler';
import { LEAF } from '../../../../src/core/learn/forest/tree';
import { denseRows, matrixOf } from '../../../../src/core/learn/matrix';
import { seededRandom } from '../../../../src/core/random';
import { auc } from '../../../../src/core/stats/metrics';
import { mean } from '../../../../src/core/stats/ranks';
import { syntheticRows } from '../../../support/synthetic-rows';

const cells = [fc.constantFrom(0, 0, 0, 0, 1, 2, -1, -3), fc.integer({ min: -400, max: 400 }).map((n) => n / 7)];
const tables = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom(...cells)).chain(([columns, cell]) =>
  fc.array(fc.record({ row: fc.array(cell, { minLength: columns, maxLength: columns }), label: fc.nat(1) }), {
    minLength: 1,
    maxLength: 120,
    size: 'max',
  }),
);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const impurity = (rows) =>
  (sum(rows.map(({ label }) => label)) * sum(rows.map(({ label }) => 1 - label))) / rows.length;

/** Follows the bootstrap's rows down from a node, and checks each node by brute force. */
function check(tree, node, rows) {
  expect([tree.draws[node], tree.positives[node]]).toEqual([rows.length, sum(rows.map(({ label }) => label))]);
  if (tree.side[node] === LEAF) {
    expect(impurity(rows) === 0 || new Set(rows.map(({ row }) => row.join())).size === 1).toBe(true);
    return;
  }
  const valueOf = ({ row }) => row[tree.side[node] >> 1] * (tree.side[node] & 1 ? -1 : 1);
  const part = (cut) => [rows.filter((row) => valueOf(row) <= cut), rows.filter((row) => valueOf(row) > cut)];
  const [inner, outer] = part(tree.threshold[node]);
  const others = [...new Set(rows.map(valueOf))].map(part).filter(([, above]) => above.length > 0);
  expect(impurity(inner) + impurity(outer)).toBeCloseTo(
    Math.min(...others.map((parts) => sum(parts.map(impurity)))),
    9,
  );
  expect(tree.threshold[node]).toBeCloseTo((Math.max(...inner.map(valueOf)) + Math.min(...outer.map(valueOf))) / 2, 9);
  check(tree, node + 1, inner);
  check(tree, tree.outer[node], outer);
}

function fit(table, trees) {
  const matrix = matrixOf(table.map(({ row }) => row));
  const labels = table.map(({ label }) => label);
  return { matrix, forest: fitForest(matrix, labels, { seed: 5, trees }) };
}

test("each cut is its column's best, and trees are fully grown", () => {
  fc.assert(
    fc.property(tables, (table) => {
      fit(table, 2).forest.trees.forEach((tree, number) => {
        const draws = new Int32Array(table.length);
        new Sampler(5, number).bootstrap(draws);
        const drawn = table.flatMap((row, i) => Array(draws[i]).fill(row));
        check(tree, 0, drawn);
      });
    }),
  );
});

test("a row's contributions lead from the roots' share to its prediction", () => {
  fc.assert(
    fc.property(tables, (table) => {
      const { matrix, forest } = fit(table, 3);
      const atRoots = mean(forest.trees.map((tree) => tree.positives[0] / tree.draws[0]));
      predictForest(forest, matrix).forEach((share, i) => {
        expect(atRoots + sum(contributions(forest, matrix, i))).toBeCloseTo(share, 9);
      });
    }),
    { numRuns: 40 },
  );
});

test('out-of-bag votes know nothing of random labels, though the forest has learnt them', () => {
  const { matrix } = syntheticRows({ rows: 600, columns: 20, density: 0.5, positives: 0.5 }, 1);
  const random = seededRandom('labels');
  const labels = Array.from({ length: 600 }, () => +(random() < 0.5));
  const forest = fitForest(matrix, labels, { seed: 1, trees: 60 });
  expect(auc(labels, predictForest(forest, matrix))).toBeGreaterThan(0.99);
  expect(Math.abs(auc(labels, outOfBag(forest, matrix))! - 0.5)).toBeLessThan(0.08);
});

test('negating the data mirrors the forest', () => {
  const { matrix, labels } = syntheticRows({ rows: 200, columns: 50, density: 0.1, positives: 0.3 }, 2);
  const negated = matrixOf(denseRows(matrix).map((row) => row.map((value) => -value)));
  const votes = (rows) => predictForest(fitForest(rows, labels, { seed: 1, trees: 20 }), rows);
  expect(votes(negated)).toEqual(votes(matrix));
});

test('takes 500,000 rows', () => {
  const rows = Array.from({ length: 500_000 }, (_, i) => [(i % 1000) - 500, i % 2]);
  const labels = rows.map(([value, odd]) => +(value < -100 && odd === 1));
  const forest = fitForest(matrixOf(rows), labels, { seed: 1, trees: 1 });
  expect(forest.trees[0].draws[0]).toBe(500_000);
  expect([...predictForest(forest, matrixOf(rows.slice(0, 1000)))]).toEqual(labels.slice(0, 1000));
});

test('without features, or with one class, it gives the base rate', () => {
  const bare = fitForest(matrixOf([[], [], [], []]), [1, 0, 0, 0], { seed: 1 });
  expect(predictForest(bare, matrixOf([[3]]))[0]).toBeCloseTo(0.25, 1);
  const oneClass = fitForest(matrixOf([[1], [2]]), [1, 1], { seed: 1 });
  expect([...predictForest(oneClass, matrixOf([[0]])), ...giniImportance(oneClass)]).toEqual([1, 0]);
});

test.each([NaN, Infinity, -Infinity])('refuses %s', (value) => {
  expect(() => fitForest(matrixOf([[1], [value]]), [0, 1], { seed: 1 })).toThrow('not a finite number');
});

test('comes back whole from JSON, and a tree that would loop is refused', () => {
  const { matrix, labels } = syntheticRows({ rows: 80, columns: 5, density: 1, positives: 0.5 }, 3);
  const forest = fitForest(matrix, labels, { seed: 1, trees: 3 });
  const json = JSON.parse(JSON.stringify(forestToJson(forest)));
  expect(forestSchema.parse(json)).toEqual(forest);
  json.trees[1].outer[0] = 0;
  expect(forestSchema.safeParse(json).success).toBe(false);
  expect(forestSchema.safeParse({ ...json, trees: [{}] }).success).toBe(false);
});
