import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createAnalyser } from '../../../src/core/detect/analyse';
import { dayOf, isoDate } from '../../../src/core/timeline/dates';
import { loadDefinition } from '../../../src/study/definition';
import { analyse, analysed, findingOf } from './analysed';
import { chart, labelledCharts } from './chart-script';

const charts = readdirSync(new URL('fixtures', import.meta.url)).flatMap(labelledCharts);
const periodsOf = (script: string) =>
  analysed(script).periods.map(({ from, to, end }) => `${isoDate(from)} ${isoDate(to)} ${end}`);

describe('model-labelled charts', () => {
  test.each(charts)('$pattern', ({ timeline, isCase }) => {
    const { rules, onset } = analyse(timeline).summary;
    expect([rules.exposure, onset !== null]).toEqual([isCase, isCase]);
  });

  test('19 onsets in 20 are within two days', () => {
    const cases = charts.filter(({ isCase }) => isCase);
    const missed = cases.filter(
      ({ timeline, onset }) => Math.abs(dayOf(analyse(timeline).summary.onset!) - dayOf(onset)) > 2,
    );
    expect(missed.length, missed.map(({ pattern }) => pattern).join('; ')).toBeLessThanOrEqual(cases.length / 20);
  });

  test('give the same verdict in any order of events, and every link of the finding is in the chart', () => {
    const shuffled = fc.constantFrom(...charts).chain(({ timeline }) => {
      const { events } = timeline;
      return fc.tuple(fc.constant(timeline), fc.shuffledSubarray(events, { minLength: events.length }));
    });
    fc.assert(
      fc.property(shuffled, ([timeline, events]) => {
        const { summary, finding, periods } = analyse({ ...timeline, events });
        const noteDates = events.flatMap(({ kind, date }) => (kind === 'note' ? date : []));
        // Notes of one date are read in the file's order.
        if (new Set(noteDates).size === noteDates.length) expect(summary).toEqual(analyse(timeline).summary);
        for (const { source } of finding) if (source) expect(events[source.event]).toBeDefined();
        periods.forEach(({ from, to }, i) => expect(from <= to && (periods[i - 1]?.to ?? from) <= from).toBe(true));
      }),
      { numRuns: 200 },
    );
  });
});

describe('periods', () => {
  test('a hold, a resumption, a stop that a list does not undo, and a second course', () => {
    expect(
      periodsOf(`
        2019-01-02 [Clinic] Start clopidogrel 75 mg daily.
        2019-03-04 [ED note] Hold clopidogrel.
        2019-03-10 [Clinic] Resume clopidogrel.
        2019-09-01 [Clinic] Stop clopidogrel.
        2019-11-01 [Clinic] Medications: clopidogrel 75 mg daily
        2021-01-01..2021-04-01 drug clopidogrel`),
    ).toEqual(['2019-01-02 2019-03-04 held', '2019-03-10 2019-09-01 stopped', '2021-01-01 2021-04-01 order-ended']);
  });

  test('a late refill does not break a course, and a long gap does', () => {
    expect(
      periodsOf(`
        2019-01-01..2019-01-31 drug Plavix
        2019-02-10..2019-03-12 drug Plavix
        2019-08-01..2019-08-31 drug Plavix`),
    ).toEqual(['2019-01-01 2019-03-12 order-ended', '2019-08-01 2019-08-31 order-ended']);
  });

  test('an order with no end is assumed for a year, and an undated one not at all', () => {
    expect(periodsOf('2019-01-01 drug Plavix\n2025-01-01 dx I10')).toEqual(['2019-01-01 2020-01-01 open']);
    expect(periodsOf('undated drug Plavix\n2025-01-01 dx I10')).toEqual([]);
  });

  test.each([
    'Takes Plavix and has not had any bleeding.',
    'Start Plavix. He declines cardiac rehab.',
    'On Plavix. Did not receive any transfusion.',
    'Takes Plavix. Ran out of metoprolol.',
    'Takes Plavix. Headache stopped this morning.',
  ])('"%s" does not end the drug', (text) => {
    expect(periodsOf(`2019-01-01..2019-12-01 drug Plavix\n2019-01-03 [Clinic] ${text}`)).toEqual([
      '2019-01-01 2019-12-01 order-ended',
    ]);
  });

  test('"not filled since" keeps the months before', () => {
    expect(periodsOf('2019-01-01 drug Plavix\n2019-09-01 [Clinic] Has not filled Plavix since 6/1.')).toEqual([
      '2019-01-01 2019-06-01 stopped',
    ]);
  });

  test('other drugs have periods of their own', () => {
    const { otherPeriods } = analysed('2019-01-01 drug warfarin 5 mg\n2019-02-01 [Clinic] Stop Coumadin.');
    expect(otherPeriods).toMatchObject({ warfarin: [{ from: dayOf('2019-01-01'), to: dayOf('2019-02-01') }] });
  });
});

