import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findTimes } from '../../../../src/core/text/time/expressions';
import { dayOf, isoDate } from '../../../../src/core/timeline/dates';
import { analysed } from '../../detect/analysed';

/** A Wednesday. */
const TODAY = '2019-04-10';
const today = dayOf(TODAY);
const timesIn = (text: string) => findTimes(text, { start: 0, end: text.length }, { today, limit: today });

test.each([
  ['two days ago', 'at 2019-04-08 2019-04-08'],
  ['x3d', 'for 2019-04-07 2019-04-07'],
  ['for the past 2-3 weeks', 'since 2019-03-24 2019-03-30'],
  ['A 4-DAY HISTORY OF', 'for 2019-04-06 2019-04-06'],
  ['a couple of days prior to admission', 'at 2019-04-08 2019-04-08'],
  ['2/52 ago', 'at 2019-03-24 2019-03-30'],
  ['since last night', 'since 2019-04-09 2019-04-09'],
  ['on Saturday', 'at 2019-04-06 2019-04-06'],
  ['last March', 'at 2019-03-01 2019-03-31'],
  ['last April', 'at 2018-04-01 2018-04-30'],
  ['in December', 'at 2018-12-01 2018-12-31'],
  ['last summer', 'at 2018-06-01 2018-08-31'],
  ['on Christmas Eve', 'at 2018-12-24 2018-12-24'],
  ['in 2009', 'at 2009-01-01 2009-12-31'],
  ['in 2019', 'at 2019-01-01 2019-04-10'],
  ["'98", 'at 1998-01-01 1998-12-31'],
  ['since 3/4', 'since 2019-03-04 2019-03-04'],
  ['on 25/3', 'at 2019-03-25 2019-03-25'],
  ['on 12/28', 'at 2018-12-28 2018-12-28'],
  ['3/4/17', 'at 2017-03-04 2017-03-04'],
  ['6/2016', 'at 2016-06-01 2016-06-30'],
  ['2018-02-28', 'at 2018-02-28 2018-02-28'],
  ['the 4th of March 2018', 'at 2018-03-04 2018-03-04'],
  ['until Feb. 2, 2019', 'until 2019-02-02 2019-02-02'],
])('%s', (text, expected) => {
  expect(timesIn(text).map(({ kind, from, to }) => `${kind} ${isoDate(from)} ${isoDate(to)}`)).toEqual([expected]);
});

test.each([
  'pain 3/10',
  'thighs and back',
  'Christmas disease',
  'BP 98/60',
  'anemia 2/2 ulcer',
  'on 1/2 tablet',
  'he may go',
  'at 1900',
  '2000 mL',
  'on 2/30',
  'a fall',
  'a 74 year old',
])('"%s" is no time', (text) => expect(timesIn(text)).toEqual([]));

test.each([
  ['On Plavix since 2017, presents with melena x2 days.', ['since 2017', 'x2 days']],
  ['Hematuria on Plavix since 2017.', [undefined, 'since 2017']],
  ['Melena after a stent 3 weeks ago.', [undefined]],
  ['Stent in 2018, melena.', [undefined]],
  ['Two days ago he noticed melena.', ['Two days ago']],
  ['GI bleed requiring transfusion in March 2015.', ['March 2015']],
  ['Melena, which began on Monday.', ['Monday']],
  ['He has melena. It started 3 days ago.', ['3 days ago']],
  ['Start Plavix for 12 months.', [undefined]],
  ['Off Plavix for 2 months.', ['for 2 months']],
])('the time of each mention in "%s"', (text, expected) => {
  const { mentions } = analysed(`${TODAY} [Note] ${text}`);
  expect(
    mentions
      .filter(({ concept }) => concept !== 'other-cause')
      .map(({ time }) => time && text.slice(time.start, time.end)),
  ).toEqual(expected);
});

test('any run of time words gives ordered spans and real days', () => {
  const word = fc.constantFrom(
    ...'for x since until last in on 3 12 2019 / - . days week ago of March may a few'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 12 }), fc.constantFrom(' ', ''), (words, gap) => {
      timesIn(words.join(gap)).forEach(({ start, end, from, to }, i, all) => {
        expect(start < end && (all[i - 1]?.end ?? 0) <= end && Number.isInteger(from) && from <= to).toBe(true);
      });
    }),
    { numRuns: 1000 },
  );
});
