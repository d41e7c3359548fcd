import { systemName } from '../../../core/timeline/systems';
import type { Coding, EventKind } from '../../../core/timeline/timeline';
import { systemByShape } from '../codings';
import type { Intake } from '../intake';
import type { PlannedTable } from './plan';
import { forEachRow, type RowFields } from './row-fields';

export interface Meaning {
  name: string;
  /** The same thing in standard systems. */
  codings: Coding[];
  /** Its place in an i2b2 ontology. */
  path: string;
  /** Its code is from an ICD's list of procedures, where 43.11 is not the diagnosis 431.1. */
  isProcedure: boolean;
}

/** OMOP's full vocabulary has millions of concepts. Past this size, only those that the export uses are kept. */
const WHOLE_UP_TO_BYTES = 10_000_000;
/** Systems whose codes mean one thing, whatever the kind of event. */
const SHARED = new Set(['omop', 'i2b2']);

/** What the export's own tables say that its codes mean: CONCEPT, d_icd_diagnoses, CLARITY_EDG and their like. */
export class Dictionary {
  private readonly meanings = new Map<string, Meaning>();

  static async read(tables: PlannedTable[], intake: Intake): Promise<Dictionary> {
    const dictionary = new Dictionary();
    const dictionaries = tables.filter(({ layout }) => layout.holds === 'dictionary');
    const isLarge = ({ bytes, layout }: PlannedTable): boolean =>
      bytes > WHOLE_UP_TO_BYTES && layout.codes[0].system === 'omop';
    const used = dictionaries.some(isLarge) ? await conceptsUsed(tables, intake) : undefined;
    for (const planned of dictionaries) {
      await forEachRow(planned, intake, (fields) => dictionary.learn(fields, isLarge(planned) ? used : undefined));
    }
    return dictionary;
  }

  find(kind: EventKind | undefined, { system = '', code }: Coding): Meaning | undefined {
    return this.meanings.size ? this.meanings.get(keyOf(kind, system, code)) : undefined;
  }

  private learn(fields: RowFields, only: Set<string> | undefined): void {
    const { codes, explains } = fields.planned.layout;
    const [own, ...others] = codes;
    const code = fields.cell(own.column);
    if (!code || (only && !only.has(code))) return;
    const stated = systemName(fields.text('system'));
    const codings = others.flatMap(({ column, system }): Coding[] =>
      fields
        .cell(column)
        .split(/[,;]\s*/)
        .filter(Boolean)
        .map((other) => ({ system: system ?? systemByShape(other, 'diagnosis'), code: other })),
    );
    if (fields.text('code')) codings.push({ system: stated, code: fields.text('code') });
    const key = keyOf(explains, own.system ?? stated, code);
    const known = this.meanings.get(key);
    const meaning = {
      name: known?.name || fields.text('name'),
      codings: [...(known?.codings ?? []), ...codings],
      path: fields.text('kind'),
      isProcedure: /proc|pcs/i.test(fields.text('system')),
    };
    // A string cut from a large file keeps its whole chunk in memory; a copy does not.
    this.meanings.set(key, only ? structuredClone(meaning) : meaning);
  }
}

function keyOf(kind: EventKind | undefined, system: string, code: string): string {
  return `${SHARED.has(system) ? '' : kind}|${system}|${code}`;
}

async function conceptsUsed(tables: PlannedTable[], intake: Intake): Promise<Set<string>> {
  const used = new Set<string>();
  for (const { table, path, layout, header } of tables) {
    const read = [...Object.values(layout.columns).flat(), ...layout.codes.map(({ column }) => column)];
    const columns = read.filter((column) => header.keys[column].endsWith('conceptid'));
    if (layout.holds === 'dictionary' || !columns.length) continue;
    for await (const { rows } of table.batches(() => intake.reading(path, 0))) {
      for (const { cells } of rows) for (const column of columns) used.add(cells[column].trim().replace(/\.0$/, ''));
    }
  }
  return used;
}
