import { expect, test } from 'vitest';
import type { Timeline } from '../../../src/core/timeline/timeline';
import { selectedWords } from '../../../src/core/labels/selection';
import { highlightAt } from '../../../src/study/labels/marks';
import { flaggedChart, studyOf } from '../../support/labels';

const timeline = flaggedChart('p1') as Timeline;
const at = (start: number, end = start) => ({ event: 2, start, end });

test('a selection loses the white space around it, and must hold words of a note', () => {
  expect(selectedWords(timeline, at(6, 15))).toEqual({ note: 'n1', start: 7, end: 14, quote: 'for two' });
  for (const selection of [undefined, at(6, 7), { ...at(0, 4), event: 0 }]) {
    expect(() => selectedWords(timeline, selection)).toThrow(/select some words/);
  }
});

test('a cursor finds the whole highlight that it is on', async () => {
  const study = await studyOf();
  expect(highlightAt(study, timeline, at(3))).toEqual({
    note: 'n1',
    start: 0,
    end: 6,
    quote: 'Melena',
    concept: 'event',
  });
  expect(() => highlightAt(study, timeline, at(12))).toThrow(/click on a highlighted word/);
  expect(() => highlightAt(study, timeline, at(0, 34))).toThrow(/several highlights/);
});
