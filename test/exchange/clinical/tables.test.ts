import { describe, expect, test } from 'vitest';
import { imported, lines } from '../../support/importing';

test('reads plain tables, keeps ids and codes as strings, and tells the ICDs apart', async () => {
  const { charts } = await imported({
    'a.csv': lines(
      'Patient ID,Date,ICD code',
      ...['250.00', 'V5861', 'E9342'].map((code) => `007,2014-01-01,${code}`),
      '007,2019-01-01,K922',
      '007,2019-01-01,E871',
      '8,2019-01-01,V586',
    ),
    'b.tsv': lines('patient\torder_date\tstop_date\tmedication', '007\t2019-01-05\t2019-01-01\tPlavix'),
    'c.csv': lines('patient,date,test,result,units', '007,2019-01-06,NA,"131,5",mmol/L', '007,2019-01-07,INR,>10,NA'),
  });
  expect(charts['007']).toEqual([
    ...['250.00', 'V5861', 'E9342'].map((code) => ({ kind: 'diagnosis', date: '2014-01-01', system: 'icd9', code })),
    ...['K922', 'E871'].map((code) => ({ kind: 'diagnosis', date: '2019-01-01', system: 'icd10', code })),
    { kind: 'drug', date: '2019-01-05', name: 'Plavix' },
    { kind: 'measurement', date: '2019-01-06', name: 'NA', value: 131.5, unit: 'mmol/L' },
    { kind: 'measurement', date: '2019-01-07', name: 'INR', value: '>10' },
  ]);
  expect(charts['8']).toEqual([{ kind: 'diagnosis', date: '2019-01-01', code: 'V586' }]);
});

test('lists each row that it leaves out', async () => {
  const rows = ['1,2019-01-01,fine', ',2019-01-01,x', '1,soon,x', '1,2019-01-01,', '1,2019-01-01,a,b', 'Total,,5'];
  const { summary } = await imported({ 'notes.csv': lines('mrn,date,text', ...rows) });
  expect(summary).toMatchObject({ events: { note: 1 }, rejected: 5 });
  expect(summary.firstRejections.map(({ line }) => line).sort()).toEqual([3, 4, 5, 6, 7]);
});

test('refuses ids that a spreadsheet has rounded', async () => {
  await expect(imported({ 'notes.csv': lines('mrn,text', '1.23457E+18,x') })).rejects.toThrow(/line 2.*rounded/);
});

test('joins the rows of a CEDARS document in order', async () => {
  const rows = ['1,t2,D,10,Stopped.,2019-01-01', '1,t1,D,9,Melena.,2019-01-01'];
  const { charts } = await imported({
    'x.csv': lines('patient_id,text_id,doc_id,text_sequence,text,text_date', ...rows),
  });
  expect(charts['1']).toEqual([{ kind: 'note', id: 'D', date: '2019-01-01', text: 'Melena.\nStopped.' }]);
});

test("follows Epic Clarity's tables to their patients, dates and codes", async () => {
  const { charts } = await imported({
    'HNO_INFO.tsv': lines(
      'NOTE_ID\tPAT_ID\tIP_NOTE_TYPE_C_NAME\tCREATE_INSTANT_DTTM',
      '5\tZ1\tProgress\t3/14/2019 1:05:00 PM',
    ),
    'HNO_NOTE_TEXT.tsv': lines('NOTE_ID\tLINE\tNOTE_TEXT', '5\t2\t"tarry" stools', '5\t1\tHas '),
    'PAT_ENC.tsv': lines('PAT_ID\tPAT_ENC_CSN_ID\tCONTACT_DATE', 'Z1\t90\t3/14/2019'),
    'PAT_ENC_DX.tsv': lines('PAT_ENC_CSN_ID\tLINE\tDX_ID', '90\t1\t431'),
    'CLARITY_EDG.tsv': lines('DX_ID\tDX_NAME\tCURRENT_ICD10_LIST', '431\tMelena\tK92.1'),
    'ORDER_MED.tsv': lines(
      'PAT_ID\tORDERING_DATE\tDESCRIPTION\tSTART_DATE\tEND_DATE',
      'Z1\t1/20/2019\tCLOPIDOGREL 75 MG\t1/21/2019\t',
    ),
    'ORDER_RESULTS.tsv': lines(
      'PAT_ID\tRESULT_DATE\tCOMPONENT_ID_NAME\tORD_VALUE\tORD_NUM_VALUE',
      'Z1\t3/15/2019\tFOBT\tPositive\t9999999',
    ),
  });
  expect(charts.Z1).toEqual([
    { kind: 'drug', date: '2019-01-21', name: 'CLOPIDOGREL 75 MG' },
    {
      kind: 'diagnosis',
      date: '2019-03-14',
      system: 'icd10',
      code: 'K92.1',
      name: 'Melena',
      codes: [{ system: 'local', code: '431' }],
    },
    { kind: 'note', id: '5', date: '2019-03-14T13:05', type: 'Progress', text: 'Has "tarry" stools' },
    { kind: 'measurement', date: '2019-03-15', name: 'FOBT', value: 'Positive' },
  ]);
});

