import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PAPER_SCORE } from '../../../src/core/detect/score';
import { evidenceItems } from '../../../src/core/review/evidence-items';
import { chartPlot } from '../../../src/core/review/plot';
import { scoreView } from '../../../src/core/review/score-view';
import { searchChart } from '../../../src/core/review/search';
import { isoDate } from '../../../src/core/timeline/dates';
import { bleedingChart, note, reviewed, timelineOf } from '../../support/charts';

test('the plot has the exposure with its hold, other drugs, the episode, its code and one curve per unit', async () => {
  const chart = await reviewed(
    bleedingChart('1', [
      note('2019-03-05', 'Plavix held.'),
      { kind: 'drug', date: '2019-01-02', endDate: '2019-02-01', name: 'warfarin 5 mg' },
      { kind: 'measurement', date: '2019-01-02', name: 'Hemoglobin', value: 13, unit: 'g/dL' },
      { kind: 'measurement', date: '2019-04-02', name: 'Hemoglobin', value: 120, unit: 'g/L' },
      { kind: 'measurement', date: '2019-04-03', name: 'Hemoglobin', value: 'clotted' },
    ]),
  );
  const { lanes, curves } = chartPlot(chart, evidenceItems(chart))!;
  expect(lanes.map(({ label, marks }) => [label, ...marks.map(({ shape }) => shape)])).toEqual([
    ['Clopidogrel', 'held'],
    ['Warfarin'],
    ['Bleeding', 'code', 'episode'],
  ]);
  expect(isoDate(lanes[0].bars[0].day)).toBe('2019-01-02');
  expect(curves.map(({ points }) => points.map(({ value }) => value))).toEqual([[13, 8.1], [120]]);
});

test('a chart without dates has no plot', async () => {
  expect(chartPlot(await reviewed(timelineOf('1', [note(undefined, 'Melena.')])), [])).toBeUndefined();
});

test('the score and the cut-off as shown never say the opposite of the result', async () => {
  const { definition, analysis } = await reviewed(bleedingChart('1'));
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 120 }), fc.double({ min: 2.98, max: 3.01, noNaN: true }), (days, cutOff) => {
      const features = { ...analysis.summary.features, days: [days, 0, 0, 10_000, 10_000, 10_000], explicit: 0 };
      const view = scoreView(features, { ...PAPER_SCORE, cutOff: Number(cutOff.toFixed(6)) }, definition);
      expect(Number(view.shown) >= Number(view.cutOff)).toBe(view.reached);
    }),
  );
});

test('search takes words as text, across line breaks and letter case, in notes and records', () => {
  const timeline = bleedingChart('1', [note('2018-01-01', 'Black\nSTOOL (a+b).')]);
  expect(searchChart(timeline, 'black stool (a+b)', 9).hits).toEqual([
    { source: { event: 5, start: 0, end: 17 }, where: '1 January 2018 · Clinic note', quote: 'Black STOOL (a+b).' },
  ]);
  expect(searchChart(timeline, 'k92.2', 9).hits[0].source).toEqual({ event: 3 });
  expect(searchChart(timeline, 'plavix', 1)).toMatchObject({ total: 2, hits: { length: 1 } });
  expect(searchChart(timeline, '.*', 9).total).toBe(0);
});
