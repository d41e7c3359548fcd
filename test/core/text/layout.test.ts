import { expect, test } from 'vitest';
import { check, read } from './check';

check('a scope stays inside its line or list item', [
  'No cough\n«Epistaxis» twice',
  'no cough\n«epistaxis» twice',
  'No cough\r\n\t\r\n«hematuria» again',
  'No cough\r«Epistaxis» twice',
  '- no cough\n- «epistaxis»',
  '* Denies pain\n* «Melena»',
  '• no fever • «hematuria»',
  '1) No rash\n2) «Bruising»',
  '1. No rash 2. «Bruising»',
  '3.Denies «melena|negated».4.«Hematuria».',
  'No pain.«Hematuria» noted.',
  'No pain.,«Hematuria» noted.',
  'a) no fever\nb) «hemoptysis»',
  'Patient has been feeling well and denies any chest pain or dyspnea\n«Hematuria» noted by nursing',
  '😀 no fever 🩸\n🩸 «melena»',
]);

check('a scope follows a wrapped line and passes abbreviations', [
  'On careful questioning he denies headache, dizziness, chest pain,\n«melena|negated» and «hematuria|negated».',
  'There is no evidence of\n«bleeding|negated».',
  'There is no evidence of\r\nactive «bleeding|negated».',
  'The patient was seen at the bedside this morning and reports no new\n«bruising|negated».',
  'THE PATIENT WAS SEEN AT THE BEDSIDE AND DENIES ANY CHEST PAIN NAUSEA\nVOMITING OR «MELENA|negated».',
  'She denies any history of\n«GI bleed|negated,historical».',
  'No fever or\n«BRBPR|negated».',
  'Denies fever, chills\nor «hemoptysis|negated».',
  'He was seen in the clinic last week for follow-up of his «upper GI\nbleed».',
  'No abd. pain or «melena|negated».',
  'No Hgb under 7.5 or «melena|negated».',
  'Denies symptoms, e.g. «melena|negated».',
  'No report from Dr. Lee of «hematuria|negated».',
  'No E. coli or «hematuria|negated».',
  'Takes nothing p.r.n. She has «melena».',
]);

check('sections', [
  'PMH:\nHypertension\n«GI bleed|historical»\n\nHPI:\n«Melena»',
  'PAST MEDICAL HISTORY\n1. «Epistaxis|historical»\n2. Gout\nASSESSMENT\n1. «Epistaxis»',
  '## Family History\n\n«SAH|other-person»\n\n## Plan\n\n«Hematuria» work-up',
  'PMH: gout, «GI bleed|historical»\nHas «melena».',
  'PMH: gout. «GI bleed|historical». MEDS: «Plavix|taking». EXAM: «bruising».',
  'FAMILY HISTORY: none ASSESSMENT: «GI bleed»',
  'Family Hx:\nFather: «ICH|other-person»\nSocial Hx:\nRetired\nImpression:\n«ICH»',
  'Past medical history:\nGI: «melena|historical»\nGU: «hematuria|historical»',
  'family history:\nplan:\n«epistaxis», pack nose',
  'Family history:\nnoncontributory\n\n«Hematuria» is improving.',
  'PMH:\n- gout\n- «GI bleed|historical»\nHe has «melena».',
  'Family history: negative\nSkin: «bruising»',
  'Family history:\nNone\nWound check: «bleeding» at the edge',
  'PMH: gout. Presents with «melena».',
  'Allergies:\n- penicillin\n- «clopidogrel|not-taking»\nMedications:\n- «aspirin|taking»',
  'Allergies: NKDA. «Plavix|taking» 75 mg daily.',
  'ALLERGIES:,1. Sulfa.,2. «Aspirin|not-taking».,HOME MEDICATIONS,1. «Plavix|taking».',
  'Discontinued medications:\n1. «Plavix|stopped»\n2. «Warfarin|stopped»',
  'STOP taking these medications:\n«clopidogrel|stopped» 75 mg\n\nCONTINUE these:\n«aspirin|taking»',
  'Denies:\n- «melena|negated»\n- «hematuria|negated»',
  'Return precautions: fever, «bleeding|hypothetical».',
]);

test('a sentence is reported without the blanks around it, at offsets into the untouched text', () => {
  const text = '🩺 Seen.\r\n  Took Plavix 75 mg p.o. daily and had\r\nmelena.  Well now.';
  const [{ sentence }, melena] = read(text).mentions;
  expect(text.slice(sentence.start, sentence.end)).toBe('Took Plavix 75 mg p.o. daily and had\r\nmelena.');
  expect(text.slice(melena.start, melena.end)).toBe('melena');
});
