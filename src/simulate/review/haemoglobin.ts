import { hashUnit } from '../../core/random';
import type { Day } from '../../core/timeline/timeline';
import type { Encounter, Story } from './story';

const TRANSFUSE_BELOW = 8;
const GAIN_PER_UNIT = 1;
const RECOVERY_DAYS = 45;

export function unitsTransfused({ patient }: Story, { drop, setting }: Encounter): number {
  return setting === 'hospital' ? Math.max(0, Math.ceil(TRANSFUSE_BELOW + 0.5 - (patient.haemoglobin - drop))) : 0;
}

/** In g/dL. A function of the day alone, so that a note quotes the value that the laboratory reports. */
export function haemoglobinOn(story: Story, day: Day): number {
  let value = story.patient.haemoglobin + 0.8 * (hashUnit(story.index.day, day) - 0.5);
  for (const encounter of story.encounters) {
    const lowest = encounter.setting === 'outside' ? encounter.onset : encounter.day;
    if (day < lowest) continue;
    const given = day > lowest ? GAIN_PER_UNIT * unitsTransfused(story, encounter) : 0;
    value -= (encounter.drop - given) * Math.exp((lowest - day) / RECOVERY_DAYS);
  }
  return Math.round(value * 10) / 10;
}