test("sorts i2b2's facts into kinds, and counts a fact's modifiers once", async () => {
  const { charts } = await imported({
    'observation_fact.csv': lines(
      'patient_num,concept_cd,start_date,modifier_cd,valtype_cd,tval_char,nval_num,units_cd,observation_blob',
      '1,ICD9:578.9,2009-01-01,@,@,,,,',
      '1,ICD9:578.9,2009-01-01,DiagObs:PRIMARY,@,,,,',
      '1,ICD9:45.13,2009-01-02,@,@,,,,',
      '1,H:77,2009-01-03,MED:DOSE,N,E,75,mg,',
      '1,LOINC:718-7,2009-01-04,@,N,E,8.1,g/dL,',
      '1,RPT:DIS,2009-01-05,@,B,,,,Melena.',
    ),
    'concept_dimension.csv': lines('concept_path,concept_cd,name_char', '\\i2b2\\Medications\\x\\,H:77,Plavix'),
  });
  expect(charts['1']).toMatchObject([
    { kind: 'diagnosis', system: 'icd9', code: '578.9' },
    { kind: 'procedure', code: '45.13' },
    { kind: 'drug', name: 'Plavix' },
    { kind: 'measurement', system: 'loinc', value: 8.1, unit: 'g/dL' },
    { kind: 'note', text: 'Melena.' },
  ]);
});

test("dates MIMIC's diagnoses by their stay, and reads the notes of III and IV", async () => {
  const { charts, summary } = await imported({
    'hosp/admissions.csv': lines(
      'subject_id,hadm_id,admittime,dischtime,diagnosis',
      '1,20,2150-01-01 10:00:00,2150-01-09 12:00:00,SEPSIS',
    ),
    'hosp/diagnoses_icd.csv': lines('subject_id,hadm_id,icd_code,icd_version', '1,20,5789,9'),
    'hosp/procedures_icd.csv': lines('subject_id,hadm_id,icd_code,icd_version', '1,20,4311,9'),
    'hosp/d_icd_diagnoses.csv': lines('icd_code,icd_version,long_title', '5789,9,GI hemorrhage', '4311,9,Not this'),
    'hosp/prescriptions.csv': lines(
      'subject_id,hadm_id,starttime,stoptime,drug,ndc',
      '1,20,2150-01-05,2150-01-06,Clopidogrel,0',
    ),
    'hosp/emar.csv': lines('subject_id,hadm_id,charttime,medication', '1,20,2150-01-05,Clopidogrel'),
    'note/discharge.csv': lines(
      'note_id,subject_id,hadm_id,note_type,note_seq,charttime,text',
      '1-DS-2,1,20,DS,2,2150-01-09 00:00:00,Home.',
    ),
    'note/discharge_detail.csv': lines('note_id,subject_id,field_name,field_value', '1-DS-2,1,author,___'),
    'NOTEEVENTS.csv': lines(
      'ROW_ID,SUBJECT_ID,HADM_ID,CHARTDATE,CHARTTIME,CATEGORY,ISERROR,TEXT',
      '3,1,20,2150-01-07,2150-01-07 08:00:00,Nursing,,Calm.',
      '4,1,20,2150-01-07,,Nursing,1,Wrong.',
    ),
  });
  expect(charts['1']).toEqual([
    {
      kind: 'diagnosis',
      date: '2150-01-01T10:00',
      endDate: '2150-01-09T12:00',
      system: 'icd9',
      code: '5789',
      name: 'GI hemorrhage',
    },
    { kind: 'procedure', date: '2150-01-01T10:00', system: 'icd9', code: '4311' },
    { kind: 'drug', date: '2150-01-05', endDate: '2150-01-06', name: 'Clopidogrel' },
    { kind: 'note', id: '3', date: '2150-01-07T08:00', type: 'Nursing', text: 'Calm.' },
    { kind: 'note', id: '1-DS-2', date: '2150-01-09', type: 'DS', text: 'Home.' },
  ]);
  expect(summary).toMatchObject({ rejected: 1, funnel: { flagged: 1 } });
});

