import { isoDate } from '../../core/timeline/dates';
import type { Day, StructuredEvent } from '../../core/timeline/timeline';
import { count } from '../../core/words';
import type { Chance } from '../chance';
import { haemoglobinOn, unitsTransfused } from './haemoglobin';
import type { Coded, Encounter, Period, Story } from './story';

const DAYS_BETWEEN_CHECKS = [60, 160] as const;

/** The codes, orders, results and procedures that a story leaves in the record. */
export function writeRecords(story: Story, span: Period, unrelated: Encounter[], chance: Chance): StructuredEvent[] {
  const { patient, index, visits } = story;
  const fromIndex = { from: index.day, to: span.to };
  const records = [
    ...patient.problems.map(({ drugs }) => order(drugs[0], span)),
    ...story.ordered.map((period) => ({
      ...order('clopidogrel 75 mg tablet', period),
      system: 'rxnorm',
      code: '309362',
    })),
    order('atorvastatin 80 mg tablet', fromIndex),
    ...(patient.aspirin ? [order('aspirin 81 mg tablet', fromIndex)] : []),
    ...[index, ...story.encounters, ...unrelated].flatMap((encounter) => encounterRecords(story, encounter)),
    ...visits.flatMap((visit) => (visit.diagnosis ? diagnosis(visit.diagnosis, visit.day) : [])),
  ];
  for (let day = span.from; day < span.to; day += chance.between(...DAYS_BETWEEN_CHECKS)) {
    records.push(haemoglobin(story, day), ...chance.some(patient.problems, 2).map((p) => diagnosis(p.diagnosis, day)));
  }
  return records;
}

function encounterRecords(story: Story, encounter: Encounter): StructuredEvent[] {
  const { illness, onset, day, discharge, setting } = encounter;
  const records = [diagnosis(illness.diagnosis, day)];
  for (let on = day; on <= discharge; on++) records.push(haemoglobin(story, on));
  if (typeof illness.cause === 'object')
    records.push({ ...illness.cause, date: isoDate(onset), system: illness.cause.code && 'icd10' });
  if (illness.test && setting === 'hospital') records.push(procedure(illness.test.name, day + 1));
  const units = unitsTransfused(story, encounter);
  if (units) records.push(procedure(`Transfusion of packed red blood cells, ${count(units, 'unit')}`, day));
  return records;
}

function diagnosis([code, name]: Coded, day: Day): StructuredEvent {
  return { kind: 'diagnosis', date: isoDate(day), system: 'icd10', code, name };
}

function order(name: string, { from, to }: Period): StructuredEvent {
  return { kind: 'drug', date: isoDate(from), endDate: isoDate(to), name };
}

function procedure(name: string, day: Day): StructuredEvent {
  return { kind: 'procedure', date: isoDate(day), name };
}

function haemoglobin(story: Story, day: Day): StructuredEvent {
  const value = haemoglobinOn(story, day);
  return {
    kind: 'measurement',
    date: isoDate(day),
    system: 'loinc',
    code: '718-7',
    name: 'Hemoglobin',
    value,
    unit: 'g/dL',
  };
}
