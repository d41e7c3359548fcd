import { expect, test } from 'vitest';
import { check, read } from './check';

check('an answer reaches back over the whole of its question', [
  'Any «bleeding|negated» since the last visit? No.',
  '«Epistaxis|negated»: none since Monday',
  '«Melena|negated» -ve, «hematuria» +ve',
  'ROS: (+) «bruising» (-) «melena|negated»',
  '«Bruising|negated»: No    «Bleeding gums»: Yes',
  '«Epistaxis» at home Allergies: none',
]);

check('a negation reaches into the clause that it governs', [
  'She denies that there was any «bleeding|negated».',
  'Nothing on CT to indicate «hemorrhage|negated».',
  'Neither CT nor MRI showed «hemorrhage|negated».',
]);

check('a negation of something else leaves the event standing', [
  'Review of systems is negative except for «epistaxis».',
  'The cause of the «hematuria» was not identified.',
  'He did not notice the «bruise» until today.',
  'H. pylori negative «bleeding» ulcer.',
  '1) no fever 2) «melena» 3) anemia',
]);

check('a time of life is history, and the reason for a visit is not', [
  '«Upper GI bleed|historical» in his 50s.',
  'Female in her 60s, «hematuria».',
  'She was hospitalized in 2014 for «melena|historical».',
  '2/52 history of «haematuria».',
  'History of AF, woke with «epistaxis».',
  'History of stent, here because of «rectal bleeding».',
]);

check('a relative who is only part of the scene does not own the event', [
  "At his niece's wedding his «nose bled».",
  'His wife became alarmed when he «coughed up blood».',
]);

check('advice is hypothetical, and a finding beside it is not', [
  'Some «spotting|hypothetical» is normal after the procedure.',
  '«Bruising» present and INR is normal after vitamin K.',
  'Monitor stool for «melena|hypothetical».',
  'At risk for falls, has a large «hematoma».',
]);

check('a drug that is refused, ruled out or left off an order is not being taken', [
  'He refuses to take «Plavix|not-taking».',
  'We decided not to use «heparin|not-taking».',
  'Do not take «Plavix|not-taking» until Monday.',
  'He has never been prescribed «Plavix|not-taking».',
  'Swapped «aspirin|stopped» for «clopidogrel|taking».',
  'Resume all home medications except for «Plavix|held».',
  'Holding «clopidogrel|held» given the anemia.',
]);

check('a stop that is advised against, or is of something else, leaves the drug taken', [
  'It is too early to stop «Plavix|taking».',
  'Cardiology does not want «Plavix|taking» stopped.',
  'Failed PCI, «Plavix|taking» 75 mg daily.',
]);

test.each([
  ['The hematuria was associated with clopidogrel.', true],
  ['Plavix was associated with hematuria.', true],
  ['Hematoma: a possible complication of clopidogrel.', true],
  ['After two doses of Plavix he had hematuria.', true],
  ['After three days of hematuria he stopped Plavix.', false],
  ['Plavix probably explains the bruising.', true],
  ['Plavix does not explain the bruising.', false],
  ['Doubt Plavix is the cause of the hematuria.', false],
])('"%s" blames the drug: %s', (text, causal) => {
  expect(read(text).evidence.some(({ kind }) => kind === 'causal')).toBe(causal);
});
