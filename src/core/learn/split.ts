import { hashUnit } from '../random';

const TEST_SHARE = 1 / 3;

/** Depends on the seed and the patient alone, so that nobody changes sides as charts and labels are added. */
export function isTestPatient(seed: number, patient: string): boolean {
  return hashUnit(seed, 'test-set', patient) < TEST_SHARE;
}
