import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseTimeline } from '../../../src/core/timeline/parse';
import { tidyTimeline } from '../../../src/core/timeline/tidy';

const parse = (events: string, head = '"format":1,"patient":"7"') =>
  parseTimeline(`{${head},"events":[${events}]}`, 'a.json');

test('opens format 1 whole, by the quick way and the careful one', () => {
  const json = readFileSync(new URL('fixtures/format-1.timeline.json', import.meta.url), 'utf8');
  expect(parseTimeline(json, 'a.json')).toEqual(JSON.parse(json));
  expect(tidyTimeline(json, 'a.json')).toEqual(JSON.parse(json));
});

test('reads a timeline as people type it', () => {
  const typed = `// typed by hand
    {"Patient": 9223372036854775807, "events": [
      {"kind": "Diagnosis", "date": "25/03/2019", "system": "ICD-9-CM", "code": 250.00, "name": null},
      {"kind": "MEDICATION", "start_date": "01/02/2019", "end_date": "Jan 3, 2019", "name": " Plavix "},
      {"kind": "lab", "date": "2019-03-04 23:30:00-05:00", "name": "Hb", "value": "8,1"},
    ]}`;
  expect(parseTimeline(typed, 'a.json')).toEqual({
    format: 1,
    patient: '9223372036854775807',
    events: [
      { kind: 'diagnosis', date: '2019-03-25', system: 'icd9', code: '250.00' },
      { kind: 'drug', date: '2019-02-01', name: 'Plavix' },
      { kind: 'measurement', date: '2019-03-04T23:30', name: 'Hb', value: 8.1 },
    ],
  });
});

test('gives every note an id of its own that later notes do not disturb', () => {
  const ids = (events: string) => parse(events).events.map((event) => 'id' in event && event.id);
  const [bare, named] = ['{"kind":"note","text":"a"}', '{"kind":"note","id":1,"text":"b"}'];
  expect(ids([named, named, bare].join())).toEqual(['1', '1 (2)', ids(bare)[0]]);
});

test.each([
  ['{"kind":"visit"}', 'a.json, event 1: "kind" must be note,'],
  ['{"kind":"drug"},{"kind":"note","id":"n"}', 'a.json, event 2: "text" is missing'],
  ['{"kind":"drug","date":"2019-02-30"}', '"date" is not a day of the calendar'],
  ['{"kind":"drug","endDate":"03/04/2019"}', '"endDate" could be day first or month first'],
  ['{"kind":"drug","date":"25/03/19"}', '"date" has a two-digit year'],
  ['{"kind":"drug","name":["a"]}', '"name" must be text'],
  ['{"kind":"drug","codes":[{"system":"atc"}]}', 'event 1, code 1: "code" is missing'],
  ['"melena"', 'event 1 must be a set of fields'],
  ['{', 'a.json is not valid JSON'],
])('refuses %s', (events, message) => {
  expect(() => parse(events)).toThrow(message);
});

test('refuses a newer format, and an id that was rounded', () => {
  expect(() => parse('', '"format":2,"patient":"7"')).toThrow(/newer Chartlight/);
  expect(() => parse('', '"format":1,"patient":1.23457E+18')).toThrow(/lost digits/);
});
