import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, SqlValue } from 'sql.js';
import { UserError } from '../../core/errors';
import { isLabelEvent, type LabelEvent } from '../../core/labels/event';
import { insertRows, selectValue, withDatabase } from './sqlite';

const FORMAT = 1;
/** "ChLb", in the header field that SQLite keeps for telling one program's files from another's. */
const APPLICATION_ID = 0x43684c62;
/** Reading pauses this often, so that a large file never holds up the editor. */
const ROWS_PER_TURN = 2000;

interface Column {
  name: string;
  field: keyof LabelEvent;
  type: 'TEXT' | 'REAL' | 'BOOLEAN' | 'JSON';
}

const COLUMNS: Column[] = [
  { name: 'id', field: 'id', type: 'TEXT' },
  { name: 'kind', field: 'kind', type: 'TEXT' },
  { name: 'patient', field: 'patient', type: 'TEXT' },
  { name: 'target', field: 'target', type: 'TEXT' },
  { name: 'reviewer', field: 'reviewer', type: 'TEXT' },
  { name: 'supersedes', field: 'supersedes', type: 'JSON' },
  { name: 'at', field: 'at', type: 'TEXT' },
  { name: 'verdict', field: 'verdict', type: 'TEXT' },
  { name: 'comment', field: 'comment', type: 'TEXT' },
  { name: 'answers', field: 'answers', type: 'JSON' },
  { name: 'span', field: 'span', type: 'JSON' },
  { name: 'picked', field: 'picked', type: 'TEXT' },
  { name: 'chart_hash', field: 'chartHash', type: 'TEXT' },
  { name: 'definition_version', field: 'definitionVersion', type: 'TEXT' },
  { name: 'guideline_version', field: 'guidelineVersion', type: 'TEXT' },
  { name: 'scores_visible', field: 'scoresVisible', type: 'BOOLEAN' },
  { name: 'highlights_visible', field: 'highlightsVisible', type: 'BOOLEAN' },
  { name: 'seconds', field: 'seconds', type: 'REAL' },
];

export const EVENTS_TABLE = `
  CREATE TABLE events (${COLUMNS.map(({ name, type }) => `${name} ${type === 'JSON' ? 'TEXT' : type}`).join(', ')});`;

const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT};
  ${EVENTS_TABLE}
  CREATE TRIGGER never_changed BEFORE UPDATE ON events BEGIN SELECT RAISE(ABORT, 'Labels are append-only'); END;
  CREATE TRIGGER never_deleted BEFORE DELETE ON events BEGIN SELECT RAISE(ABORT, 'Labels are append-only'); END;`;

/** A label file with `events` added at its end; a new file where there are no `bytes`. */
export function appendToLabelFile(bytes: Uint8Array | undefined, events: LabelEvent[]): Promise<Uint8Array> {
  return withDatabase(bytes, (database) => {
    // One row that could not be read back would close the whole file.
    if (!events.every(isLabelEvent)) throw new Error('A malformed label was not saved.');
    if (!bytes) database.run(SCHEMA);
    insertRows(database, 'events', events.map(eventRow));
    return database.export();
  });
}

/** A label file's events in the order that they were added. Refuses a file that it cannot read whole. */
export function parseLabelFile(bytes: Uint8Array, name: string): Promise<LabelEvent[]> {
  return withDatabase(bytes, async (database) => {
    try {
      checkHeader(database, name);
      return await readEvents(database);
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(`${name} is damaged, or is not a label file. It has been left as it is.`, { cause: error });
    }
  });
}

function checkHeader(database: Database, name: string): void {
  if (selectValue(database, 'PRAGMA application_id') !== APPLICATION_ID) throw new Error('Another kind of file');
  if (Number(selectValue(database, 'PRAGMA user_version')) > FORMAT) {
    throw new UserError(`${name} was written by a newer Chartlight. Update Chartlight to use it.`);
  }
  if (selectValue(database, 'PRAGMA quick_check(1)') !== 'ok') throw new Error('Damaged pages');
}

/** Rows leave SQLite as JSON text, which is several times faster than a call into WebAssembly for each cell. */
async function readEvents(database: Database): Promise<LabelEvent[]> {
  const row = `json_array(${COLUMNS.map(({ name, type }) => (type === 'JSON' ? `json(${name})` : name)).join()})`;
  const events: LabelEvent[] = [];
  for (let after = 0; ; await nextTurn()) {
    const batch = `SELECT rowid AS n, * FROM events WHERE rowid > ${after} ORDER BY rowid LIMIT ${ROWS_PER_TURN}`;
    const [last, json] = database.exec(`SELECT max(n), CAST(json_group_array(${row}) AS BLOB) FROM (${batch})`)[0]
      .values[0];
    const rows = JSON.parse(new TextDecoder().decode(json as Uint8Array)) as unknown[][];
    events.push(...rows.map(eventOf));
    if (rows.length < ROWS_PER_TURN) return events;
    after = Number(last);
  }
}

function eventOf(row: unknown[]): LabelEvent {
  const event: Partial<Record<keyof LabelEvent, unknown>> = {};
  for (let i = 0; i < COLUMNS.length; i++) {
    if (row[i] !== null) event[COLUMNS[i].field] = COLUMNS[i].type === 'BOOLEAN' ? row[i] === 1 : row[i];
  }
  if (!isLabelEvent(event)) throw new Error('A row is not a label event');
  return event;
}

export function eventRow(event: LabelEvent): SqlValue[] {
  return COLUMNS.map(({ field, type }) => {
    const value = event[field];
    if (value === undefined) return null;
    return type === 'JSON' ? JSON.stringify(value) : type === 'TEXT' ? (value as string) : Number(value);
  });
}