describe('OMOP', () => {
  const files = {
    'person.csv': lines('person_id,year_of_birth', '-9223372036854775807,1950', '2,1960'),
    'condition_occurrence.csv': lines(
      'person_id,condition_concept_id,condition_start_date,condition_end_date,condition_source_value',
      '-9223372036854775807,192671,2019-03-04,2019-03-09,K922  ',
    ),
    'condition_era.csv': lines('person_id,condition_concept_id,condition_era_start_date', '2,192671,2019-03-04'),
    'drug_exposure.csv': lines('person_id,drug_concept_id,drug_exposure_start_date'),
    'drug_era.csv': lines(
      'person_id,drug_concept_id,drug_era_start_date,drug_era_end_date',
      '-9223372036854775807,1322184,2019-01-01,2019-06-01',
    ),
    'note.csv': lines('note_id,person_id,note_date,note_title,note_text', '1,2,2019-03-04,ED,Well.'),
  };

  test('without CONCEPT, and with an era table only for the table that is missing', async () => {
    const { charts, summary } = await imported(files);
    expect(charts['-9223372036854775807']).toEqual([
      { kind: 'drug', date: '2019-01-01', endDate: '2019-06-01', system: 'omop', code: '1322184' },
      {
        kind: 'diagnosis',
        date: '2019-03-04',
        system: 'icd10',
        code: 'K922',
        codes: [{ system: 'omop', code: '192671' }],
      },
    ]);
    expect(charts['2']).toEqual([{ kind: 'note', id: '1', date: '2019-03-04', type: 'ED', text: 'Well.' }]);
    expect(summary.funnel).toEqual({ patients: 2, exposed: 1, withEvent: 1, flagged: 1 });
  });

  test.each([0, 12_000])('with a CONCEPT that has %d other concepts', async (others) => {
    const filler = Array.from({ length: others }, (_, i) => `${i}\t${'x'.repeat(1000)}\tSNOMED\t${i}\n`).join('');
    const concept = lines(
      'concept_id\tconcept_name\tvocabulary_id\tconcept_code',
      '1322184\tclopidogrel\tRxNorm\t32968',
    );
    const { charts } = await imported({ ...files, 'CONCEPT.csv': concept + filler });
    expect(charts['-9223372036854775807'][0]).toMatchObject({ system: 'rxnorm', code: '32968', name: 'clopidogrel' });
  });
});

test('reads Synthea, and takes no allergy for an order', async () => {
  const { charts } = await imported({
    'patients.csv': lines('Id,BIRTHDATE', 'a,1950-01-01', 'b,1950-01-01'),
    'allergies.csv': lines('START,PATIENT,CODE,DESCRIPTION', '2019-01-01,a,32968,Clopidogrel'),
    'conditions.csv': lines('START,STOP,PATIENT,CODE,DESCRIPTION', '2019-01-01,2019-02-01,a,74474003,Bleed'),
    'medications.csv': lines(
      'START,STOP,PATIENT,CODE,DESCRIPTION,DISPENSES',
      '2019-01-02T23:00:00Z,,a,243670,Aspirin,1',
    ),
  });
  expect(charts).toEqual({
    a: [
      { kind: 'diagnosis', date: '2019-01-01', system: 'snomed', code: '74474003', name: 'Bleed' },
      { kind: 'drug', date: '2019-01-02T23:00', system: 'rxnorm', code: '243670', name: 'Aspirin' },
    ],
    b: [],
  });
});

test('reads each diagnosis of a claim, and goes by the id that all tables have', async () => {
  const { charts } = await imported({
    'claims.csv': lines('pat_id,mrn,admit_date,discharge_date,dx1,dx2,dx3', 'Z1,7,2019-01-01,2019-01-03,I10,K92.2,'),
    'notes.csv': lines('mrn,text', '7,Seen.'),
  });
  expect(charts['7']).toMatchObject([{ code: 'I10', endDate: '2019-01-03' }, { code: 'K92.2' }, { text: 'Seen.' }]);
});

