// Plots in which the record points one way, and one sentence that a careful reader would catch points the other.
import type { Chance } from '../chance';
import { NOSEBLEED } from './phrases/bleeds';
import { DRUG } from './phrases/drug';
import { unmarked, type Story } from './story';
import { addEncounter, bleedOffDrug, bleedOnDrug, endCourse, endOn, spontaneous } from './turns';

export function leftoverTablets(story: Story, chance: Chance): void {
  const stopped = story.index.day + chance.between(180, 380);
  endCourse(story, stopped, unmarked(DRUG.courseDone));
  const bleed = bleedOffDrug(story, chance, stopped);
  bleed.drugHistory = `${DRUG.offSince} ${DRUG.leftovers}`;
  bleed.drugPlan = 'Family will take the old tablets back to the pharmacy.';
  story.unreported = { from: bleed.onset - 21, to: bleed.day };
}

export function bleedThenFall(story: Story, chance: Chance): void {
  bleedOnDrug(story, chance, {
    ...NOSEBLEED,
    complaint: 'Fall, nosebleed',
    opening:
      '{Triage recorded epistaxis after a fall, but <he> is clear that the nose came first, <since>, and that <he> slipped while hurrying for a towel|<He> presents with a fall and epistaxis; it had been dripping since it started <since>, and <he> tripped while walking with <his> head tipped back}.',
    details: '<He> landed on one knee and did not hit <his> face.',
    assessment: '{Epistaxis and mechanical fall|Fall with epistaxis}. Knee contusion.',
  });
}

export function pharmacyRecord(story: Story, chance: Chance): void {
  const stopped = story.index.day + chance.between(60, 150);
  const bleed = addEncounter(story, chance, spontaneous(chance), stopped + chance.between(70, 200));
  endOn(stopped, story.taken);
  const day = bleed.discharge + chance.between(2, 10);
  endOn(day, story.ordered, story.listed);
  const plan = 'Referred to the assistance program. The prescriber will decide at the next visit.';
  story.visits.push({ day, noteType: 'Telephone encounter', history: DRUG.lastDispensed, plan });
}

export function injuryToldLater(story: Story, chance: Chance): void {
  bleedOnDrug(story, chance, {
    ...NOSEBLEED,
    details: 'The longest spell lasted {25~90} minutes.',
    cause: 'unrecorded',
  });
  story.visits.push({
    day: story.encounters[0].discharge + chance.between(3, 14),
    noteType: 'Office visit',
    history:
      '[[{<He> was too embarrassed to say so at the time, but the nosebleed started when <he> walked into a glass door|It turns out that the nosebleed began when a grandchild’s head caught <him> square in the face}.]]',
    plan: '# Nose: healed, with a straight septum. Continue <drug>.',
  });
}
