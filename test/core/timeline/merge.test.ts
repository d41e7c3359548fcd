import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeEvents } from '../../../src/core/timeline/merge';
import type { Note, StructuredEvent } from '../../../src/core/timeline/timeline';

const order: StructuredEvent = { kind: 'drug', date: '2019-01-02', name: 'Plavix' };
const note = (id: string, text: string): Note => ({ kind: 'note', id, date: '2019-01-02', text });

test('keeps identical rows, and adds only those beyond the ones it has', () => {
  expect(mergeEvents([order], [order, order])).toMatchObject({ events: [order, order], added: 1 });
});

test('completes an order that has since ended, and a diagnosis that has since been dated or coded', () => {
  const ended = { ...order, endDate: '2019-02-01' };
  const bare: StructuredEvent = { kind: 'diagnosis', system: 'omop', code: '192671' };
  const full = {
    ...bare,
    date: '2019-01-05',
    system: 'snomed',
    code: '74474003',
    codes: [{ system: 'omop', code: '192671' }],
  };
  expect(mergeEvents([order, bare], [full, ended])).toEqual({ events: [ended, full], added: 0, completed: 2 });
  expect(mergeEvents([ended, full], [bare, order])).toEqual({ events: [ended, full], added: 0, completed: 0 });
});

test('keeps a note whose text has changed beside the one that labels point into', () => {
  const { events } = mergeEvents([note('n1', 'Melena.')], [note('n1', 'No melena.')]);
  expect(events).toEqual([note('n1', 'Melena.'), note('n1 (2)', 'No melena.')]);
  expect(mergeEvents(events, [note('n1', 'No melena.')]).added).toBe(0);
});

test('fills in an attachment that was missing, and ignores other line ends', () => {
  const present = [{ ...note('n1', ''), missing: 'Only its address.' }, note('n2', 'a\nb')];
  expect(mergeEvents(present, [note('n1', 'Found.'), note('n2', 'a\r\nb')]).events).toEqual([
    note('n1', 'Found.'),
    note('n2', 'a\nb'),
  ]);
});

test('merging the same export again changes nothing', () => {
  const optional = <T>(...values: T[]) => fc.constantFrom<T | undefined>(undefined, ...values);
  const date = optional('2019-01-02', '2019-01-03');
  const event = fc.oneof(
    fc.record({
      kind: fc.constant('note' as const),
      id: fc.constantFrom('a', 'b'),
      date,
      text: fc.constantFrom('x', 'y'),
    }),
    fc.record({
      kind: fc.constant('drug' as const),
      date,
      endDate: optional('2019-02-01'),
      code: optional('1', '2'),
      name: optional('p'),
    }),
  );
  fc.assert(
    fc.property(fc.array(event), fc.array(event), (first, second) => {
      const merge = (present: Parameters<typeof mergeEvents>[0], incoming: typeof first) =>
        mergeEvents(present, structuredClone(incoming));
      const both = merge(merge([], first).events, second).events;
      expect(merge(both, second)).toEqual({ events: both, added: 0, completed: 0 });
      expect(merge(both, first)).toEqual({ events: both, added: 0, completed: 0 });
    }),
    { numRuns: 500 },
  );
});
