import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Chance } from '../../src/simulate/chance';
import { fill } from '../../src/simulate/template';

function outcomes(template: string) {
  const chance = new Chance(1);
  return [...new Set(Array.from({ length: 200 }, () => fill(template, chance, (name) => `the ${name}`)))].sort();
}

test('choices nest, may be empty, and hold slots', () => {
  expect(outcomes('{<Drug>|a {b|<drug>}|}.')).toEqual(['.', 'The drug.', 'a b.', 'a the drug.']);
});

test('a number keeps the decimals of its range, ends included', () => {
  expect(outcomes('{8~10}')).toEqual(['10', '8', '9']);
  expect(outcomes('{36.9~37.1}')).toEqual(['36.9', '37.0', '37.1']);
});

test('text without gaps comes back as it is', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[^{|}<]*$/), (text) => {
      expect(fill(text, new Chance(1), () => '')).toBe(text);
    }),
  );
});
