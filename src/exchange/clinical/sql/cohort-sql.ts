import type { CodeLists, Definition } from '../../../core/definition/schema';
import { UserError } from '../../../core/errors';
import { codeTests, termsPattern, type Matches } from './matching';

export interface SqlOptions {
  dialect: 'postgresql' | 'spark';
  /** Where the CDM tables are. Without it, wherever the session looks. */
  schema?: string;
  /** Where the vocabulary is, if not with them. */
  vocabularySchema?: string;
  /** Where the extract is written. */
  folder?: string;
  /** The warehouse has only CONDITION_ERA and DRUG_ERA. */
  eras?: boolean;
}

interface Dialect {
  matches: Matches;
  usage: string;
  textType: string;
  /** Keeps a query's result for the session. */
  keep(name: string, query: string): string;
  write(table: string, query: string, folder: string): string;
}

const DIALECTS: Record<SqlOptions['dialect'], Dialect> = {
  postgresql: {
    matches: (value, pattern) => `${value} ~ '${pattern}'`,
    usage: 'psql --file',
    textType: 'TEXT',
    keep: (name, query) => `CREATE TEMPORARY TABLE ${name} AS\n${query};\nANALYZE ${name};`,
    // A psql command ends with its line.
    write: (table, query, folder) =>
      `\\copy (${query.replace(/\s*\n\s*/g, ' ')}) TO '${folder}/${table}.csv' WITH (FORMAT csv, HEADER, ENCODING 'UTF8')`,
  },
  spark: {
    matches: (value, pattern) => `${value} RLIKE '${pattern}'`,
    usage: 'spark-sql -f',
    textType: 'STRING',
    keep: (name, query) => `CREATE OR REPLACE TEMPORARY VIEW ${name} AS\n${query};\nCACHE TABLE ${name};`,
    write: (table, query, folder) => `INSERT OVERWRITE DIRECTORY '${folder}/${table}' USING parquet\n${query};`,
  },
};

/** A table of events, by what its columns start with. */
interface EventTable {
  name: string;
  domain: string;
  start: string;
  end?: string;
  /** Era tables have no source columns and no times. */
  era?: boolean;
  more?: string[];
}

const OCCURRENCES: EventTable[] = [
  { name: 'condition_occurrence', domain: 'condition', start: 'condition_start' },
  { name: 'drug_exposure', domain: 'drug', start: 'drug_exposure_start', end: 'drug_exposure_end' },
];
const ERAS: EventTable[] = [
  { name: 'condition_era', domain: 'condition', start: 'condition_era_start', era: true },
  { name: 'drug_era', domain: 'drug', start: 'drug_era_start', end: 'drug_era_end', era: true },
];
const RESULT_COLUMNS = [
  'value_as_number',
  'value_as_concept_id',
  'value_source_value',
  'unit_concept_id',
  'unit_source_value',
];
const NOTE_COLUMNS = [
  'note_id',
  'note_title',
  'note_class_concept_id',
  'note_type_concept_id',
  'note_source_value',
  'note_text',
];
const OTHER_TABLES: EventTable[] = [
  { name: 'measurement', domain: 'measurement', start: 'measurement', more: RESULT_COLUMNS },
  { name: 'procedure_occurrence', domain: 'procedure', start: 'procedure' },
  { name: 'note', domain: '', start: 'note', more: NOTE_COLUMNS },
];

const anyOf = (conditions: string[]): string => (conditions.length ? `(${conditions.join('\n    OR ')})` : 'FALSE');

function codeColumns({ domain, era }: EventTable): string[] {
  if (!domain) return [];
  return era
    ? [`${domain}_concept_id`]
    : [`${domain}_concept_id`, `${domain}_source_concept_id`, `${domain}_source_value`];
}

/** Only what the importer reads, and only columns that are in both 5.3 and 5.4. */
function columnsOf(table: EventTable, textType: string): string[] {
  const dates = [table.start, table.end ?? []].flat();
  // As text, a time is not moved into another zone on its way through Parquet.
  const times = table.era ? [] : dates.map((date) => `CAST(${date}_datetime AS ${textType}) AS ${date}_datetime`);
  return ['person_id', ...dates.map((date) => `${date}_date`), ...times, ...codeColumns(table), ...(table.more ?? [])];
}

function schemaPrefix(schema: string | undefined): string {
  if (schema === undefined) return '';
  if (/^[a-z_]\w*(\.[a-z_]\w*)?$/i.test(schema)) return `${schema}.`;
  throw new UserError(
    "A schema's name can have only letters, digits and underscores. For any other, leave it out and set the session's schema.",
  );
}

