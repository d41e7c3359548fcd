// The turns that many plots share.
import type { Day } from '../../core/timeline/timeline';
import type { Chance } from '../chance';
import { SPONTANEOUS_BLEEDS } from './phrases/bleeds';
import { DRUG } from './phrases/drug';
import type { Encounter, Illness, Period, Story } from './story';

export function encounterFor(illness: Illness, onset: Day, chance: Chance): Encounter {
  const day = onset + chance.between(0, 3);
  const setting = chance.happens(illness.admitted) ? 'hospital' : chance.happens(0.6) ? 'emergency' : 'office';
  const discharge = setting === 'hospital' ? day + chance.between(2, 5) : day;
  return { illness, onset, day, setting, discharge, drop: illness.drop ? chance.within(illness.drop) : 0 };
}

export function spontaneous(chance: Chance): Illness {
  return chance.weighted(SPONTANEOUS_BLEEDS);
}

export function addEncounter(story: Story, chance: Chance, illness: Illness, onset: Day): Encounter {
  const encounter = encounterFor(illness, onset, chance);
  story.encounters.push(encounter);
  return encounter;
}

export function endOn(day: Day, ...courses: Period[][]): void {
  for (const periods of courses) periods[periods.length - 1].to = day;
}

export function endCourse(story: Story, day: Day, plan: string): void {
  endOn(day, story.taken);
  story.visits.push({ day, noteType: 'Cardiology visit', history: '', plan });
}

/** The drug is continued, held or stopped by how bad the bleed is, whatever caused it. */
export function bleedOnDrug(
  story: Story,
  chance: Chance,
  illness: Illness,
  { blamed = false, onset = story.index.discharge + chance.between(10, 330) } = {},
): void {
  const bleed = addEncounter(story, chance, illness, onset);
  if (chance.happens(0.5)) bleed.drugHistory = DRUG.taking;
  let plan = chance.happens(0.5) ? DRUG.carryOn : '';
  if (bleed.setting === 'hospital') {
    const { to } = story.taken[story.taken.length - 1];
    const forGood = illness.name === 'intracerebral hemorrhage' || chance.happens(0.3);
    endOn(bleed.day, story.taken, story.ordered, story.listed);
    [plan, bleed.drugAtDischarge] = forGood ? [DRUG.stop, DRUG.stayOff] : [DRUG.hold, DRUG.resume];
    if (!forGood) {
      for (const periods of [story.taken, story.ordered, story.listed]) periods.push({ from: bleed.discharge + 1, to });
    }
  }
  const remark = blamed ? DRUG.blamed : illness.drop && chance.happens(0.1) ? DRUG.noted : '';
  bleed.drugPlan = `${remark} ${plan}`.trim();
}

/** The chart is flagged because nobody closed the order, or because lists went on showing the drug. */
export function bleedOffDrug(story: Story, chance: Chance, stopped: Day): Encounter {
  const bleed = addEncounter(story, chance, spontaneous(chance), stopped + chance.between(45, 240));
  const [stale, tidy] = chance.some([story.ordered, story.listed], 2);
  endOn(bleed.day, stale);
  endOn(chance.happens(0.5) ? stopped : bleed.day, tidy);
  return bleed;
}
