import { dayOf } from '../../core/timeline/dates';
import type { Chance } from '../chance';
import { drawPatient } from './patient';
import { SPONTANEOUS_BLEEDS } from './phrases/bleeds';
import { DRUG } from './phrases/drug';
import { COMPLICATIONS, FALSE_ALARMS, INJURIES, MENSES } from './phrases/explained-bleeds';
import { INDICATIONS } from './phrases/illnesses';
import { unmarked, type Illness, type Story } from './story';
import { addEncounter, bleedOffDrug, bleedOnDrug, encounterFor, endCourse, endOn, spontaneous } from './turns';
import { bleedThenFall, injuryToldLater, leftoverTablets, pharmacyRecord } from './twists';

export interface Plot {
  name: string;
  /** Per cent of charts. */
  weight: number;
  tell(story: Story, chance: Chance): void;
}

/** Seven charts in ten are cases. Most plots on each side have a look-alike on the other. */
export const PLOTS: Plot[] = [
  { name: 'blamed on the drug', weight: 21, tell: (s, c) => bleedOnDrug(s, c, spontaneous(c), { blamed: true }) },
  { name: 'bleed on the drug', weight: 22, tell: (s, c) => bleedOnDrug(s, c, spontaneous(c)) },
  { name: 'treated elsewhere', weight: 6, tell: treatedElsewhere },
  { name: 'injury, then a bleed', weight: 6, tell: injuryThenBleed },
  { name: 'within the wash-out', weight: 4, tell: withinWashout },
  { name: 'restarted without an order', weight: 5, tell: restarted },
  { name: 'leftover tablets', weight: 3, tell: leftoverTablets },
  { name: 'bleed, then a fall', weight: 3, tell: bleedThenFall },
  { name: 'injury', weight: 5, tell: (s, c) => bleedOnDrug(s, c, c.pick(INJURIES)) },
  { name: 'procedure', weight: 4, tell: (s, c) => bleedOnDrug(s, c, c.pick(COMPLICATIONS)) },
  { name: 'usual menses', weight: 1, tell: menses },
  { name: 'false alarm', weight: 3, tell: (s, c) => bleedOnDrug(s, c, c.pick(FALSE_ALARMS)) },
  { name: 'old bleed coded again', weight: 4, tell: oldBleedCoded },
  { name: 'after the course ended', weight: 5, tell: afterCourse },
  { name: 'ran out', weight: 1, tell: ranOut },
  { name: 'never filled', weight: 2, tell: neverFilled },
  { name: 'pharmacy record', weight: 3, tell: pharmacyRecord },
  { name: 'injury told later', weight: 2, tell: injuryToldLater },
];

const FIRST_START = dayOf('2018-01-01');
const FIRST_CHART_YEAR = 2014;

/** Every story begins alike: an admission, and a prescription for a year or more. The plot tells the rest. */
export function drawStory(plot: Plot, chance: Chance): Story {
  const index = encounterFor(chance.pick(INDICATIONS), FIRST_START + chance.between(0, 1200), chance);
  Object.assign(index, { drugPlan: DRUG.start, drugAtDischarge: DRUG.prescribed });
  const course = { from: index.day, to: index.day + chance.between(400, 700) };
  const story: Story = {
    patient: drawPatient(chance),
    index,
    encounters: [],
    visits: [],
    taken: [{ ...course }],
    ordered: [{ ...course }],
    listed: [{ ...course }],
  };
  if (chance.happens(0.15)) rememberOldBleed(story, chance);
  plot.tell(story, chance);
  if (story.taken.at(-1)?.to === course.to) endCourse(story, course.to, unmarked(DRUG.courseDone));
  return story;
}

function treatedElsewhere(story: Story, chance: Chance): void {
  const illness = chance.weighted(SPONTANEOUS_BLEEDS.filter(({ admitted }) => admitted >= 0.5 && admitted < 1));
  const bleed = addEncounter(story, chance, illness, story.index.discharge + chance.between(20, 300));
  bleed.day = bleed.discharge = bleed.onset + chance.pick([14, 21, 28]);
  bleed.setting = 'outside';
  bleed.drugHistory = '<Drug> was held there for a few days and then resumed.';
  bleed.drugPlan = DRUG.carryOn;
}

