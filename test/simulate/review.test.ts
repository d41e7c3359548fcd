import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAnalyser } from '../../src/core/detect/analyse';
import { timelineSchema } from '../../src/core/timeline/schema';
import type { Note } from '../../src/core/timeline/timeline';
import { simulateChart, type SimulatedChart } from '../../src/simulate/review/chart';
import { PLOTS } from '../../src/simulate/review/plots';
import { loadDefinition } from '../../src/study/definition';

const cohort = (patients: number, notes: number) =>
  Array.from({ length: patients }, (_, index) => simulateChart({ seed: 7, index, notes }));
const notesOf = ({ timeline }: SimulatedChart) => timeline.events.filter((e): e is Note => e.kind === 'note');
const charts = cohort(300, 8);
const analyse = createAnalyser(await loadDefinition(undefined, '.'));
const summaries = charts.map(({ timeline }) => analyse(timeline).summary);

test('any request gives a valid chart, the same each time, with no template left in its text', () => {
  const request = fc.record({ seed: fc.nat(), index: fc.nat(5000), notes: fc.integer({ min: 1, max: 40 }) });
  fc.assert(
    fc.property(request, (asked) => {
      const chart = simulateChart(asked);
      timelineSchema.parse(chart.timeline);
      expect(JSON.stringify(simulateChart(asked))).toBe(JSON.stringify(chart));
      for (const { text } of notesOf(chart)) expect(text).not.toMatch(/[{|}<>~[\]]|undefined|NaN/);
    }),
  );
});

test('seven charts in ten are cases, and each kind of story has one verdict', () => {
  expect(charts.filter(({ verdict }) => verdict === 'case').length / charts.length).toBeCloseTo(0.7, 1);
  expect(new Set(charts.map(({ plot, verdict }) => `${plot}: ${verdict}`)).size).toBe(PLOTS.length);
});

test('the cohort rule flags every chart', () => {
  expect(charts.filter((_, i) => !summaries[i].flagged).map(({ plot }) => plot)).toEqual([]);
});

test.each(['temporal', 'explicit', 'either', 'exposure'] as const)(
  'the %s rule does not give the truth away',
  (rule) => {
    const right = charts.filter(({ verdict }, i) => summaries[i].rules[rule] === (verdict === 'case'));
    expect(right.length / charts.length).toBeLessThan(rule === 'exposure' ? 0.97 : 0.9);
  },
);

test('a truth rests on whole sentences, and on more than the prescription', () => {
  for (const chart of charts) {
    const texts = new Map(notesOf(chart).map(({ id, text }) => [id, text]));
    const sentences = chart.basis.map(({ note, start, end }) => texts.get(note)!.slice(start, end));
    expect(sentences.length).toBeGreaterThan(1);
    for (const sentence of sentences) expect(sentence).toMatch(/^[A-Z].*\.$/);
  }
});

test('a note quotes the haemoglobin that the laboratory reported that day', () => {
  const pairs = charts.flatMap((chart) =>
    notesOf(chart)
      .filter(({ type }) => type === 'ED note')
      .map(({ date, text }) => ({
        quoted: Number(/Hgb ([\d.]+)/.exec(text)![1]),
        result: chart.timeline.events.find((e) => e.kind === 'measurement' && e.code === '718-7' && e.date === date),
      })),
  );
  expect(pairs.length).toBeGreaterThan(200);
  for (const { quoted, result } of pairs) expect(result).toHaveProperty('value', quoted);
});

test('long charts have the notes asked for, of 2.5 kB, with about one mention in 3 kB', () => {
  const long = cohort(12, 460);
  const notes = long.flatMap(notesOf);
  const bytes = notes.reduce((sum, { text }) => sum + text.length, 0);
  const mentions = long.reduce((sum, { timeline }) => sum + analyse(timeline).mentions.length, 0);
  expect(Math.abs(notes.length / long.length / 460 - 1)).toBeLessThan(0.2);
  expect(Math.abs(bytes / notes.length / 2500 - 1)).toBeLessThan(0.05);
  expect(Math.abs(bytes / mentions / 3000 - 1)).toBeLessThan(0.25);
});
