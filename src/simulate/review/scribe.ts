import { isoDate, spellDate } from '../../core/timeline/dates';
import type { Day } from '../../core/timeline/timeline';
import type { Chance } from '../chance';
import { fill, type Template } from '../template';
import { haemoglobinOn } from './haemoglobin';
import { COMMON, FAMILY_HISTORY, SOCIAL_HISTORY } from './phrases/common';
import { covers, type Story } from './story';

export type Slots = Record<string, Template | (() => string)>;

/** For how long after a bleed its story may still be pasted into office notes. */
const COPY_FORWARD_DAYS = 150;

/** Fills templates with what is true of one patient on a given day. */
export class Scribe {
  /** The opening paragraph of each bleed, by the day of discharge, once it is written. */
  readonly presentations = new Map<Day, string>();
  private readonly slots: Slots;
  private local: Slots = {};
  private day: Day;

  constructor(
    private readonly story: Story,
    private readonly chance: Chance,
  ) {
    this.day = story.index.day;
    this.slots = { ...COMMON, ...this.personSlots(), ...this.historySlots(), ...this.drugSlots() };
  }

  write(template: Template, day: Day, local: Slots = {}): string {
    [this.day, this.local] = [day, local];
    return this.fill(template);
  }

  /** Fills a template within the note that is being written. */
  fill(template: Template): string {
    return fill(template, this.chance, this.slot);
  }

  medications(day: Day): string {
    const { patient, index, listed } = this.story;
    const lines = patient.problems.map(({ drugs }) => drugs[0]);
    if (day > index.day)
      lines.push('atorvastatin 80 mg at bedtime', ...(patient.aspirin ? ['aspirin 81 mg daily'] : []));
    if (day > index.day && covers(listed, day)) lines.push(this.fill('{clopidogrel|clopidogrel (Plavix)} 75 mg daily'));
    return bullets(lines.sort());
  }

  private readonly slot = (name: string): string => {
    const slot = this.local[name] ?? this.slots[name];
    return typeof slot === 'string' ? this.fill(slot) : slot();
  };

  private personSlots(): Slots {
    const { patient, index } = this.story;
    const [he, his, him, man] = patient.female ? ['she', 'her', 'her', 'woman'] : ['he', 'his', 'him', 'man'];
    const [social, family] = [this.fill(SOCIAL_HISTORY), this.fill(FAMILY_HISTORY)];
    return {
      ...{ he, his, him, man },
      social: () => social,
      family: () => family,
      allergies: this.chance.pick(['No known drug allergies', 'NKDA', 'Sulfa (rash)', 'Codeine (nausea)']),
      age: () => `${patient.age + Math.floor((this.day - index.day) / 365)}`,
      today: () => usDate(this.day),
      hgb: () => haemoglobinOn(this.story, this.day).toFixed(1),
    };
  }

  private historySlots(): Slots {
    const { patient, index, oldBleed } = this.story;
    const startMonth = monthOf(index.day);
    return {
      indication: index.illness.name,
      startMonth: () => startMonth,
      oldBleed: () => `${oldBleed?.name}`,
      oldYear: () => `${oldBleed?.year}`,
      problemList: () => bullets([...patient.problems.map(({ name }) => name), ...this.pastEvents()]),
      problemHistories: () => patient.problems.map(({ name, history }) => `${name}: ${this.fill(history)}`).join('\n'),
      problemPlans: () => patient.problems.map(({ name, plan }) => `# ${name}: ${this.fill(plan)}`).join('\n'),
      inpatientProblems: () =>
        patient.problems.map(({ name }) => `# ${name}: ${this.fill('{stable|no change|monitor}')}.`).join('\n'),
      copiedForward: () => this.copiedForward(),
    };
  }

  private drugSlots(): Slots {
    const { patient, taken } = this.story;
    const onDrug = patient.aspirin
      ? '{Continue aspirin and <drug>|Continue DAPT|Remains on <drug>}.'
      : 'Continue <drug>.';
    return {
      drug: '{clopidogrel|clopidogrel|Plavix}',
      stopMonth: () => monthOf(taken[0].to),
      medications: () => this.medications(this.day),
      drugRoutine: () => (covers(taken, this.day) && covers(taken, this.day + 1) ? this.fill(onDrug) : ''),
    };
  }

  /** Lists are kept up unevenly, so a past bleed is on some and not on others. */
  private pastEvents(): string[] {
    const { index, encounters, oldBleed } = this.story;
    const past = [index, ...encounters.filter(({ drop }) => drop > 1 && this.chance.happens(0.25))]
      .filter(({ discharge }) => discharge < this.day)
      .map(({ illness, day }) => `History of ${illness.name} (${usDate(day).replace(/\/\d\d\//, '/')})`);
    return oldBleed && this.chance.happens(0.4) ? [...past, `Remote ${oldBleed.name}, ${oldBleed.year}`] : past;
  }

  private copiedForward(): string {
    for (const [day, text] of this.presentations) {
      if (day < this.day && this.day <= day + COPY_FORWARD_DAYS && this.chance.happens(0.5)) return `\n\n${text}`;
    }
    return '';
  }
}

/** "03/04/2019", month first. */
export function usDate(day: Day): string {
  const [year, month, date] = isoDate(day).split('-');
  return `${month}/${date}/${year}`;
}

/** "March 2019". */
function monthOf(day: Day): string {
  return spellDate(day).replace(/^\d+ /, '');
}

function bullets(lines: string[]): string {
  return `- ${lines.join('\n- ')}`;
}
