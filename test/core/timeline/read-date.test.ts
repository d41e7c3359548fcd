import { format } from 'date-fns';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDate } from '../../../src/core/timeline/read-date';

test.each([
  ['2019-03-04T23:30:15.123-05:00', '2019-03-04T23:30:15'],
  ['2019-03-04 00:00:00.0000000', '2019-03-04'],
  ['2019-03-04 10:00:00 UTC', '2019-03-04T10:00'],
  ['3/25/2019 12:05:00 AM', '2019-03-25T00:05'],
  ['04MAR2019:13:05:00', '2019-03-04T13:05'],
  ['Monday, March 4th, 2019', '2019-03-04'],
  ['201903041305', '2019-03-04T13:05'],
  ['04/04/2019', '2019-04-04'],
  ['03/04/2019', undefined],
  ['04-Mar-19', undefined],
  ['2019-02-29', undefined],
  ['2019-03', undefined],
  ['4 Marzipan 2019', undefined],
])('%s is %s', (text, date) => {
  expect(readDate(text)).toBe(date);
});

test('reads back what date-fns writes', () => {
  const patterns = ['yyyy/M/d', 'yyyyMMdd', 'd MMM yyyy', 'MMMM d, yyyy', 'dd.MM.yyyy', 'd/M/yy', 'dd-MMM-yy'];
  const day = fc.date({ min: new Date(1950, 0, 1), max: new Date(2049, 11, 31), noInvalidDate: true });
  fc.assert(
    fc.property(day, fc.constantFrom(...patterns), (date, pattern) => {
      expect(readDate(format(date, pattern), { order: 'day-first', century: 1950 })).toBe(format(date, 'yyyy-MM-dd'));
    }),
    { numRuns: 500 },
  );
});
