import type { Chance } from '../chance';
import { ATRIAL_FIBRILLATION, PROBLEMS } from './phrases/problems';
import type { Patient } from './story';

export function drawPatient(chance: Chance): Patient {
  const female = chance.happens(0.42);
  const anticoagulated = chance.happens(0.12);
  const problems = [...chance.some(PROBLEMS, chance.between(4, 6)), ...(anticoagulated ? [ATRIAL_FIBRILLATION] : [])];
  return {
    female,
    age: chance.between(54, 84),
    problems: problems.map((problem) => ({ ...problem, drugs: [chance.pick(problem.drugs)] })),
    aspirin: !anticoagulated && chance.happens(0.7),
    haemoglobin: chance.normal(female ? 12.9 : 14, 0.7),
  };
}