describe('mentions in the light of the chart', () => {
  test('DAPT is whichever drug was last in use', () => {
    const { mentions } = analysed(`
      2019-01-01 drug clopidogrel
      2019-02-01 [Clinic] Doing well on DAPT.
      2019-03-01 drug ticagrelor
      2019-04-01 [Clinic] Continue DAPT.`);
    expect(mentions.map(({ concept, name }) => `${concept} ${name}`)).toEqual([
      'drug clopidogrel',
      'other-drug ticagrelor',
    ]);
  });

  test('a copied sentence points at the first, whatever its wrapping or its place in the file', () => {
    const { mentions, episodes } = analysed(`
      2019-09-01 [Progress] Stable. He came with two  days of melena and a low count.
      2019-01-01 [Progress] He came with two days of melena and a low count.`);
    expect(mentions.find(({ event }) => event === 0)?.repeatOf).toEqual({ event: 1, start: 0, end: 48 });
    expect(episodes).toHaveLength(1);
  });

  test('bleeds at two sites are two episodes, and the notes of one stay are one', () => {
    const { episodes } = analysed(`
      2019-03-04 [ED note] Melena x2 days.
      2019-03-05 [Progress] GI bleed, for EGD.
      2019-03-05 dx K92.2
      2019-03-06 [Nursing] Nosebleed this morning.`);
    expect(episodes.map(({ site, onset, sources }) => [site, isoDate(onset), sources.length])).toEqual([
      ['gastrointestinal', '2019-03-02', 3],
      ['nose', '2019-03-06', 1],
    ]);
  });
});

test.each([
  ['On Plavix with worsening headache.', false],
  ['Will be switched from Plavix to aspirin.', false],
  ['Plavix did not contribute.', false],
  ['Plavix and aspirin likely contributed.', true],
  ['It was made worse by his aspirin and Plavix.', true],
])('after an injury, "%s" makes a case: %s', (text, isCase) => {
  const script = `2019-01-01 drug Plavix\n2019-03-04 [ED note] Fell off a ladder. Subdural hematoma. ${text}`;
  expect(analysed(script).summary.rules.exposure).toBe(isCase);
});

describe('the finding', () => {
  const ordered = '2019-01-03..2019-06-01 drug clopidogrel\n';
  test.each([
    ['2019-03-04 [ED note] GI bleed.', 'GI bleed on 4 March 2019, day 61 of clopidogrel; no other cause stated'],
    [
      '2019-03-04 [ED note] Melena due to a gastric ulcer.',
      'Melena on 4 March 2019, day 61 of clopidogrel; stated cause: ulcer',
    ],
    [
      '2019-03-04 dx S06.5X0A',
      'Traumatic intracranial bleed on 4 March 2019, day 61 of clopidogrel; put down to trauma, which rules it out',
    ],
    ['2019-01-01 dx K92.2', 'GI bleed on 1 January 2019, 2 days before clopidogrel was started'],
    [
      '2019-06-21 dx K92.2',
      'GI bleed on 21 June 2019, 20 days after the course of clopidogrel ended, outside the wash-out',
    ],
    [
      '2019-03-04 dx K92.2\n2019-03-04 [Clinic] Denies melena.',
      'GI bleed coded on 4 March 2019, but the notes of that time deny it',
    ],
    ['undated dx K92.2', 'No dated episode of bleeding found'],
  ])('%s', (script, finding) => expect(findingOf(ordered + script)).toBe(finding));

  test('links the episode to its words and the day count to the order', () => {
    const { finding } = analysed(`${ordered}2019-03-04 [ED note] New GI bleed.`);
    expect(finding.flatMap(({ source }) => source ?? [])).toEqual([{ event: 1, start: 4, end: 12 }, { event: 0 }]);
  });
});

describe("a study's own settings", () => {
  const isCase = async (changes: object, script: string) =>
    createAnalyser(await loadDefinition({ extends: 'clopidogrel-bleeding', ...changes }, '.'))(chart(script)).summary
      .rules.exposure;

  test('a longer wash-out', async () => {
    expect(await isCase({ washoutDays: 30 }, '2019-01-01..2019-06-01 drug Plavix\n2019-06-21 dx K92.2')).toBe(true);
  });

  test('a lesion that counts against a case', async () => {
    const script = '2019-01-01 drug Plavix\n2019-03-04 [ED note] Melena due to a gastric ulcer.';
    expect(await isCase({ otherCauses: [{ name: 'ulcer', excludes: true }] }, script)).toBe(false);
  });
});

describe("a reviewer's marks", () => {
  const script = '2019-01-01 [Clinic] Takes Plavix.\n2019-03-04 [Clinic] Melena on Plavix. Then the runs.';
  const melena = { note: 'n1', start: 0, end: 6, quote: 'Melena', concept: 'event' } as const;

  test('rejecting or correcting a mention takes its episode and evidence away', () => {
    expect(analysed(script).summary.rules).toMatchObject({ exposure: true, explicit: true });
    for (const mark of [{ action: 'reject' }, { action: 'correct', reading: 'negated' }] as const) {
      expect(analysed(script, [{ ...melena, ...mark }]).summary.rules).toMatchObject({
        exposure: false,
        explicit: false,
      });
    }
  });

  test('an added mention makes an episode', () => {
    const added = { action: 'add', note: 'n1', start: 23, end: 31, quote: 'the runs', concept: 'event' } as const;
    expect(analysed(script, [{ ...melena, action: 'reject' }, added]).episodes[0]).toMatchObject({
      qualifies: true,
      sources: [{ start: 23 }],
    });
  });

  test("a reviewer's reading outweighs the words that date a mention", () => {
    const mark = { ...melena, action: 'correct', reading: 'historical' } as const;
    expect(analysed('2019-01-01 drug Plavix\n2019-03-04 [Clinic] Melena x2 days.', [mark]).episodes).toEqual([]);
  });

  test('a corrected status changes the periods', () => {
    const mark = { action: 'correct', note: 'n0', start: 6, end: 12, quote: 'Plavix', reading: 'stopped' } as const;
    expect(analysed(script, [mark]).periods[0]).toMatchObject({ to: dayOf('2019-01-01'), end: 'stopped' });
  });

  test('a mark whose words have changed is ignored', () => {
    expect(analysed(script, [{ ...melena, action: 'reject', quote: 'Fever.' }]).summary.rules.exposure).toBe(true);
  });
});
