import { toCsv } from '../../src/exchange/csv';
import { seededRandom } from '../../src/core/random';

const COLUMNS = {
  concept: 'concept_id concept_name vocabulary_id concept_code',
  condition_occurrence:
    'person_id condition_concept_id condition_source_concept_id condition_source_value condition_start_date condition_start_datetime',
  drug_exposure:
    'person_id drug_concept_id drug_source_concept_id drug_source_value drug_exposure_start_date drug_exposure_start_datetime drug_exposure_end_date drug_exposure_end_datetime',
  measurement:
    'person_id measurement_concept_id measurement_source_concept_id measurement_source_value measurement_date measurement_datetime value_as_number value_as_concept_id value_source_value unit_concept_id unit_source_value',
  procedure_occurrence:
    'person_id procedure_concept_id procedure_source_concept_id procedure_source_value procedure_date procedure_datetime',
  note: 'person_id note_id note_date note_datetime note_title note_class_concept_id note_type_concept_id note_source_value note_text',
};
type Table = keyof typeof COLUMNS;

const CONCEPTS = [
  [0, 'No matching concept', 'None', 'No matching concept'],
  [11, 'Plavix 300 MG Oral Tablet', 'RxNorm Extension', 'OMOP1'],
  [12, 'Unnamed product', 'RxNorm', '309362'],
  [13, 'Unnamed pack', 'NDC', '63653117106'],
  [14, 'metformin', 'RxNorm', '6809'],
  [21, 'Melena', 'ICD10CM', 'K92.1'],
  [22, 'Gastrointestinal hemorrhage', 'SNOMED', '74474003'],
  [23, 'Gastrostomy', 'ICD9Proc', '43.11'],
  [31, 'Hemoglobin', 'LOINC', '718-7'],
];
/** A concept, a source concept and a source value: each way of naming the drug or the event, and near misses. */
const DRUGS = [
  [1322184, 0, ''],
  [11, 0, ''],
  [12, 0, ''],
  [0, 13, ''],
  [0, 0, '904629461'],
  [0, 0, '63653-1171-6'],
  [0, 0, 'B01AC04'],
  [0, 0, 'CLOPIDOGREL 75MG'],
  [14, 0, ''],
  [0, 0, 'plavixoid'],
  [0, 0, '32968'],
];
const DIAGNOSES = [
  [192671, 0, ''],
  [0, 21, ''],
  [22, 0, ''],
  [0, 0, '5789  '],
  [0, 0, 'k92.2'],
  [0, 0, '74474003'],
  [23, 0, ''],
  [0, 0, '431234567'],
  [0, 0, 'I10'],
  [0, 0, 'R58 ruled out'],
];

/** A small simulated OMOP warehouse: the CSV of each table, and its columns as SQL declares them. */
export function warehouse(): { table: string; columns: string; csv: string }[] {
  const random = seededRandom('warehouse');
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const day = () => pick(['2019-01-01', '2019-01-02', '2019-01-03', '2019-01-04']);
  const rows: Record<Table, (string | number)[][]> = {
    concept: CONCEPTS,
    condition_occurrence: [],
    drug_exposure: [],
    measurement: [],
    procedure_occurrence: [],
    note: [],
  };
  for (let i = 0; i < 600; i++) {
    const person = `${9_000_000_000_000_000_000n + BigInt(i)}`;
    const start = day();
    rows.drug_exposure.push([person, ...pick(DRUGS), start, `${start} 23:30:00`, pick([day(), day(), '']), '']);
    rows.condition_occurrence.push([person, ...pick(DIAGNOSES), day(), '']);
    rows.measurement.push([person, 31, 0, '', day(), '', 8.1, '', '', '', 'g/dL']);
    rows.procedure_occurrence.push([person, 23, 0, '', day(), '']);
    rows.note.push([person, i, day(), '', 'Visit', 0, 0, '', 'Says "fine",\nno méléna.']);
  }
  return Object.entries(COLUMNS).map(([table, list]) => ({
    table,
    columns: list
      .split(' ')
      .map((column) => `${column} ${typeOf(column)}`)
      .join(', '),
    csv: toCsv([list.split(' '), ...rows[table as Table]]),
  }));
}

function typeOf(column: string): string {
  if (/(concept|person|note)_id$/.test(column)) return 'BIGINT';
  if (column === 'value_as_number') return 'DECIMAL(10,2)';
  return column.endsWith('_date') ? 'DATE' : column.endsWith('_datetime') ? 'TIMESTAMP' : 'VARCHAR(200)';
}
