import { expect, test } from 'vitest';
import { check, read, readerFor } from './check';

check('the past', [
  'H/o «GI bleed|historical».',
  'Hx of ulcers, gout and «epistaxis|historical».',
  'Past medical history is notable for a «subdural hematoma|historical».',
  'Remote «GI bleed|historical».',
  'Prior «ICH|historical», no deficits.',
  'Had «hematuria|historical» in 2011.',
  '«GI bleed|historical» (2015).',
  'She had a «rectal bleed|historical» three years ago.',
  'Ten years ago he had «hemoptysis|historical».',
  'In 2004 she was admitted with «melena|historical».',
  'Frequent «nosebleeds|historical» in childhood.',
  'He has had «hematuria|historical» in the past.',
  's/p «GI bleed|historical».',
  'No history of «GI bleeding|negated,historical».',
]);

check('the present illness', [
  'A 2-week history of «hematuria».',
  'Two day h/o «epistaxis».',
  'He gives a one month history of easy «bruising».',
  'History of «melena» for three days.',
  'History of present illness: «hematemesis» at home.',
  'History of atrial fibrillation who presents with «melena».',
  'Hx CAD, p/w «BRBPR».',
  'PMH of diabetes, admitted for «GI bleed».',
  'H/o stroke, here for a «nosebleed».',
  'History of ulcer and new «melena».',
  'Previous stent, «hematuria» today.',
  '«Hematuria» began two days ago.',
  '72-year-old with «epistaxis».',
  '«Melena» for the past week.',
  'Two hours prior to arrival he «vomited blood».',
  'Prior «GI bleed|historical», now «hematuria».',
  '«Hematuria» in a man stented in 2015.',
  'CLINICAL HISTORY: «Hemoptysis».',
  's/p PCI with groin «hematoma».',
  'History of hypertension. «Epistaxis» this morning.',
]);

check('warnings, risks and consent', [
  'Return if «bleeding|hypothetical» recurs.',
  'Go to the ER for any «black stools|hypothetical» or «vomiting blood|hypothetical».',
  'Should «hematuria|hypothetical» develop, call urology.',
  'Watch for signs of «bleeding|hypothetical».',
  'Monitor closely for «GI bleeding|hypothetical».',
  'High «bleeding|hypothetical» risk.',
  '«Bleeding|hypothetical» precautions reviewed.',
  'She is at increased risk of «hemorrhage|hypothetical».',
  'We discussed the risks, which include but are not limited to pain; «bleeding|hypothetical»; and death.',
  'Counseled on «bruising|hypothetical» and «nosebleeds|hypothetical».',
  'PPI to prevent «GI bleed|hypothetical».',
  'This medicine can cause «bruising|hypothetical».',
  '«Bleeding|hypothetical» may occur.',
  'Seek care in case of «hemoptysis|hypothetical».',
  'Instructed to report «melena|hypothetical» promptly.',
  'Consent was obtained, covering infection and «bleeding|hypothetical».',
  '«Bleeding|hypothetical», infection and stroke were discussed as risks.',
  'Call us if you have:\n- «black stools|hypothetical»\n- «nosebleeds|hypothetical»\nShe has «bruising» today.',
  '«Epistaxis» today, return if it recurs.',
  'Returned to the ED for «melena».',
  'High fall risk, admitted with «hematuria».',
  'Will transfuse if needed given ongoing «melena».',
  'Wife called 911 for «hematemesis».',
]);

check('other people', [
  'Father died of a «brain hemorrhage|other-person».',
  'Her brother has frequent «nosebleeds|other-person».',
  '«GI bleed|other-person» in his mother.',
  'FHx: «subarachnoid hemorrhage|other-person».',
  'Family history of «hemorrhagic stroke|historical,other-person».',
  'Daughter noticed «blood in his stool».',
  'Per son, «melena» for a week.',
  'Brought in by her husband with «epistaxis».',
  'Mother states the child had a «nosebleed».',
  'Lives with his wife and has had «hematuria».',
  'Family history of colon cancer, presents with «rectal bleeding».',
  'Sister had a «GI bleed|other-person» but the patient has only «bruising».',
  'According to the daughter she «vomited blood».',
  'Wife is worried about his «bruising».',
  'Her son found her «bleeding» from the scalp.',
]);

check('routine blood loss', [
  'Estimated «blood loss|routine»: 150 mL.',
  '«Blood loss|routine» was minimal.',
  'Small «bleeders|routine» were cauterized.',
  '«Bleeding|routine» was controlled with electrocautery.',
  '«Bleeding|routine» points were tied off.',
  'DESCRIPTION OF PROCEDURE: The flap was raised. Some «oozing|routine» followed.',
  'DESCRIPTION OF PROCEDURE: The flap was raised. Brisk «bleeding» followed.',
  '«Epistaxis» was controlled with cautery.',
  'Acute «blood loss anemia».',
]);

check('look-alikes are left out', [
  'Thrombosed hemorrhoid. Hemoglobin and hematocrit stable. Hematology to see.',
  'Bleeding time 4 minutes. Known bleeding disorder.',
  'Blood pressure and blood sugar are fine. Blood cultures sent. Melanoma excised.',
  'HAS-BLED score 3. ASA class II.',
  'Immune thrombocytopenic purpura. Hemorrhagic cyst of the ovary.',
  'Clonidine, clozapine, Plaquenil and Paxil.',
]);

check('lay words, abbreviations and other spellings', [
  '«Melaena» and «haematemesis», then «haemoptysis».',
  'He «threw up blood» and his «stools were black».',
  '«Coughing up blood», «peeing blood» and a «bloody nose».',
  '«UGIB» with «coffee-ground emesis».',
  'Her «gums bleed» when she brushes.',
  '«GI hemorrage» and «hematachezia».',
  '«Nose-bleed» and «bright red blood per rectum».',
  '«G.I. bleed» today.',
  'She «coughed up a teaspoon of bright red blood» and her «nose began to bleed».',
]);

check(
  'the same cues serve another drug and event',
  [
    'Denies «myalgia|negated» on «atorvastatin|taking».',
    '«Simvastatin|stopped» was stopped because of «muscle pain».',
    'Call if «muscle pain|hypothetical» develops.',
  ],
  await readerFor('statin-myopathy'),
);

test('each context points at the cue that set it', () => {
  const text = 'Family history:\nAunt had no «melena». History of «epistaxis». «Hematuria»: no'.replaceAll(/[«»]/g, '');
  const cues = read(text).mentions.map((mention) =>
    mention.cues.map((cue) => [cue.effect, text.slice(cue.start, cue.end)]),
  );
  expect(cues).toEqual([
    [
      ['negated', 'no'],
      ['other-person', 'Aunt'],
    ],
    [
      ['historical', 'History of'],
      ['other-person', 'Family history'],
    ],
    [
      ['negated', ': no'],
      ['other-person', 'Family history'],
    ],
  ]);
});

test('an event has a site from its term or from the words beside it', () => {
  const sites = ['Melena.', 'Bleeding from the left nostril.', 'Hemorrhage in the right thalamus.', 'Some bleeding.'];
  expect(sites.map((text) => read(text).mentions[0].site)).toEqual([
    'gastrointestinal',
    'nose',
    'intracranial',
    undefined,
  ]);
});

test("the paper's two text sources are told apart", () => {
  const sources = read('GI bleed. Bled again. BRBPR.').mentions.map(({ keyword, namedConcept }) => [
    keyword,
    namedConcept,
  ]);
  expect(sources).toEqual([
    [true, true],
    [true, false],
    [false, true],
  ]);
});
