import { dayOf } from '../../core/timeline/dates';
import type { Timeline } from '../../core/timeline/timeline';
import { Chance } from '../chance';
import { diagnosis, drug, FAMILIES, measurement, type Ade, type Family, type Item } from './families';
import { dated, leadUp, type TrueAde } from './lead-up';

export const TEMPORAL_PATIENTS = FAMILIES.reduce((sum, { patients }) => sum + patients, 0);

const FIRST_DAY = dayOf('2018-01-01');
/** Events per word of the vocabulary. It leaves about 5% of a 90-day bag's cells non-zero. */
const EVENTS_PER_WORD = 0.07;
const COMMON: Item[] = [
  measurement('Systolic blood pressure', 'mmHg', 100, 165),
  measurement('Heart rate', '/min', 55, 105),
  measurement('Body temperature', 'Cel', 36.1, 38.2),
  drug('N02BE01', 'paracetamol'),
  measurement('Creatinine', 'mg/dL', 0.6, 1.6),
  diagnosis('I10', 'Essential hypertension'),
  drug('A02BC01', 'omeprazole'),
  measurement('C-reactive protein', 'mg/L', 1, 60),
  drug('C07AB02', 'metoprolol'),
  diagnosis('E11.9', 'Type 2 diabetes mellitus without complications'),
  drug('C10AA01', 'simvastatin'),
  diagnosis('N39.0', 'Urinary tract infection'),
];

/** One patient of the structured cohort, for `index` from 0 to below `TEMPORAL_PATIENTS`. */
export function simulateTemporalChart(seed: number, index: number): { timeline: Timeline; ades: TrueAde[] } {
  const chance = new Chance(seed, 'temporal', index);
  const { family, ade } = placeOf(index);
  const day = FIRST_DAY + chance.between(0, 1500);
  const { events, ades } = leadUp(family, ade, day, chance);
  const count = family.vocabulary * EVENTS_PER_WORD * chance.factor(0.5);
  for (let i = 0; i < count; i++) {
    // A few events are common and most are rare; care thickens towards the diagnosis, and goes on after it.
    const rank = Math.floor(family.vocabulary * chance.unit() ** 2.2);
    const offset = chance.happens(0.08) ? chance.between(0, 14) : -1 - Math.floor(120 * chance.unit() ** 2);
    events.push(dated(backgroundItem(rank), day + offset, chance));
  }
  return { timeline: { format: 1, patient: `SIM-${`${index + 1}`.padStart(5, '0')}`, events }, ades };
}

/** Patients are numbered family by family, with each family's positives first. */
function placeOf(index: number): { family: Family; ade?: Ade } {
  let place = index;
  for (const family of FAMILIES) {
    if (place < family.patients) return { family, ade: family.ades.find(({ positives }) => (place -= positives) < 0) };
    place -= family.patients;
  }
  throw new RangeError(`The cohort has no patient ${index}.`);
}

/** The long tail has made-up codes, in a system that says so. */
function backgroundItem(rank: number): Item {
  if (rank < COMMON.length) return COMMON[rank];
  const kind = (['diagnosis', 'drug', 'measurement'] as const)[rank % 3];
  return { kind, system: 'simulated', code: `SIM${rank}`, name: `Simulated ${kind} ${rank}` };
}
