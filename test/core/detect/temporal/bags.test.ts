import fc from 'fast-check';
import { expect, test } from 'vitest';
import { baggingOf, bagMatrix, columnName } from '../../../../src/core/detect/temporal/bags';
import { asAdeCode } from '../../../../src/core/detect/temporal/codes';
import { dataSetOf } from '../../../../src/core/detect/temporal/data-set';
import { relativeImportance } from '../../../../src/core/detect/temporal/day-importance';
import { historyOf, withoutSources } from '../../../../src/core/detect/temporal/history';
import { commonColumns } from '../../../../src/core/detect/temporal/sparsity';
import { matrixOf } from '../../../../src/core/learn/matrix';
import { chart, daysBefore, diagnosis, drug } from '../../../support/ade-cohort';

function history(events) {
  const found = historyOf(chart('p', events), { code: 'T78.2', days: 90 });
  return found && withoutSources(found);
}

function features(events, bag, days) {
  const dataSet = dataSetOf('T78.2', new Map([['p', history(events)!]]));
  const { column, value } = bagMatrix(dataSet, baggingOf(bag, days));
  return Object.fromEntries([...column].map((at, i) => [columnName(dataSet, baggingOf(bag, days), at), value[i]]));
}

const doses = [diagnosis('T78.2'), ...[0, 1, 1, 4, 8, 10, 16, 91].map((days) => drug('a', days))];

test.each([
  ['events', 90, { 'drug:a': 6 }],
  ['events', 4, { 'drug:a': 3 }],
  ['weighted', 8, { 'drug:a': 1 + 1 + 1 / 4 + 1 / 8 }],
  ['binned', 90, { 'drug:a@1': 2, 'drug:a@4': 1, 'drug:a@8-14': 2, 'drug:a@15-21': 1 }],
  ['binned', 9, { 'drug:a@1': 2, 'drug:a@4': 1, 'drug:a@8-9': 1 }],
  ...['events', 'binned', 'weighted'].map((bag) => [bag, 1, { 'drug:a': 2 }]),
])('the bag of %s at %i days', (bag, days, expected) => expect(features(doses, bag, days)).toEqual(expected));

test("a positive's index date is its first ADE code, and the family is no feature", () => {
  const events = [diagnosis('T78.2XXD', -9), diagnosis('t782xxa'), diagnosis('T78.4', 5), diagnosis('I10', 7)];
  expect(history(events)).toEqual({ coded: true, events: [['diagnosis:I10', 7]] });
});

test("a negative's index date is its first code of the family, also among an event's other codes", () => {
  const mapped = { ...diagnosis('41291007', 2), codes: [{ system: 'ICD-10-CM', code: 'T78.3' }] };
  expect(history([diagnosis('T78.4'), mapped, drug('a', 1), drug('b', 3)])).toEqual({
    coded: false,
    events: [['drug:b', 1]],
  });
});

test.each([
  ['no code of the family', [diagnosis('T79.2')]],
  ['the code of another system', [{ ...diagnosis('T78.2'), system: 'read' }]],
  ['an ADE code without a date', [{ kind: 'diagnosis', code: 'T78.2' }, diagnosis('T78.4')]],
])('a patient with %s is in neither class', (_, events) => expect(history(events)).toBeUndefined());

test('an event counts by its code, else its name; procedures and undated events do not', () => {
  const events = [
    { ...drug('Plavix', 1), code: 'B01AC04' },
    { kind: 'measurement', name: ' Serum  Sodium', date: daysBefore(2) },
    { kind: 'procedure', name: 'Endoscopy', date: daysBefore(2) },
    { kind: 'drug', name: 'aspirin' },
  ];
  const keys = Object.keys(features([diagnosis('T78.2'), ...events], 'events', 90));
  expect(keys).toEqual(['drug:B01AC04', 'measurement:serum sodium']);
});

test('events on or after the index date change nothing', () => {
  const later = fc.tuple(fc.constantFrom(drug, diagnosis), fc.constantFrom('a', 'I10', 'T78.4'), fc.nat(200));
  fc.assert(
    fc.property(fc.constantFrom('T78.2', 'T78.3'), fc.array(later), (code, added) => {
      const events = [diagnosis(code), drug('a', 3), diagnosis('I10', 40)];
      expect(history([...added.map(([make, what, days]) => make(what, -days)), ...events])).toEqual(history(events));
    }),
  );
});

test.each([
  [99, [1, 2]],
  [100, [0, 1, 2]],
  [200, [1, 2]],
  [201, [2]],
])('of features that one, two and three of %i training patients have, the filter keeps %j', (size, kept) => {
  const rows = Array.from({ length: size + 50 }, (_, i) => [1, 2, 3].map((patients) => +(i < patients || i >= size)));
  expect(commonColumns(matrixOf(rows), [...Array(size).keys()])).toEqual(kept);
});

test('relative importance scales the mean ranks of the bins', () => {
  // The mean ranks are 1.5, 4.5 and 3, and the last bin is empty.
  const bins = relativeImportance([0.5, 0.3, 0, 0, 0.2], [0, 0, 1, 1, 2], [1, 2, 3, 4]);
  expect(bins.map(({ importance }) => importance)).toEqual([1, 0, 0.5, null]);
});

test('codes are accepted as people type them', () => {
  const typed = [' g444', 'T78.2XXA', 'G44', '../x', 'clopidogrel-bleeding'];
  expect(typed.map(asAdeCode)).toEqual(['G44.4', 'T78.2XXA', undefined, undefined, undefined]);
});
