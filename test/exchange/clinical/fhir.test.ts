import { expect, test } from 'vitest';
import { imported, lines } from '../../support/importing';

const ndjson = (...resources: object[]) => lines(...resources.map((resource) => JSON.stringify(resource)));
const base64 = (text: string, encoding?: BufferEncoding) => Buffer.from(text, encoding).toString('base64');
const subject = { reference: 'Patient/p' };
const patient = { resourceType: 'Patient', id: 'p', identifier: [{ system: 'urn:mrn', value: '007' }] };
const code = { coding: [{ system: 'http://hl7.org/fhir/sid/icd-10-cm', code: 'K92.2' }] };
const condition = (fields: object) => ({ resourceType: 'Condition', subject, code, ...fields });
const document = (id: string, ...attachments: object[]) => ({
  resourceType: 'DocumentReference',
  id,
  subject,
  content: attachments.map((attachment) => ({ attachment })),
});

test('follows every style of reference', async () => {
  const references = [
    subject,
    { reference: 'https://example.org/fhir/Patient/p/_history/3' },
    { reference: 'urn:uuid:1234' },
    { reference: 'Patient?identifier=urn%3Amrn%7C007' },
    { identifier: { system: 'urn:mrn', value: '007' } },
  ];
  const entry = [{ fullUrl: 'urn:uuid:1234', resource: patient }, { resource: { resourceType: 'OperationOutcome' } }];
  const files = {
    'a.ndjson': ndjson(
      ...references.map((each) => condition({ subject: each })),
      condition({ subject: { reference: 'Group/g' } }),
    ),
    'z.json': { resourceType: 'Bundle', entry },
  };
  const { charts, summary } = await imported(files);
  expect([Object.keys(charts), charts.p.length, summary.rejected]).toEqual([['p'], 5, 1]);
  expect(Object.keys((await imported(files, { patientIdentifier: 'urn:mrn' })).charts)).toEqual(['007']);
});

test('dates a condition by its stay only when it has no date, and leaves out the withdrawn', async () => {
  const encounter = { reference: 'Encounter/e' };
  const { charts, summary } = await imported({
    'a.ndjson':
      ndjson(
        condition({ encounter, onsetDateTime: '2019' }),
        condition({ encounter, onsetDateTime: '2019-03-05T23:30:00-08:00', abatementDateTime: '2019-04-01' }),
        condition({ verificationStatus: { coding: [{ code: 'refuted' }] } }),
        { resourceType: 'Observation', subject, status: 'entered-in-error' },
        { resourceType: 'MedicationStatement', subject, status: 'not-taken' },
        { resourceType: 'Encounter', id: 'e', period: { start: '2019-03-01', end: '2019-03-09' } },
      ) + '{"resourceType":\n',
  });
  const diagnosis = { kind: 'diagnosis', system: 'icd10', code: 'K92.2' };
  expect(charts.p).toEqual([
    { ...diagnosis, date: '2019-03-01', endDate: '2019-03-09' },
    { ...diagnosis, date: '2019-03-05T23:30' },
  ]);
  expect(summary.firstRejections.map(({ line }) => line)).toEqual([3, 4, 5, 7]);
});

test('names the drug of each medication resource, and reads results', async () => {
  const rxnorm = {
    coding: [{ system: 'http://www.nlm.nih.gov/research/umls/rxnorm', code: '32968', display: 'clopidogrel' }],
  };
  const { charts } = await imported({
    'a.ndjson': ndjson(
      {
        resourceType: 'MedicationRequest',
        subject,
        authoredOn: '2019-01-01',
        dispenseRequest: { validityPeriod: { end: '2019-02-01' } },
        medicationCodeableConcept: rxnorm,
      },
      {
        resourceType: 'MedicationAdministration',
        subject,
        effectiveDateTime: '2019-01-02',
        medicationReference: { reference: '#m' },
        contained: [{ resourceType: 'Medication', id: 'm', code: { text: 'Plavix' } }],
      },
      {
        resourceType: 'MedicationDispense',
        subject,
        whenHandedOver: '2019-01-03',
        medicationReference: { reference: 'Medication/m' },
      },
      {
        resourceType: 'MedicationStatement',
        subject,
        effectivePeriod: { start: '2019-01-04', end: '2018-01-01' },
        medicationReference: { reference: 'Medication/gone', display: 'Iscover' },
      },
      {
        resourceType: 'Observation',
        subject,
        effectiveDateTime: '2019-01-05',
        code: { text: 'Hb' },
        valueQuantity: { value: 7, comparator: '<', unit: 'g/dL' },
      },
      { resourceType: 'Medication', id: 'm', ingredient: [{ itemCodeableConcept: rxnorm }] },
    ),
  });
  const coded = { kind: 'drug', system: 'rxnorm', code: '32968', name: 'clopidogrel' };
  expect(charts.p).toEqual([
    { ...coded, date: '2019-01-01', endDate: '2019-02-01' },
    { kind: 'drug', date: '2019-01-02', endDate: '2019-01-02', name: 'Plavix' },
    { ...coded, date: '2019-01-03' },
    { kind: 'drug', date: '2019-01-04', name: 'Iscover' },
    { kind: 'measurement', date: '2019-01-05', name: 'Hb', value: '<7', unit: 'g/dL' },
  ]);
});

test('reads notes as text, HTML or RTF, wherever they are, and shows the rest as missing', async () => {
  const rtf = String.raw`{\rtf1\ansi{\fonttbl{\f0 Arial;}}{\*\generator x;}M\'e9l\u233?na\par Hb\cell 8\cell\row}`;
  const plain = { contentType: 'text/plain; charset=iso-8859-1', data: base64('Méléna', 'latin1') };
  const { charts, summary } = await imported({
    'Binary.ndjson': ndjson({ resourceType: 'Binary', id: 'b', contentType: 'text/rtf', data: base64(rtf) }),
    'files/1.txt': 'From a file',
    'notes.ndjson': ndjson(
      { ...document('plain', plain), date: '2024-01-01T00:00:00Z', context: { period: { start: '2019-03-04' } } },
      {
        resourceType: 'DiagnosticReport',
        id: 'same',
        subject,
        effectiveDateTime: '2019-03-04',
        presentedForm: [plain],
      },
      { resourceType: 'DiagnosticReport', id: 'r', subject, conclusion: 'No bleed.' },
      document(
        'both',
        { contentType: 'text/rtf', data: base64(rtf) },
        { contentType: 'text/html', data: base64('<style>p{}</style><p>A &amp; B</p>') },
      ),
      document('binary', { contentType: 'text/html', url: 'Binary/gone' }, { url: 'https://example.org/Binary/b' }),
      document('file', { contentType: 'text/plain', url: 'files/1.txt' }),
      document('pdf', { contentType: 'application/pdf', data: base64('%PDF') }),
      document('outside', { contentType: 'text/plain', url: '../other.txt' }),
    ),
  });
  const texts = Object.fromEntries(
    charts.p.map((note) => (note.kind === 'note' ? [note.id, note.missing ? null : note.text] : [])),
  );
  expect(texts).toEqual({
    plain: 'Méléna',
    'DiagnosticReport/r': 'No bleed.',
    both: 'A & B',
    binary: 'Méléna\nHb\t8',
    file: 'From a file',
    pdf: null,
    outside: null,
  });
  expect(charts.p[0].date).toBe('2019-03-04');
  expect(summary).toMatchObject({ patients: 1, remarks: { missingAttachment: 2, echo: 1 } });
});
