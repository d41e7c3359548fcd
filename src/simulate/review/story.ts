import type { Day } from '../../core/timeline/timeline';
import type { Range } from '../chance';
import type { Template } from '../template';

export type Coded = readonly [code: string, name: string];

/** A long-term condition, with what is written about it at a routine visit. */
export interface Problem {
  diagnosis: Coded;
  name: string;
  drugs: string[];
  history: Template;
  plan: Template;
}

/** Something that brings the patient in, with what is written about it. */
export interface Illness {
  diagnosis: Coded;
  name: string;
  complaint: Template;
  /** The sentence that says what happened. `<since>` is how long ago it began. */
  opening: Template;
  details: Template;
  exam: Template;
  test?: { name: string; noteType: string; report: Template };
  assessment: Template;
  treatment: Template;
  /** The share of patients who are admitted. */
  admitted: number;
  /** Present for a true bleed: the fall in haemoglobin, in g/dL. */
  drop?: Range;
  /** What wholly explains the bleed, as it is recorded on the day that it began, if it is. */
  cause?: { kind: 'diagnosis' | 'procedure'; code?: string; name: string } | 'unrecorded';
}

export interface Encounter {
  illness: Illness;
  onset: Day;
  day: Day;
  /** `outside`: treated at another hospital, and known only from a later office visit. */
  setting: 'hospital' | 'emergency' | 'office' | 'outside';
  discharge: Day;
  drop: number;
  /** What the history, the assessment and the discharge plan say of clopidogrel. */
  drugHistory?: Template;
  drugPlan?: Template;
  drugAtDischarge?: Template;
}

/** An office visit or a call at which something is said that matters to the story. */
export interface Visit {
  day: Day;
  noteType: 'Cardiology visit' | 'Office visit' | 'Telephone encounter';
  history: Template;
  plan: Template;
  diagnosis?: Coded;
}

export interface Period {
  from: Day;
  to: Day;
}

export interface Patient {
  female: boolean;
  /** On the day that clopidogrel is prescribed. */
  age: number;
  problems: Problem[];
  aspirin: boolean;
  haemoglobin: number;
}

/** The hidden truth of a chart. In its templates, `[[...]]` marks a sentence that the verdict rests on. */
export interface Story {
  patient: Patient;
  /** The admission at which clopidogrel is prescribed. */
  index: Encounter;
  /** Later encounters. */
  encounters: Encounter[];
  visits: Visit[];
  /** When the drug was really taken, when it was on order, and when medication lists showed it. */
  taken: Period[];
  ordered: Period[];
  listed: Period[];
  /** When it was taken and no clinician knew. */
  unreported?: Period;
  /** A bleed from years before the chart begins. */
  oldBleed?: { name: string; year: number };
}

const WASHOUT_DAYS = 7;

/** A case is a true bleed that nothing else wholly explains, begun on the drug or within a week of the last dose. */
export function isCase({ encounters, taken, unreported }: Story): boolean {
  const exposed = taken.concat(unreported ?? []);
  return encounters.some(
    ({ illness, onset }) =>
      illness.drop && !illness.cause && exposed.some(({ from, to }) => from <= onset && onset <= to + WASHOUT_DAYS),
  );
}

export function covers(periods: Period[], day: Day): boolean {
  return periods.some(({ from, to }) => from <= day && day <= to);
}

/** Without the marks that make a sentence the basis of the verdict. */
export function unmarked(text: string): string {
  return text.replace(/\[\[|\]\]/g, '');
}