/** SQL that applies the cohort rule to codes and orders inside an OMOP warehouse, and extracts those patients. */
export function cohortSql(definition: Definition, options: SqlOptions): string {
  const { matches, usage, textType, keep, write } = DIALECTS[options.dialect];
  const { folder = options.dialect === 'spark' ? 'chartlight_extract' : '.' } = options;
  if (/['\\\r\n$]/.test(folder)) throw new UserError('Write the folder with forward slashes, and without quotes or $.');
  const cdm = schemaPrefix(options.schema);
  const concept = `${schemaPrefix(options.vocabularySchema ?? options.schema)}concept`;
  const [conditions, drugs] = options.eras ? ERAS : OCCURRENCES;
  const statements: string[] = [];

  /** Keeps the concepts of some codes and terms, and gives the condition that a row of `table` is one of them. */
  function rowTest(name: string, table: EventTable, lists: CodeLists[], terms: string[] = []): string {
    const tests = codeTests(lists, table === drugs ? 'drug' : 'diagnosis', matches);
    const named = (column: string): string[] =>
      terms.length ? [matches(`lower(${column})`, termsPattern(terms))] : [];
    statements.push(
      keep(name, `SELECT concept_id FROM ${concept}\nWHERE ${anyOf([...tests.ofConcept, ...named('concept_name')])}`),
    );
    const conditionsOn = (column: string): string[] =>
      column.endsWith('_value')
        ? [...tests.ofSource(column), ...named(column)]
        : [
            `${column} IN (SELECT concept_id FROM ${name})`,
            ...(tests.conceptIds.length ? [`${column} IN (${tests.conceptIds.join(', ')})`] : []),
          ];
    return anyOf(codeColumns(table).flatMap(conditionsOn));
  }

  const { drug, event } = definition;
  const isDrug = rowTest('chartlight_drug_concepts', drugs, [drug.codes], drug.terms);
  const isEvent = rowTest(
    'chartlight_event_concepts',
    conditions,
    event.codes.map(({ codes }) => codes),
  );
  const isIgnored =
    Object.keys(event.ignoreCodes).length > 0 &&
    rowTest('chartlight_ignored_concepts', conditions, [event.ignoreCodes]);
  const exposed = `SELECT person_id, min(${drugs.start}_date) AS first_day,
  greatest(max(${drugs.start}_date), max(${drugs.end}_date)) AS last_day
FROM ${cdm}${drugs.name}
WHERE ${isDrug}
GROUP BY person_id`;
  const cohort = `SELECT DISTINCT exposed.person_id
FROM chartlight_exposed exposed
JOIN ${cdm}${conditions.name} diagnosis ON diagnosis.person_id = exposed.person_id
WHERE CAST(${conditions.start}_date AS DATE) BETWEEN CAST(first_day AS DATE) AND CAST(last_day AS DATE)
  AND ${isEvent}${isIgnored ? `\n  AND NOT coalesce(${isIgnored}, FALSE)` : ''}`;
  statements.push(keep('chartlight_exposed', exposed), keep('chartlight_cohort', cohort));

  const tables = [conditions, drugs, ...OTHER_TABLES];
  const ofCohort = ({ name }: EventTable): string =>
    `FROM ${cdm}${name} WHERE person_id IN (SELECT person_id FROM chartlight_cohort)`;
  const used = tables.flatMap((table) =>
    columnsOf(table, textType).flatMap((column) =>
      column.endsWith('concept_id') ? `SELECT ${column} ${ofCohort(table)}` : [],
    ),
  );
  const concepts = `SELECT concept_id, concept_name, vocabulary_id, concept_code FROM ${concept}\nWHERE concept_id IN (\n  ${used.join('\n  UNION ')})`;
  statements.push(
    ...tables.map((table) =>
      write(table.name, `SELECT ${columnsOf(table, textType).join(', ')}\n${ofCohort(table)}`, folder),
    ),
    write('concept', concepts, folder),
  );

  const heading = `-- The cohort of ${definition.id.replace(/[^\w-]/g, '_')}, from an OMOP CDM 5.3 or 5.4 warehouse. It changes no table.
-- A patient is in it with an event code dated from the first to the last record of the drug.
-- Run this file with ${usage}, then give the folder that it writes to chartlight import.`;
  return `${[heading, ...statements].join('\n\n')}\n`;
}
