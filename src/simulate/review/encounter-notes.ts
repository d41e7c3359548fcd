import type { Day } from '../../core/timeline/timeline';
import { count } from '../../core/words';
import type { Template } from '../template';
import { unitsTransfused } from './haemoglobin';
import { HOSPITAL_NOTES } from './phrases/hospital-notes';
import { usDate, type Scribe, type Slots } from './scribe';
import { unmarked, type Encounter, type Story } from './story';

/** A note that may be written. A short chart keeps only the essential ones, which carry its story. */
export interface PlannedNote {
  day: Day;
  noteType: string;
  essential: boolean;
  write(): string;
}

/** The notes of one encounter, in the order in which they are written. */
export function encounterNotes(story: Story, encounter: Encounter, scribe: Scribe): PlannedNote[] {
  const { illness, day, discharge, setting } = encounter;
  const slots = encounterSlots(story, encounter, scribe);
  const isIndex = encounter === story.index;
  const matters = isIndex || story.encounters.includes(encounter);
  const note = (noteType: string, template: Template, on: Day, essential = false): PlannedNote => ({
    day: on,
    noteType,
    essential: essential && matters,
    write() {
      const text = scribe.write(template, on, slots);
      // Only the note that first says a thing is the basis of the verdict.
      return essential && matters ? text : unmarked(text);
    },
  });

  if (setting === 'office' || setting === 'outside') return [note('Office visit', HOSPITAL_NOTES[setting], day, true)];
  const notes = [note('ED note', HOSPITAL_NOTES.emergency, day, !isIndex)];
  if (setting === 'hospital') notes.push(note('Admission note', HOSPITAL_NOTES.admission, day));
  if (illness.test && setting === 'hospital') notes.push(note(illness.test.noteType, HOSPITAL_NOTES.test, day + 1));
  for (let on = day + 1; on < discharge; on++) {
    notes.push(note('Progress note', HOSPITAL_NOTES.progress, on), note('Nursing note', HOSPITAL_NOTES.nursing, on));
  }
  if (setting === 'hospital') notes.push(note('Discharge summary', HOSPITAL_NOTES.discharge, discharge, isIndex));
  return notes;
}

function encounterSlots(story: Story, encounter: Encounter, scribe: Scribe): Slots {
  const { illness, onset, day, discharge, drugHistory = '', drugPlan = '', drugAtDischarge = '' } = encounter;
  const units = unitsTransfused(story, encounter);
  let presentation: string | undefined;
  return {
    ...{ drugHistory, drugPlan, drugAtDischarge },
    illness: illness.name,
    complaint: illness.complaint,
    findings: `${illness.exam}\n<shortExam>`,
    assessment: illness.assessment,
    treatment: illness.treatment,
    testName: illness.test?.name ?? '',
    testReport: illness.test?.report ?? '',
    since: since(day - onset),
    onsetDate: () => usDate(onset),
    admitDate: () => usDate(day),
    transfusion: units ? ` Transfused ${count(units, 'unit')} of packed red cells.` : '',
    disposition: discharge > day ? 'Admit.' : 'Home, in stable condition. <precautions>',
    dischargeMedications: () => scribe.medications(discharge + 1),
    presentation() {
      if (presentation) return presentation;
      const opening = illness.drop ? `[[${illness.opening}]]` : illness.opening;
      presentation = scribe.fill(`<Intro>. ${opening} ${illness.details} <drugHistory>`);
      if (illness.drop) scribe.presentations.set(discharge, unmarked(presentation));
      return presentation;
    },
  };
}

function since(days: number): Template {
  if (days >= 14) return `${days / 7} weeks ago`;
  return ['{this morning|earlier today}', '{yesterday|last night}', '{two|2} days ago', '{three|3} days ago'][days];
}
