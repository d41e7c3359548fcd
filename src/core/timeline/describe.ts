import { dayOf, spellDate } from './dates';
import type { Coding, Note, StructuredEvent, TimelineEvent } from './timeline';

const SYSTEM_NAMES = new Map([
  ['icd9', 'ICD-9'],
  ['icd10', 'ICD-10'],
  ['snomed', 'SNOMED'],
  ['rxnorm', 'RxNorm'],
  ['atc', 'ATC'],
  ['ndc', 'NDC'],
  ['loinc', 'LOINC'],
  ['omop', 'OMOP'],
]);

export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function describeDate({ date }: TimelineEvent): string {
  return date === undefined ? 'No date' : spellDate(dayOf(date));
}

export function describeNote(note: Note): string {
  return withTime(oneLine(note.type ?? '') || 'Note', note);
}

/** A structured event on one line. `knownAs` stands in where the record has only a code. */
export function describeRecord(record: StructuredEvent, knownAs?: string): string {
  const { kind, value, unit, endDate, code, system } = record;
  const coding = code === undefined ? record.codes?.[0] : { system, code };
  const name = record.name ?? knownAs;
  const parts = [
    name,
    value !== undefined && `${value} ${unit ?? ''}`,
    coding && (name || value !== undefined ? `(${describeCoding(coding)})` : describeCoding(coding)),
    endDate && `· ${kind === 'diagnosis' ? 'stay ' : ''}until ${spellDate(dayOf(endDate))}`,
  ];
  return withTime(oneLine(parts.filter(Boolean).join(' ')) || 'No details', record);
}

function describeCoding({ system, code }: Coding): string {
  return system ? `${SYSTEM_NAMES.get(system) ?? system} ${code}` : code;
}

function withTime(text: string, { date }: TimelineEvent): string {
  const time = date?.slice(11, 16);
  return time && time !== '00:00' ? `${text} · ${time}` : text;
}
