import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy } from '../../../src/core/groups';
import { assignCharts, shareOf } from '../../../src/core/labels/assignment';

const names = (prefix: string, length: number) => Array.from({ length }, (_, i) => `${prefix}${i}`);

test('every chart is read, the overlap is exact, and shares are even', () => {
  const plans = fc.record({
    reviewers: fc.integer({ min: 3, max: 8 }).map((size) => names('r', size)),
    overlap: fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100),
    calibration: fc.nat(10),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(plans, fc.integer({ min: 10, max: 200 }), (plan, charts) => {
      const { shares } = assignCharts(names('p', charts), plan);
      const readers = [
        ...groupBy(
          shares.flatMap((share) => [...new Set(share)]),
          String,
        ).values(),
      ].map(({ length }) => length);
      expect(readers).toHaveLength(charts);
      expect(readers.filter((n) => n === plan.reviewers.length)).toHaveLength(plan.calibration);
      expect(readers.filter((n) => n === 2)).toHaveLength(Math.round(plan.overlap * (charts - plan.calibration)));
      const sizes = shares.map(({ length }) => length);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(2);
      expect(assignCharts(names('p', charts).reverse(), plan).shares).toEqual(shares);
    }),
  );
});

test('a chart added later gets a reader and moves no other chart', () => {
  const assignment = assignCharts(names('p', 30), { reviewers: ['Ann', 'Bob'], overlap: 0, calibration: 0, seed: 1 });
  const [ann, bob] = ['ann', 'BOB'].map((name) => [...shareOf(assignment, name, names('p', 60))!]);
  expect([...ann, ...bob].sort()).toEqual(names('p', 60).sort());
  expect(ann).toEqual(expect.arrayContaining(assignment.shares[0]));
  expect(shareOf(assignment, 'Cy', ['p1'])).toBeUndefined();
});
