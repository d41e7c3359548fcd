import { expect, test } from 'vitest';
import { termMatcher } from '../../../src/core/text/terms';
import { cohortSql } from '../../../src/exchange/clinical/sql/cohort-sql';
import { termsPattern } from '../../../src/exchange/clinical/sql/matching';
import { loadDefinition } from '../../../src/study/definition';

test('the pattern for names agrees with the matcher of orders', async () => {
  const { terms } = (await loadDefinition(undefined, '.')).drug;
  const names = ['Clopidogrel Bisulfate', 'PLAVIX75', 'aspirin/clopidogrel', 'klopidogrel', 'plavixoid', 'prasugrel'];
  const inSql = names.map((name) => new RegExp(termsPattern(terms)).test(name.toLowerCase()));
  expect(inSql).toEqual(names.map(termMatcher(terms)));
  expect(inSql).toEqual([true, true, true, true, false, false]);
});

test("a definition's text stays text, and so must names of schemas and folders", async () => {
  const odd = "x'; zzz \\ ${a}";
  const definition = await loadDefinition(
    { extends: 'clopidogrel-bleeding', drug: { terms: [odd], codes: { omop: [odd], atc: [odd] } } },
    '.',
  );
  expect(cohortSql(definition, { dialect: 'spark' })).not.toMatch(/x'|\\|\$\{/i);
  expect(() => cohortSql(definition, { dialect: 'spark', schema: 'a; b' })).toThrow(/schema/);
  expect(() => cohortSql(definition, { dialect: 'postgresql', folder: "it's" })).toThrow(/folder/);
});
