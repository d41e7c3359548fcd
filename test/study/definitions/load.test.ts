import { expect, test } from 'vitest';
import { loadDefinition } from '../../../src/study/definition';
import { scratch } from '../../support/scratch';

const BASE = {
  format: 1,
  id: 'base',
  title: 'Base',
  drug: { name: 'drug', terms: ['one'] },
  event: { name: 'rash' },
  otherCauses: [{ name: 'Sun', excludes: true, terms: ['sunburn'] }],
  washoutDays: 3,
};

test('lists concatenate, named entries merge, and a shared parent undoes no override', async () => {
  const dir = scratch({
    'parts/base.json': BASE,
    'parts/left.json': { extends: 'base.json', drug: { terms: ['two', 'one'] }, washoutDays: 10 },
    'parts/right.json': `\uFEFF${JSON.stringify({ extends: './base.json', otherCauses: [{ name: 'sun', terms: ['sunlight'] }] })}`,
  });
  expect(await loadDefinition({ extends: ['parts/left.json', 'parts\\right.json'] }, dir)).toMatchObject({
    id: 'base',
    drug: { terms: ['one', 'two'] },
    otherCauses: [{ excludes: true, terms: ['sunburn', 'sunlight'] }],
    washoutDays: 10,
  });
});

test('a whole definition, written out, loads as itself', async () => {
  const whole = await loadDefinition(' Warfarin-Bleeding', '.');
  expect(await loadDefinition('copy.json', scratch({ 'copy.json': whole }))).toEqual(whole);
});

const chain = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`${i}.json`, { extends: `${i + 1}.json` }]));

test.each<[string | object, Record<string, unknown>, RegExp]>([
  ['clopidogrel', {}, /neither a shipped definition \(clopidogrel-bleeding, .*\) nor a file/],
  [
    'a.json',
    { 'a.json': { extends: 'b.json' }, 'b.json': { extends: 'a.json' } },
    /extends itself: .*a\.json → .*b\.json → .*a\.json/,
  ],
  ['0.json', chain, /more than 20 deep/],
  ['a.json', { 'a.json': '{"id": }' }, /a\.json is not valid JSON/],
  ['a.json', { 'a.json': { ...BASE, format: 2 } }, /newer Chartlight/],
  [{ extends: 'a.json' }, { 'a.json': { ...BASE, washoutdays: 3 } }, /a\.json: .*washoutdays/],
  [{ ...BASE, drug: { name: 'drug', codes: { rxnorm: [32968] } } }, {}, /study\.json: "drug\.codes\.rxnorm\.0"/],
  [{ extends: 'bleeding', id: 'x', title: 'X' }, {}, /"drug": It is missing/],
])('%j is refused clearly', async (reference, files, message) => {
  await expect(loadDefinition(reference, scratch(files))).rejects.toThrow(message);
});