function injuryThenBleed(story: Story, chance: Chance): void {
  const injured = story.index.discharge + chance.between(10, 150);
  addEncounter(story, chance, chance.pick(INJURIES), injured).drugPlan = DRUG.carryOn;
  bleedOnDrug(story, chance, spontaneous(chance), { onset: injured + chance.between(45, 180) });
}

function withinWashout(story: Story, chance: Chance): void {
  const day = story.index.discharge + chance.between(190, 340);
  const history = 'The surgical office asks for advice before an elective hernia repair.';
  story.visits.push({ day, noteType: 'Telephone encounter', history, plan: DRUG.holdForSurgery });
  const bleed = addEncounter(story, chance, spontaneous(chance), day + chance.between(2, 4));
  Object.assign(bleed, { drugHistory: DRUG.heldForSurgery, drugPlan: `The operation is postponed. ${DRUG.stayOff}` });
  endOn(day, story.taken, story.listed);
  endOn(bleed.day, story.ordered);
}

function restarted(story: Story, chance: Chance): void {
  const stopped = story.index.day + chance.between(180, 370);
  endCourse(story, stopped, unmarked(DRUG.courseDone));
  endOn(stopped, story.ordered, story.listed);
  const from = stopped + chance.between(40, 150);
  story.visits.push({ day: from + 7, noteType: 'Office visit', history: DRUG.restarted, plan: '' });
  const bleed = addEncounter(story, chance, spontaneous(chance), from + chance.between(20, 120));
  Object.assign(bleed, { drugPlan: DRUG.stop, drugAtDischarge: DRUG.stayOff });
  story.taken.push({ from, to: bleed.day });
  story.listed.push({ from: from + 7, to: bleed.day });
}

function menses(story: Story, chance: Chance): void {
  Object.assign(story.patient, { female: true, age: chance.between(41, 48) });
  bleedOnDrug(story, chance, MENSES);
}

function rememberOldBleed(story: Story, chance: Chance): Illness {
  const illness = chance.pick(SPONTANEOUS_BLEEDS.slice(0, 3));
  story.oldBleed = { name: illness.name, year: FIRST_CHART_YEAR - chance.between(1, 9) };
  return illness;
}

function oldBleedCoded(story: Story, chance: Chance): void {
  const { diagnosis } = rememberOldBleed(story, chance);
  story.visits.push({
    day: story.index.discharge + chance.between(10, 300),
    noteType: 'Office visit',
    history:
      '[[{<He> asks about the <oldBleed> that <he> had in <oldYear>, which has not recurred|Remote <oldBleed> in <oldYear>, with no bleeding since|<He> was treated for <oldBleed> in <oldYear>, long before <his> <indication>}.]]',
    plan: '# {History of <oldBleed>|<OldBleed>}: blood count is stable. Continue <drug>, with stomach protection.',
    diagnosis,
  });
}

function afterCourse(story: Story, chance: Chance): void {
  const stopped = story.index.day + chance.between(180, 380);
  endCourse(story, stopped, DRUG.courseDone);
  const bleed = bleedOffDrug(story, chance, stopped);
  if (chance.happens(0.6)) bleed.drugHistory = DRUG.offSince;
}

function ranOut(story: Story, chance: Chance): void {
  const stopped = story.index.day + chance.between(60, 200);
  endOn(stopped, story.taken);
  bleedOffDrug(story, chance, stopped + 30).drugHistory = DRUG.ranOut;
}

function neverFilled(story: Story, chance: Chance): void {
  const day = story.index.discharge + chance.between(10, 25);
  endOn(story.index.discharge, story.taken);
  story.visits.push({ day, noteType: 'Office visit', history: DRUG.neverFilled, plan: DRUG.urge });
  bleedOffDrug(story, chance, day);
}
