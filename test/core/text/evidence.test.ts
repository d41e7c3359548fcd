import { expect, test } from 'vitest';
import { read, readerFor } from './check';

function kinds(text: string, reader = read) {
  return reader(text)
    .evidence.map(({ kind, cause }) => (cause ? `${kind}: ${cause}` : kind))
    .join(', ');
}

function checkKinds(title: string, expected: string, texts: string[]) {
  test(title, () => {
    for (const text of texts) expect.soft(`${text} → ${kinds(text)}`).toBe(`${text} → ${expected}`);
  });
}

checkKinds('the event is put down to the drug', 'co-mention, causal', [
  'Epistaxis due to clopidogrel.',
  'Hematuria, probably secondary to his Plavix.',
  'Plavix-induced GI bleed.',
  'Possible clopidogrel-related bruising.',
  'The bruising is a side effect of Plavix.',
  'Clopidogrel caused the melena.',
  'Melena, with Plavix likely contributing.',
  'GI bleed in the setting of DAPT.',
  'I attribute the nosebleeds to his Plavix.',
  'Developed hematuria after starting clopidogrel.',
  'After a week of Plavix she developed epistaxis.',
  'Bruising from Plavix.',
  'The bruising resolved after stopping Plavix.',
  'Epistaxis d/t Plavix.',
  'History of GI bleed attributed to Plavix.',
  'Plavix is the likely cause of the bruising.',
]);

checkKinds('they only share a sentence', 'co-mention', [
  'Takes Plavix and has a bruise.',
  'Melena, not related to Plavix.',
  'Epistaxis is unlikely to be due to clopidogrel.',
  'I do not think the hematuria is caused by Plavix.',
  'Plavix did not cause the bleeding.',
  'Plavix can cause bleeding.',
  'Bleeding began after stopping Plavix.',
  'GI bleed last week; chest pain after Plavix.',
  'Her father had a GI bleed from Plavix.',
]);

checkKinds('no evidence', '', [
  'No bleeding on Plavix.',
  'Melena, not on Plavix.',
  'On Plavix. Melena today.',
  '1. Plavix 75 mg\n2. Epistaxis',
  'Anemia due to GI bleed.',
  'Bleeding from the left ear.',
  'Hematuria, not due to trauma.',
  'Melena secondary to upper GI bleed.',
  'No trauma, and bruising on both arms.',
]);

checkKinds('trauma', 'other-cause: trauma', [
  'Hematoma after a fall.',
  'Traumatic subdural hematoma.',
  'Bruising caused by a car accident.',
  'Fell on the ice and developed a large hematoma.',
  'She fell and has a bruise on the hip.',
  'Bleeding from a scalp laceration.',
]);

checkKinds('a procedure', 'other-cause: procedure', [
  'Post-polypectomy bleeding.',
  'Postoperative hemorrhage.',
  'Hematoma at the puncture site.',
  'Bleeding following dental extraction.',
  'Access site hematoma.',
]);

checkKinds('a lesion', 'other-cause: ulcer', ['Melena 2/2 duodenal ulcer.', 'Bleeding gastric ulcer.']);
checkKinds('something unlisted', 'other-cause', ['Epistaxis due to dry air.', 'Hematuria caused by warfarin.']);

checkKinds('another cause outweighs timing', 'co-mention, other-cause: trauma', [
  'Scalp hematoma after a fall while on Plavix.',
  'Bruising is from the fall, not Plavix.',
  'Hematoma due to trauma rather than clopidogrel.',
]);

checkKinds('two stated causes', 'co-mention, causal, other-cause: ulcer', [
  'GI bleed due to a gastric ulcer and Plavix.',
]);

test('evidence says when the drug is named only by its class', () => {
  expect(read('Epistaxis due to DAPT.').evidence.map((evidence) => evidence.byClass)).toEqual([true, true]);
});

test('the same links serve another drug and event', async () => {
  const reader = await readerFor('ace-inhibitor-cough');
  expect(kinds('Dry cough, likely from lisinopril.', reader)).toBe('co-mention, causal');
  expect(kinds('On lisinopril; cough is due to a recent change of pillows.', reader)).toBe('co-mention, other-cause');
});
