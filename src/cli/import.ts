import { Option, type Command } from 'commander';
import type { DateOrder } from '../core/timeline/read-date';
import type { WarehouseOptions } from '../study/import/warehouse-sql';
import {
  print,
  studyCommand,
  subCommand,
  terminalJob,
  wholeNumber,
  type OutputOptions,
  type StudyOptions,
} from './command';

interface ImportFlags extends StudyOptions {
  definition?: string;
  cohortOnly?: boolean;
  map?: string[];
  dateOrder?: DateOrder;
  century?: number;
  patientIdentifier?: string;
}

const MAP_HELP = `
--map says what a table holds when its columns are not recognised. The study remembers it.
  --map kind=note --map patient=MRN_X --map date=Written --map text=Body
  --map extract2.csv:kind=diagnosis --map extract2.csv:code=DX_PRIMARY
Fields: patient, date, endDate, text, id, part, type, code, system, name, value, unit, stay.
Kinds: note, diagnosis, drug, measurement, procedure, skip.`;

export function addImportCommands(program: Command): void {
  studyCommand(
    program,
    'import <path...>',
    'import tables, OMOP, FHIR, MIMIC or text notes into a new or existing study',
  )
    .option('--definition <id or file>', 'the drug and event of a new study')
    .option('--cohort-only', 'keep only the patients whom the cohort rule flags')
    .option('--map <[table:]field=column>', 'name a column; may be repeated', (next, all: string[] = []) => [
      ...all,
      next,
    ])
    .addOption(new Option('--date-order <order>', 'for dates such as 03/04/2019').choices(['day-first', 'month-first']))
    .option('--century <year>', 'the first of the hundred years that two-digit years fall in', wholeNumber(1800))
    .option('--patient-identifier <system>', "take FHIR patients' ids from this identifier system")
    .addHelpText('after', MAP_HELP)
    .action(async (paths: string[], flags: ImportFlags) => {
      const { importData } = await import('../study/import/import-data');
      const { parseMapping } = await import('../study/import/parse-mapping');
      const { describeImport } = await import('../study/import/describe');
      const { study, definition, cohortOnly, map = [], dateOrder, century, patientIdentifier } = flags;
      const mappings = [...map.map(parseMapping), { order: dateOrder, century }];
      const summary = await importData(
        study,
        { paths, definition, cohortOnly, mappings, patientIdentifier },
        terminalJob(),
      );
      print(flags, summary, () => describeImport(summary));
    });

  subCommand(program, 'sql', 'print SQL that selects the cohort in an OMOP warehouse and extracts its patients')
    .addOption(new Option('--dialect <name>', 'the database').choices(['postgresql', 'spark']).default('postgresql'))
    .option('--study <dir>', "use this study's definition")
    .addOption(new Option('--definition <id or file>', 'or this definition').conflicts('study'))
    .option('--schema <name>', 'the schema of the OMOP tables')
    .option('--vocabulary-schema <name>', 'the schema of CONCEPT, if it is another')
    .option('--folder <path>', 'where the SQL writes the extract')
    .option('--eras', 'use CONDITION_ERA and DRUG_ERA, in a warehouse without the occurrence tables')
    .action(async (flags: WarehouseOptions & OutputOptions) => {
      const { warehouseSql } = await import('../study/import/warehouse-sql');
      const sql = await warehouseSql(flags);
      print(flags, { sql }, () => sql.trimEnd());
    });
}
