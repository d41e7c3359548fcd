import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import initSqlJs, { type Database, type SqlJsStatic, type SqlValue } from 'sql.js';

let engine: Promise<SqlJsStatic> | undefined;

async function loadEngine(): Promise<SqlJsStatic> {
  return initSqlJs({ wasmBinary: new Uint8Array(await readFile(join(DIST_DIR, 'sql-wasm.wasm'))).buffer });
}

/** Lends a database in memory: a copy of `bytes`, or an empty one. */
export async function withDatabase<T>(
  bytes: Uint8Array | undefined,
  use: (database: Database) => T | Promise<T>,
): Promise<T> {
  // sql.js copies with `slice`, which on a Buffer would share the caller's memory and write into it.
  const view = bytes && new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  const database = new (await (engine ??= loadEngine())).Database(view);
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

export function selectValue(database: Database, sql: string): SqlValue {
  return database.exec(sql)[0].values[0][0];
}

export function insertRows(database: Database, table: string, rows: SqlValue[][]): void {
  if (!rows.length) return;
  database.run('BEGIN');
  const insert = database.prepare(`INSERT INTO ${table} VALUES (${rows[0].map(() => '?').join()})`);
  for (const row of rows) insert.run(row);
  insert.free();
  database.run('COMMIT');
}
