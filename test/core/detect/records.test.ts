import { expect, test } from 'vitest';
import type { StructuredEvent } from '../../../src/core/timeline/timeline';
import { analyse } from './analysed';

const dx = (code: string, system?: string): StructuredEvent => ({ kind: 'diagnosis', code, system });

test.each<[StructuredEvent, string]>([
  [dx('K92.2', 'icd10'), 'event'],
  [dx(' k922 ', 'ICD-10-CM'), 'event'],
  [dx('53140'), 'event'],
  [dx('531.30', 'icd9'), ''],
  [dx('74474003'), 'event'],
  [dx('74474003', 'SNOMED CT'), 'event'],
  [dx('431', 'snomed'), ''],
  [dx('43100008'), ''],
  [dx('192671', 'omop'), 'event'],
  [dx('I85.0', 'icd10'), 'event'],
  [dx('I85.00', 'icd10'), ''],
  [dx('S06.5X0A'), 'event other-cause'],
  [{ ...dx('local-7', 'hospital'), codes: [{ system: 'icd9', code: '578.1' }] }, 'event'],
  [{ kind: 'diagnosis', name: 'Gastric ulcer without hemorrhage' }, ''],
  [{ kind: 'procedure', system: 'icd9', code: '4311' }, ''],
  [{ kind: 'procedure', system: 'icd9', code: '9904' }, 'treatment'],
  [{ kind: 'drug', name: 'CLOPIDOGREL BISULFATE 75MG TAB' }, 'drug'],
  [{ kind: 'drug', system: 'private', code: 'Clopidogrel' }, 'drug'],
  [{ kind: 'drug', code: '309362' }, 'drug'],
  [{ kind: 'drug', system: 'atc', code: 'B01AC04' }, 'drug'],
  [{ kind: 'drug', system: 'atc', code: 'B01AC06' }, 'other-drug'],
  [{ kind: 'drug', system: 'ndc', code: '0904-6294-61' }, 'drug'],
  [{ kind: 'drug', system: 'ndc', code: '904629461' }, 'drug'],
  [{ kind: 'drug', system: 'omop', code: '1322185' }, 'drug'],
  [{ kind: 'measurement', name: 'Haemoglobin' }, 'measurement'],
  [{ kind: 'measurement', system: 'loinc', code: '718-7' }, 'measurement'],
  [{ kind: 'measurement', name: '% Hemoglobin A1c' }, ''],
])('%j is "%s"', (event, concepts) => {
  const { records } = analyse({ format: 1, patient: 'p', events: [event] });
  expect(records.map(({ concept }) => concept).join(' ')).toBe(concepts);
});
