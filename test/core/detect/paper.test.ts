import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createCohortRule } from '../../../src/core/detect/cohort';
import { FEATURE_SETS, featureNames, featureVector } from '../../../src/core/detect/feature-sets';
import { formatScore, PAPER_SCORE, scoreOf } from '../../../src/core/detect/score';
import { isoDate } from '../../../src/core/timeline/dates';
import { analyse, analysed, definition } from './analysed';
import { chart, labelledCharts } from './chart-script';

const cohortRule = createCohortRule(definition);

test.each([
  ['on the day of the only mention', '2019-01-01 [Clinic] Not on Plavix.\n2019-01-01 dx K922', true],
  ["on an order's last day", '2019-01-01..2019-02-01 drug Plavix\n2019-02-01 dx 578.9', true],
  ['the day after it', '2019-01-01..2019-02-01 drug Plavix\n2019-02-02 dx 578.9', false],
  ['in a stay that reaches the first order', '2019-01-05 drug Plavix\n2019-01-01..2019-01-05 dx 5789', true],
  ['undated', '2019-01-01..2019-02-01 drug Plavix\nundated dx K92.2', false],
  ['with the drug in an undated note', 'undated [Clinic] On Plavix.\n2019-01-01 dx K92.2', false],
  ['reached only by a class term', '2019-01-01 drug Plavix\n2019-02-01 dx K92.2\n2019-03-01 [Clinic] On DAPT.', false],
])('the cohort rule, for a code %s', (_, script, flagged) => {
  const expected = { exposed: true, withEvent: true, flagged };
  expect(analysed(script).summary).toMatchObject(expected);
  expect(cohortRule(chart(script))).toEqual(expected);
});

test('the quick cohort rule agrees with the analyser', () => {
  for (const { timeline } of labelledCharts('non-cases.txt'))
    expect(analyse(timeline).summary).toMatchObject(cohortRule(timeline));
});

test('features and score, worked by hand', () => {
  const { features, rules } = analysed(`
    2019-01-01 [Clinic] Plavix 75 mg PO daily.
    2019-01-03 [Clinic] Stab wound.
    2019-01-11 dx K92.1
    2019-01-21 [Clinic] Plavix was stopped.
    2019-01-25 [Clinic] Not taking Plavix.
    2019-01-26 [Clinic] History of melena.
    2019-01-27 [Clinic] No melena.`).summary;
  expect(features).toMatchObject({ days: [10, 5, 5, 10_000, 5, 5], causeDays: [8, 23, 23], explicit: 0 });
  expect(features.counts.slice(0, 8)).toEqual([1, 1, 1, 2, 1, 0, 1, 1]);
  expect(rules).toMatchObject({ temporal: true, explicit: false, either: true });
  expect(scoreOf(features, PAPER_SCORE)).toBeCloseTo(0.999 + 4 * 0.9995, 12);
  for (const set of FEATURE_SETS) expect(featureVector(features, set)).toHaveLength(featureNames(set).length);
});

test('the time features equal a search of every pair', () => {
  const days = fc.array(fc.integer({ min: 17_000, max: 17_040 }), { maxLength: 5 });
  fc.assert(
    fc.property(days, days, days, (drugs, codes, causes) => {
      const lines = (each: number[], what: string) => each.map((day) => `${isoDate(day)} ${what}`);
      const script = [
        'undated dx I10',
        ...lines(drugs, 'drug Plavix'),
        ...lines(codes, 'dx K92.2'),
        ...lines(causes, '[Note] Stab wound.'),
      ];
      const pairs = drugs.flatMap((drug) => codes.filter((code) => code >= drug).map((code) => [drug, code]));
      const clear = pairs.filter(([drug, code]) => !causes.some((cause) => drug <= cause && cause <= code));
      const fewest = (each: number[][]) => Math.min(10_000, ...each.map(([drug, code]) => code - drug));
      const { features, rules } = analysed(script.join('\n')).summary;
      expect([features.days[0], features.days[3], rules.temporal]).toEqual([
        fewest(pairs),
        fewest(clear),
        clear.length > 0,
      ]);
    }),
  );
});

test('explicit evidence needs no date', () => {
  expect(analysed('undated [Clinic] Epistaxis on Plavix.').summary.rules).toEqual({
    temporal: false,
    explicit: true,
    either: true,
    exposure: false,
  });
});

test('a shown score never crosses the cut-off', () => {
  expect([formatScore(2.9997, 3), formatScore(3, 3), formatScore(5.4321, 3)]).toEqual(['2.9997', '3.00', '5.43']);
  fc.assert(
    fc.property(fc.double({ min: -0.02, max: 0.02, noNaN: true }), fc.constantFrom(1, 3, 2.718), (offset, cutOff) => {
      expect(Number(formatScore(cutOff + offset, cutOff)) >= cutOff).toBe(cutOff + offset >= cutOff);
    }),
  );
});