test('reads folders of text notes', async () => {
  const { charts } = await imported({
    'README.txt': 'About these notes',
    'notes/007/2019-03-04 ED note.txt': 'Melena, dark, twice.',
    'notes/007/letter.rtf': '{\\rtf1 Date: 5 March 2019\\par Better.}',
    'P_8_20190306_visit.html': '<p>Well</p>',
  });
  expect(charts).toMatchObject({
    '007': [
      { date: '2019-03-04', type: 'ED note' },
      { date: '2019-03-05', text: 'Date: 5 March 2019\nBetter.' },
    ],
    P_8: [{ date: '2019-03-06', type: 'visit', text: 'Well' }],
  });
  expect(Object.keys(charts)).toHaveLength(2);
});

describe('dates', () => {
  const notes = (...dates: string[]) => ({
    'notes.csv': lines('mrn,date,text', ...dates.map((date) => `1,${date},x`)),
  });
  const datesOf = async (...args: Parameters<typeof imported>) =>
    (await imported(...args)).charts['1'].map(({ date }) => date);
  const year = new Date().getFullYear();

  test('the last row of a long column settles the first', async () => {
    const files = { 'notes.csv': lines('mrn,date,text', `1,03/04/2019,${'x'.repeat(3e6)}`, '1,25/04/2019,y') };
    expect(await datesOf(files)).toEqual(['2019-04-03', '2019-04-25']);
  });

  test.each([[['03/04/2019']], [['03/04/2019', '25/04/2019', '04/25/2019']]])(
    '%j needs --date-order',
    async (dates) => {
      await expect(imported(notes(...dates))).rejects.toThrow('--date-order');
      expect(await datesOf(notes(...dates), { mappings: [{ order: 'month-first' }] })).toContain('2019-03-04');
    },
  );

  test('a recent two-digit year is read, and any other needs --century', async () => {
    const [recent, old] = [year - 3, year - 55].map((each) => `3/25/${String(each).slice(2)}`);
    expect(await datesOf(notes(recent))).toEqual([`${year - 3}-03-25`]);
    await expect(imported(notes(old))).rejects.toThrow('--century');
    await expect(imported(notes(recent, '2146-01-01'))).rejects.toThrow('--century');
    expect(await datesOf(notes('3/25/64'), { mappings: [{ century: 2100 }] })).toEqual(['2164-03-25']);
    const split = await imported(notes('3/25/02', '2202-03-26'), { mappings: [{ century: 2100 }] });
    expect(split.summary.remarks).toEqual({ centuryGap: 1 });
  });

  test("a spreadsheet's day numbers are read", async () => {
    expect(await datesOf(notes('43528.5'))).toEqual(['2019-03-04T12:00']);
  });
});

test('names the option for columns that it cannot tell, and remembers the answer', async () => {
  const table = (text: string) => lines('Who,Written,Words', `7,2019-01-01,${text}`);
  await expect(imported({ 'x1.csv': table('a') })).rejects.toThrow('--map kind=KIND');
  await expect(imported({ 'x1.csv': table('a') }, { map: ['kind=note'] })).rejects.toThrow('--map patient=COLUMN');
  const { study } = await imported({ 'x1.csv': table('a') }, { map: ['patient=who', 'text=Words'] });
  const { charts } = await imported({ 'x2.csv': table('b') }, { study });
  expect(charts['7']).toMatchObject([{ date: '2019-01-01', text: 'a' }, { text: 'b' }]);
});

test('goes by what a table holds where its name would mislead', async () => {
  const { charts, summary } = await imported({
    'family_history_notes.csv': lines('mrn,date,text', '1,2019-01-01,Seen.'),
    'visits.csv': lines('mrn,visit_id,visit_date,diagnosis', '1,9,2019-01-02,K92.2'),
    'patients.csv': lines('mrn,start,drug_concept_id,drug_name', '1,2019-01-03,1322184,Plavix'),
    'diagnosis_codes.csv': lines('code,description', 'K92.2,Bleed'),
  });
  expect(charts['1']).toMatchObject([{ text: 'Seen.' }, { code: 'K92.2' }, { code: '1322184', name: 'Plavix' }]);
  expect(summary.skipped).toMatchObject([{ what: 'diagnosis_codes.csv' }]);
});
