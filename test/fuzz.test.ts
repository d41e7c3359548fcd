import fc from 'fast-check';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createAnalyser } from '../src/core/detect/analyse';
import { chartDocument } from '../src/core/review/document';
import { evidenceItems } from '../src/core/review/evidence-items';
import { chartPlot } from '../src/core/review/plot';
import { createReader } from '../src/core/text/reader';
import { parseTimeline } from '../src/core/timeline/parse';
import { parseBrat } from '../src/exchange/labels/brat';
import { parseLabelStudio } from '../src/exchange/labels/label-studio';
import { readVerdictTable } from '../src/exchange/labels/verdict-table';
import { readSvmlight } from '../src/exchange/svmlight';
import { parseRequest } from '../src/study/annotate/request';
import { loadDefinition } from '../src/study/definition';
import { importData } from '../src/study/import/import-data';
import { parseSettings } from '../src/study/settings';
import { bleedingChart, note } from './support/charts';
import { scratch } from './support/scratch';

/** `FUZZ_RUNS=2000 npx vitest run test/fuzz` looks harder. */
const RUNS = Number(process.env.FUZZ_RUNS ?? 25);
const SCRAPS = [
  '',
  '"',
  ',',
  '\t',
  '\n',
  '\r',
  '\0',
  '🩸',
  '\ud83d',
  '-',
  '99999999999',
  '1e999',
  ':',
  ';',
  '/',
  '\\',
  '__proto__',
  ' 31/2/99 ',
  ' 99999 days ago ',
];
const VALUES = [null, '', 0, -1, 1e21, true, [], {}, [null], [[]], 'constructor', '0000-00-00', '9999-12-31'];

/** The sample with a few stretches swapped for scraps and, if it is JSON, also with one value of another type. */
function damaged(sample: string | object) {
  const text = typeof sample === 'string' ? sample : JSON.stringify(sample);
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom(...SCRAPS));
  const edited = fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((all, [at, length, scrap]) => all.slice(0, at) + scrap + all.slice(at + length), text),
    );
  if (typeof sample === 'string') return edited;
  let values = 0;
  JSON.stringify(sample, (_, value) => (values++, value));
  const retyped = fc
    .tuple(fc.nat(values - 1), fc.constantFrom<unknown>(...VALUES))
    .map(([nth, other]) => JSON.stringify(sample, (_, value) => (nth-- === 0 ? other : value)));
  return fc.oneof(edited, retyped);
}

const definition = await loadDefinition(undefined, '.');
const [analyse, read] = [createAnalyser(definition), createReader(definition)];
const subject = { reference: 'Patient/1' };
const coding = [{ system: 'http://hl7.org/fhir/sid/icd-10-cm', code: 'K92.2' }];
const attachment = (contentType: string, text: string) => ({ attachment: { contentType, data: btoa(text) } });
const region = { from_name: 'label', type: 'labels', value: { start: 0, end: 6, text: 'Melena', labels: ['Event'] } };

async function imported(path: string) {
  rmSync(`${path}.study`, { recursive: true, force: true });
  await importData(`${path}.study`, { paths: [path] });
}

const PARSERS: Record<string, [string | object, (text: string, path: string) => unknown]> = {
  'chart.timeline.json': [
    bleedingChart('1', [
      note('2019-04-01', 'Melena 2 days ago, since 3/4, after a fall in 2009. Plavix held x 5 days.'),
    ]),
    (text) => {
      const timeline = parseTimeline(text, 'chart');
      const chart = { timeline, definition, analysis: analyse(timeline), marks: [] };
      chartDocument(chart, { mode: 'mentions', expanded: [], page: 0 }, true);
      chartPlot(chart, evidenceItems(chart));
    },
  ],
  'study.json': [{ format: 1, seed: 2, adeCodes: ['G44.4'], review: { order: 'likely' } }, parseSettings],
  'request.jsonl': [
    { id: '1', text: 'PMH: no melena, on Plavix 75 mg.', targets: [{ start: 8, end: 14, concept: 'event' }] },
    (line) => {
      const { text, targets } = parseRequest(line, 1);
      read(text, targets);
    },
  ],
  'studio.json': [
    [{ id: 1, data: { text: 'Melena.', encounter_id: '1' }, annotations: [{ completed_by: 1, result: [region] }] }],
    (text) => parseLabelStudio(text, 'studio'),
  ],
  'note.ann': [
    'T1\tEvent 0 6;7 12\tMelena today\nA1\tAssertion T1 Negated\n',
    (text) => parseBrat('Melena\ntoday', text, 'note'),
  ],
  'rows.svmlight': ['1 1:0.5 3:-2\n-1 2:1 # two\n', (_, path) => readSvmlight(path)],
  'labels.csv': ['patient,verdict,comment\n007,case,"a, b"\n8,non-case,\n', (_, path) => readVerdictTable(path)],
  'notes.csv': [
    'patient_id,note_date,text\n007,2019-03-04,"Melena,\ntoday"\n8,2019-03-05,Well\n',
    (_, path) => imported(path),
  ],
  'bundle.json': [
    {
      resourceType: 'Bundle',
      entry: [
        { resourceType: 'Condition', subject, code: { coding }, onsetDateTime: '2019-03-04' },
        {
          resourceType: 'MedicationRequest',
          subject,
          medicationReference: { reference: '#m' },
          contained: [{ resourceType: 'Medication', id: 'm', code: { text: 'Plavix' } }],
          authoredOn: '2019-01-02',
        },
        {
          resourceType: 'Observation',
          subject,
          code: { text: 'Hgb' },
          valueQuantity: { value: 8.1, unit: 'g/dL' },
          effectiveDateTime: '2019-03-04',
        },
        {
          resourceType: 'DocumentReference',
          id: 'n',
          subject,
          date: '2019-03-04',
          content: [attachment('text/rtf', '{\\rtf1 Melena}'), attachment('text/html', '<p>Melena')],
        },
      ].map((resource) => ({ resource })),
    },
    (_, path) => imported(path),
  ],
};

test.each(Object.keys(PARSERS))('a damaged %s is read, or refused in words', async (name) => {
  const [sample, parse] = PARSERS[name];
  const path = join(scratch(), name);
  const attempt = async (text: string) => {
    writeFileSync(path, text);
    await parse(text, path);
  };
  await attempt(typeof sample === 'string' ? sample : JSON.stringify(sample));
  await fc.assert(
    fc.asyncProperty(damaged(sample), (text) =>
      attempt(text).catch((error) => void expect(error.name, error.stack).toBe('UserError')),
    ),
    { numRuns: RUNS },
  );
});
