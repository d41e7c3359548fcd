import { expect, test } from 'vitest';
import { check, read } from './check';

check('taking', [
  'Meds: «ASA|taking», «Plavix|taking», metformin.',
  'No «bleeding|negated» on «Plavix|taking».',
  'Denies «melena|negated» while taking «clopidogrel|taking».',
  'No chest pain, «Plavix|taking» 75 mg daily.',
  'History of stroke on «clopidogrel|taking».',
  'Stopped smoking and remains on «Plavix|taking».',
  'Continue «Plavix|taking» if tolerated.',
  'Continue «clopidogrel|taking» until June, then stop.',
  'On «Plavix|taking» since 2015.',
  '«Plavix|taking» once daily.',
  'Tolerating «Plavix|taking» without «bleeding|negated».',
]);

check('a stop that is forbidden, denied or only thought of', [
  'Never discontinue «Plavix|taking» without asking us.',
  "Don't hold «clopidogrel|taking» for the procedure.",
  '«Plavix|taking» should not be stopped.',
  '«Plavix|taking» was not held.',
  '«DAPT|taking» must not be interrupted.',
  'No need to stop «Plavix|taking».',
  'He has not missed any «Plavix|taking».',
  'Advised against stopping «clopidogrel|taking».',
  'Consider holding «Plavix|taking».',
  'Stop «Plavix|taking» if «bleeding|hypothetical» occurs.',
  'If Hgb falls, hold «clopidogrel|taking».',
  'May stop «Plavix|taking» in 6 months.',
  'She asks whether she can stop «Plavix|taking».',
  'Do not hold or stop «Plavix|taking».',
  'Stopping «Plavix|taking» is not advised.',
  'Stop «Plavix|taking» and call us if you feel faint.',
  'Unable to come off «Plavix|taking».',
]);

check('started', [
  'Start «clopidogrel|started» 75 mg once daily.',
  'Loaded with 600 mg of «Plavix|started».',
  '«Plavix|started» was resumed yesterday.',
  '«Aspirin|started» and «clopidogrel|started» were started.',
  'He is back on «Plavix|started».',
  '«Plavix|started» was held for five days and then restarted.',
  'Restart «Plavix|started» today.',
]);

check('held', [
  'Hold «aspirin|held» and «Plavix|held».',
  'Holding home «clopidogrel|held».',
  '«Plavix|held» is on hold.',
  '«Plavix|held» 75 mg daily (held)',
  '«Aspirin|held» and «Plavix|held» were both withheld.',
  '«ASA|held»/«Plavix|held» held on admission.',
  'Continue to hold «Plavix|held».',
  'Continue «aspirin|taking», hold «Plavix|held».',
  'Hold «warfarin|held», continue «Plavix|taking».',
  '«Aspirin|taking» continued and «Plavix|held» held.',
  '«Warfarin|held» held, «Plavix|taking» 75 mg daily.',
  'Hold «Plavix|held», resume when Hgb is stable.',
  'Stop «Plavix|held» 5 days before surgery.',
  '«Clopidogrel|held» was temporarily discontinued.',
  '«Plavix|held» was held and is to be resumed next week.',
  'Hold metformin and give «Plavix|taking».',
]);

check('stopped', [
  "«Plavix|stopped» d/c'd.",
  'D/C «clopidogrel|stopped».',
  'She stopped taking «Plavix|stopped» last month.',
  'No longer on «Plavix|stopped».',
  'Off «clopidogrel|stopped» since May.',
  'Completed 12 months of «DAPT|stopped».',
  'Previously on «Plavix|stopped».',
  'Was on «Plavix|stopped» until March.',
  'He ran out of «Plavix|stopped» two weeks ago.',
  '«Plavix|stopped», which was discontinued in May.',
  'Do not resume «Plavix|stopped».',
  'He took «Plavix|stopped» but stopped it himself.',
  'Discharged on «Plavix|taking».',
  'D/C home on «Plavix|taking».',
]);

