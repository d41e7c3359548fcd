import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OffsetMap } from '../../../src/core/timeline/offset-map';
import { pageOf, paginate, wholeChart } from '../../../src/core/timeline/pages';
import { renderChart } from '../../../src/core/timeline/render';
import { note, timelineOf } from '../../support/charts';

const render = (timeline, passages = wholeChart(timeline)) => renderChart(timeline, [], passages, () => undefined);
const texts = fc
  .array(fc.constantFrom('word', ' ', '\r\n', '\r', '\n', '🩸', '\0', '\u2028', 'é'), { maxLength: 300, size: 'max' })
  .map((parts) => parts.join(''));
const charts = fc
  .array(fc.tuple(fc.constantFrom('2019-03-04', '2018-01-01T10:30', undefined), texts), { maxLength: 5 })
  .map((notes) =>
    timelineOf(
      '1',
      notes.map(([date, text]) => note(date, text)),
    ),
  );

test("a chart reads in date order, with a day's records before its notes and the undated last", () => {
  const timeline = timelineOf('007', [
    note(undefined, 'Old letter.'),
    note('2019-03-04T09:15', 'Melena x2 days.', 'ED note'),
    { kind: 'diagnosis', date: '2019-03-04', endDate: '2019-03-06', system: 'icd10', code: 'K92.2' },
    { kind: 'measurement', date: '2019-01-02', name: 'Hemoglobin', value: 8.1, unit: 'g/dL' },
  ]);
  const { text, days } = render(timeline);
  expect(text.trim().split('\n')).toEqual([
    '2 January 2019',
    'Measurement  Hemoglobin 8.1 g/dL',
    '',
    '4 March 2019',
    'Diagnosis    ICD-10 K92.2 · stay until 6 March 2019',
    '',
    'ED note · 09:15',
    'Melena x2 days.',
    '',
    'No date',
    'Clinic note',
    'Old letter.',
  ]);
  expect(text.slice(days[1].notes[0].start, days[1].notes[0].end)).toBe('ED note · 09:15\nMelena x2 days.');
});

test('a note whose attachment could not be read is shown as missing', () => {
  const { text } = render(timelineOf('1', [{ kind: 'note', id: 'a', text: '', missing: 'it is a PDF' }]));
  expect(text).toContain('The text of this note is missing: it is a PDF');
});

test('every word of a note maps to itself in the document and back, whatever the line ends', () => {
  fc.assert(
    fc.property(charts, (timeline) => {
      const { text, pieces } = render(timeline);
      const offsets = new OffsetMap(pieces);
      expect(text).not.toMatch(/[\r\0\u2028]/);
      timeline.events.forEach((event, index) => {
        for (const match of event.text.matchAll(/word|🩸/gu)) {
          const source = { event: index, start: match.index, end: match.index + match[0].length };
          const span = offsets.spanOf(source)!;
          expect(text.slice(span.start, span.end)).toBe(match[0]);
          expect(offsets.noteSpanOf(span)).toEqual(source);
        }
      });
    }),
    { numRuns: 40 },
  );
});

test('a selection that runs into a heading or another note is no span of a note', () => {
  const { text, pieces } = render(timelineOf('1', [note('2019-01-01', 'First.'), note('2019-01-01', 'Second.')]));
  const offsets = new OffsetMap(pieces);
  expect(offsets.noteSpanOf({ start: text.indexOf('First'), end: text.indexOf('Second') + 2 })).toBeUndefined();
  expect(offsets.noteSpanOf({ start: text.indexOf('Clinic'), end: text.indexOf('First') + 2 })).toBeUndefined();
  expect(offsets.sourceNear(text.lastIndexOf('Clinic'))).toEqual({ event: 1, start: 0, end: 0 });
});

test('pages drop nothing, double nothing and never cut an emoji in two', () => {
  fc.assert(
    fc.property(charts, fc.integer({ min: 200, max: 900 }), (timeline, size) => {
      const pages = paginate(timeline, wholeChart(timeline), size);
      timeline.events.forEach(({ text }, index) => {
        const parts = pages
          .flat()
          .filter(({ event }) => event === index)
          .map(({ start, end }) => text.slice(start, end));
        expect(parts.join('')).toBe(text);
        expect(parts.every((part) => part.isWellFormed() && part.length <= size)).toBe(true);
        if (text) expect(pageOf(pages, { event: index, start: text.length - 1 })).toBeGreaterThanOrEqual(0);
      });
    }),
  );
});
