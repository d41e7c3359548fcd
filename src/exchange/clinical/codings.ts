import { dayOf } from '../../core/timeline/dates';
import type { Coding, StructuredEvent, TimelineEvent } from '../../core/timeline/timeline';

type Kind = StructuredEvent['kind'];

/** Stands for a code that fits both ICD-9 and ICD-10, until the rest of the chart settles it. */
const EITHER_ICD = 'icd';

/** Systems by the shape of their codes. Both ICDs have E and V codes, which differ in where the dot goes. */
export const SHAPES: Record<Kind, [RegExp, string][]> = {
  diagnosis: [
    [/^(\d{3}(\.?\d{1,2}|\.)?|E\d{3}\.\d?|E9\d{2,3})$/i, 'icd9'],
    [/^(E[08]\d{2,3}|V\d\d(\.?\d{1,2})?)$/i, EITHER_ICD],
    [/^[A-Z]\d[\dAB](\.?[\dA-Z]{1,4}|\.)?$/i, 'icd10'],
    [/^\d{6,18}$/, 'snomed'],
  ],
  drug: [
    [/^(\d{9,11}|\d{4,5}-\d{3,4}-\d\d?)$/, 'ndc'],
    [/^[A-Z]\d\d[A-Z]{2}\d\d$/i, 'atc'],
  ],
  measurement: [[/^\d{1,6}-\d$/, 'loinc']],
  procedure: [
    [/^\d\d\.\d\d?$/, 'icd9'],
    [/^\d{8,18}$/, 'snomed'],
  ],
};

/** The systems that definitions list, which come first among an event's codes. */
const STANDARD = new Set(['icd9', 'icd10', EITHER_ICD, 'snomed', 'rxnorm', 'atc', 'ndc', 'loinc', 'cpt']);

export function systemByShape(code: string, kind: Kind): string | undefined {
  return SHAPES[kind].find(([shape]) => shape.test(code))?.[1];
}

export function isStandard(system: string | undefined): boolean {
  return STANDARD.has(system ?? '');
}

/** Gives an event its codes, without repeats: the first standard one as its own, and the rest in `codes`. */
export function setCodings(event: StructuredEvent, codings: Coding[]): void {
  const distinct = codings.filter(
    ({ system, code }, i) => codings.findIndex((other) => other.code === code && other.system === system) === i,
  );
  const own = distinct.find(({ system }) => isStandard(system)) ?? distinct.at(0);
  event.system = own?.system;
  event.code = own?.code;
  if (distinct.length > 1) event.codes = distinct.filter((coding) => coding !== own);
}

/** A code such as V58.6 takes the ICD version of the diagnosis nearest in time, or else is left without one. */
export function settleIcdVersions(events: TimelineEvent[]): void {
  const diagnoses = events.filter((event): event is StructuredEvent => event.kind === 'diagnosis');
  const inDoubt = diagnoses.filter((event) => [event, ...(event.codes ?? [])].some((c) => c.system === EITHER_ICD));
  if (!inDoubt.length) return;
  const versionByDay = new Map<number, string>();
  for (const { system, date } of diagnoses) {
    if (system === 'icd9' || system === 'icd10') versionByDay.set(dayOf(date) ?? 0, system);
  }
  for (const event of inDoubt) {
    const day = dayOf(event.date) ?? 0;
    let version: string | undefined;
    for (let gap = 0; !version && gap <= 366; gap++)
      version = versionByDay.get(day - gap) ?? versionByDay.get(day + gap);
    for (const coding of [event, ...(event.codes ?? [])]) if (coding.system === EITHER_ICD) coding.system = version;
  }
}
