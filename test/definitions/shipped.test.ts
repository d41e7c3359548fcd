import { describe, expect, test } from 'vitest';
import { createAnalyser } from '../../src/core/detect/analyse';
import { loadDefinition } from '../../src/study/definition';
import { chart } from '../core/detect/chart-script';

/** For each definition, charts that its cohort rule flags, and whether they are cases. Model-labelled. */
const CHARTS: Record<string, [string, boolean][]> = {
  'warfarin-bleeding': [
    ['2019-01-01 drug Jantoven 5 mg\n2019-05-01 [ED note] Melena x2 days on Coumadin.\n2019-05-01 dx K92.1', true],
    [
      '2019-01-01..2019-12-01 drug warfarin\n2019-05-01 [ED note] Nosebleed on anticoagulation.\n2019-05-01 dx 784.7',
      true,
    ],
    [
      '2019-01-01..2019-12-01 drug warfarin\n2019-02-01 [Clinic] Switch to Eliquis.\n2019-05-01 [ED note] Hematuria on anticoagulation.\n2019-05-01 dx R31.0',
      false,
    ],
    ['2019-01-01 drug Plavix\n2019-05-01 [ED note] Melena. Not on warfarin.\n2019-05-01 dx K92.1', false],
  ],
  'statin-myopathy': [
    [
      '2019-01-01 drug atorvastatin 80 mg\n2019-03-01 [Clinic] Muscle aches for 3 weeks. Hold Lipitor.\n2019-03-01 dx M79.10',
      true,
    ],
    [
      '2019-01-01..2019-12-01 drug simvastatin\n2019-03-01 [ED note] Rhabdomyolysis.\n2019-03-01 lab Creatine Kinase (CK)\n2019-03-01 dx 728.88',
      true,
    ],
    [
      '2019-01-01..2019-12-01 drug simvastatin\n2019-03-01 [ED note] Ran a marathon yesterday. Rhabdomyolysis.\n2019-03-01 dx M62.82',
      false,
    ],
    ['2019-01-01 drug Crestor\n2019-01-20 [Clinic] Myalgias for 6 months. Takes Crestor.\n2019-01-20 dx M79.10', false],
    ['2019-01-01 drug Crestor\n2019-03-01 [Clinic] Denies muscle pain. Continue statin.\n2019-03-01 dx M79.10', false],
  ],
  'ace-inhibitor-cough': [
    [
      '2019-01-01 drug lisinopril 10 mg\n2019-03-01 [Clinic] Dry cough for a month. Stop lisinopril, start losartan.\n2019-03-01 dx R05',
      true,
    ],
    ['2019-01-01..2019-12-01 drug ramipril\n2019-03-01 [Clinic] Cough due to pneumonia.\n2019-03-01 dx 786.2', false],
    [
      '2019-01-01..2019-12-01 drug ramipril\n2019-03-01 [Clinic] Fever and cough. X-ray shows pneumonia.\n2019-03-01 dx R05.9',
      false,
    ],
    [
      '2019-01-01..2019-12-01 drug enalapril\n2019-02-01 drug losartan\n2019-08-01 [Clinic] New cough.\n2019-08-01 dx R05',
      false,
    ],
  ],
};

describe.each(Object.keys(CHARTS))('%s', async (id) => {
  const definition = await loadDefinition(id, '.');
  const analyse = createAnalyser(definition);

  test.each(CHARTS[id])('%j', (script, isCase) => {
    const { summary, records } = analyse(chart(script));
    expect(summary).toMatchObject({ flagged: true, rules: { exposure: isCase } });
    expect(records.some(({ concept }) => concept === 'measurement')).toBe(script.includes(' lab '));
  });

  test('its guideline states its wash-out', () =>
    expect(definition.guideline).toContain(`within ${definition.washoutDays} days`));
});

test('every site that a code or a cause names is one that the terms have', async () => {
  const { event, otherCauses } = await loadDefinition('clopidogrel-bleeding', '.');
  const named = [...event.codes, ...event.lookAlikes].flatMap(({ site }) => site ?? []);
  const explained = otherCauses.flatMap(({ settings }) => settings.flatMap(({ sites }) => sites));
  expect(event.concepts.map(({ site }) => site)).toEqual(expect.arrayContaining([...named, ...explained]));
});
