import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PhraseFinder } from '../../../../src/core/text/match/finder';
import { BLOCK } from '../../../../src/core/text/match/word-hashes';
import { termMatcher } from '../../../../src/core/text/terms';

function found(phrases: string[], text: string, lists = {}) {
  return new PhraseFinder([{ phrases, value: 1 }], lists).find(text).map(({ start, end }) => text.slice(start, end));
}

test('finds what a regular expression of the same phrases finds', () => {
  const words = fc.array(fc.constantFrom('a', 'ab', 'b', 'abc', 'cab', 'c'), { minLength: 1, maxLength: 3 });
  const pieces = fc.array(fc.constantFrom('a', 'B', 'ab', 'c', ' ', ' ', ', ', '🩸'), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.array(words, { minLength: 1, maxLength: 6 }), pieces, (phrases, parts) => {
      const longestFirst = phrases.toSorted((a, b) => b.length - a.length).map((phrase) => phrase.join(' +'));
      const expected = parts.join('').match(new RegExp(`\\b(?:${longestFirst.join('|')})\\b`, 'gi')) ?? [];
      expect(
        found(
          phrases.map((phrase) => phrase.join(' ')),
          parts.join(''),
        ),
      ).toEqual([...expected]);
    }),
    { numRuns: 300 },
  );
});

test('choices, optional words, endings and lists', () => {
  const phrases = ['{dry|} cough{|s|ing}', '<side> leg'];
  expect(found(phrases, 'Dry cough, coughs, coughed, left leg, leg', { side: ['left', 'right'] })).toEqual([
    'Dry cough',
    'coughs',
    'left leg',
  ]);
});

test('a slip is allowed only where it is asked for, and not in the first letter', () => {
  const text = 'warfrin warfarrin wafrarin warferin barfarin wrfrin heprin';
  expect(found(['~warfarin', 'heparin'], text)).toEqual(['warfrin', 'warfarrin', 'wafrarin', 'warferin']);
});

test('accents, digits, hyphens and punctuation', () => {
  expect(found(['melena', '5-FU', 'hematoma (left)'], 'MÉLÉNA2, 5 fu, 25-FU, Hematoma(left)')).toEqual([
    'MÉLÉNA',
    '5 fu',
    'Hematoma(left)',
  ]);
});

test('a phrase is found across the edge of a block', () => {
  for (let shift = 0; shift < 12; shift++) {
    expect(found(['dry cough'], `${' '.repeat(BLOCK - shift)}dry cough`)).toEqual(['dry cough']);
  }
});

test('a list inside itself, or too many choices, is refused', () => {
  expect(() => found(['<a>'], '', { a: ['x <a>'] })).toThrow('The list <a> is used inside itself.');
  expect(() => found(['x{a|b}'.repeat(30)], '')).toThrow('more than 1000 choices');
});

test("an order's name matches by whole words", () => {
  expect(['NYSTATIN cream', 'Statin 10 MG'].map(termMatcher(['statin']))).toEqual([false, true]);
});