check('switches', [
  'Changed from «ticagrelor|stopped» to «clopidogrel|started».',
  'Switch «Plavix|stopped» to «Brilinta|started».',
  '«Clopidogrel|stopped» was switched to «prasugrel|started».',
  '«Plavix|stopped» was replaced by «aspirin|started».',
  'Transitioned to «Plavix|started» from «Effient|stopped».',
  'Will use «aspirin|taking» instead of «Plavix|not-taking».',
  '«Plavix|stopped» -> «ticagrelor|started»',
]);

check('not taking', [
  'Not on «Plavix|not-taking».',
  'She is not currently taking «aspirin|not-taking» or «clopidogrel|not-taking».',
  'Denies «aspirin|not-taking», NSAID or «Plavix|not-taking» use.',
  'No «blood thinners|not-taking».',
  'Allergic to «clopidogrel|not-taking».',
  '«Plavix|not-taking» allergy.',
  'Has not taken his «Plavix|not-taking» since May.',
  'He was not given «aspirin|not-taking» or «Plavix|not-taking».',
  'Never started «Plavix|not-taking».',
  'She never filled the prescription for «clopidogrel|not-taking».',
  'Has not yet picked up a script for «Plavix|not-taking».',
  'Declined «clopidogrel|not-taking».',
  'Avoid «Plavix|not-taking».',
  '«Plavix|not-taking» is contraindicated.',
  '«Plavix|not-taking»: no',
  'His wife takes «Plavix|not-taking».',
  'His wife says he takes «Plavix|taking».',
  'Allergic to «aspirin|not-taking», so takes «Plavix|taking».',
  'Would not give «clopidogrel|not-taking».',
  'Prescribed «Plavix|not-taking» but never filled it.',
]);

check('planned', [
  'May need «Plavix|planned».',
  'Would consider adding «clopidogrel|planned».',
  'Plan to start «Plavix|planned» after surgery.',
  'Start «Plavix|planned» if the scan is clear.',
  'If stented, he will need «clopidogrel|planned».',
  'Resume «Plavix|planned» in one week.',
  'Restart «clopidogrel|planned» when GI agrees.',
  '«Plavix|planned» is being considered.',
  'Discussed starting «Plavix|planned».',
]);

check('misspellings and brands', [
  '«Clopidagrel|taking», «clopidogril|taking», «clopidogrell|taking», «Plavex|taking», «PLAVIX|taking»75.',
]);

test('a class term is flagged, and another antithrombotic is not the drug', () => {
  const found = read('DAPT, a P2Y12 inhibitor, Plavix, Eliquis').mentions;
  expect(found.map(({ concept, name, byClass }) => [concept, name, byClass ?? false])).toEqual([
    ['drug', 'clopidogrel', true],
    ['drug', 'clopidogrel', true],
    ['drug', 'clopidogrel', false],
    ['other-drug', 'apixaban', false],
  ]);
});

test.each([
  [
    'Plavix 75 mg tablet, take 1 tablet by mouth once daily for 12 months',
    {
      strength: '75 mg',
      form: 'tablet',
      dose: '1 tablet',
      route: 'by mouth',
      frequency: 'once daily',
      duration: 'for 12 months',
    },
  ],
  ['clopidogrel 75mg p.o. q.d., metoprolol 25 mg b.i.d.', { strength: '75mg', route: 'p.o.', frequency: 'q.d.' }],
  ['Gave 5,000 units of IV heparin.', { strength: '5,000 units', route: 'IV' }],
  ['Lasix 20 mg daily, Plavix, Zocor 40 mg nightly', {}],
  ['Lasix 20 mg daily and Plavix', {}],
  ['Plavix and metoprolol 25 mg daily', {}],
  ['Plavix 75 daily', { strength: '75', frequency: 'daily' }],
  ['Plavix (clopidogrel) 75 mg', { strength: '75 mg' }],
  [
    'enoxaparin 1.5 mg/kg subq q12h x 5 days',
    { strength: '1.5 mg/kg', route: 'subq', frequency: 'q12h', duration: 'x 5 days' },
  ],
])('the signature in "%s"', (text, parts) => {
  const none = { strength: null, dose: null, route: null, frequency: null, form: null, duration: null };
  expect(read(text).mentions.at(-1)?.signature).toEqual({ ...none, ...parts });
});
