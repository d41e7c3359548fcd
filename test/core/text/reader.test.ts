import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONCEPTS } from '../../../src/core/text/annotation';
import { read, readerFor } from './check';

const PIECES = [
  'no',
  'melena',
  'GI bleed',
  'Plavix',
  'held',
  'due to',
  'fall',
  'PMH',
  'if',
  'was',
  'or',
  '75 mg',
  '🩸',
];
const GAPS = [' ', ' ', ', ', '. ', ': ', ':\n- ', '\n', '\r\n', '\n\n', '?', '...', ''];
const notes = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(...GAPS)), { maxLength: 30, size: 'max' })
  .map((parts) => parts.flat().join(''));

test('mentions are in order and inside their sentences, and every context has its cue', () => {
  fc.assert(
    fc.property(notes, (text) => {
      let previous = 0;
      for (const { start, end, sentence, context, cues } of read(text).mentions) {
        const offsets = [previous, start, end, sentence.end, text.length];
        expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        expect(sentence.start).toBeLessThanOrEqual(start);
        expect(cues.map((cue) => cue.effect)).toEqual(expect.arrayContaining(context));
        previous = end;
      }
    }),
    { numRuns: 300 },
  );
});

test('a note reads the same after any other note, and with Windows line ends', () => {
  const readings = (text: string) => read(text).mentions.map(({ name, context, status }) => [name, context, status]);
  fc.assert(
    fc.property(notes, notes, (text, other) => {
      const alone = readings(text.replaceAll('\r', ''));
      read(other);
      expect(readings(text.replaceAll(/\r?\n/g, '\r\n'))).toEqual(alone);
    }),
    { numRuns: 300 },
  );
});

test('every target comes back, however they overlap', () => {
  const target = fc.record({
    start: fc.nat(40),
    length: fc.integer({ min: 1, max: 20 }),
    concept: fc.constantFrom(...CONCEPTS),
  });
  fc.assert(
    fc.property(notes, fc.array(target), (note, spans) => {
      const targets = spans.map(({ start, length, concept }) => ({ start, end: start + length, concept }));
      const keys = (list: typeof targets) => list.map(({ start, end, concept }) => `${start} ${end} ${concept}`).sort();
      expect(keys(read(note.padEnd(60), targets).mentions)).toEqual(keys(targets));
    }),
  );
});

test('targets replace the dictionary', () => {
  const { mentions, evidence } = read('Rash due to Keflex, no melena.', [
    { start: 12, end: 18, concept: 'drug' },
    { start: 0, end: 4, concept: 'event' },
  ]);
  expect(mentions.map(({ start, counts }) => [start, counts])).toEqual([
    [0, true],
    [12, true],
  ]);
  expect(evidence.map(({ kind }) => kind)).toEqual(['co-mention', 'causal']);
});

test('a lifelong condition given as a target is history, unless a heading or a cue says otherwise', () => {
  const contexts = ['Asthma.', 'Assessment: Asthma.', 'She developed Asthma.'].map((text) => {
    const start = text.indexOf('Asthma');
    return read(text, [{ start, end: start + 6, concept: 'event' }]).mentions[0].context;
  });
  expect(contexts).toEqual([['historical'], [], []]);
});

test('a very long sentence is read in pieces, and no mention is lost', () => {
  const { mentions } = read('melena and Plavix, '.repeat(2000));
  expect(mentions).toHaveLength(4000);
  expect(Math.max(...mentions.map(({ sentence }) => sentence.end - sentence.start))).toBeLessThan(2100);
});

test('a study adds its own terms, exclusions and cues', async () => {
  const reader = await readerFor({
    extends: 'clopidogrel-bleeding',
    event: { keywords: ['sangrado'] },
    exclude: ['bleeding clinic'],
    language: { cues: { assertion: [{ effect: 'negated', direction: 'forward', phrases: ['sin'] }] } },
  });
  const { mentions } = reader('Sin sangrado. Seen in bleeding clinic. No melena.');
  expect(mentions.map(({ start, context }) => [start, context])).toEqual([
    [4, ['negated']],
    [42, ['negated']],
  ]);
});
