import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cli, cliJson } from '../support/cli';
import { chartsOf } from '../support/importing';
import { scratch } from '../support/scratch';
import { warehouse } from '../support/warehouse';

/** Starts a cluster that listens only on a socket in its own folder, and gives a way to run psql scripts on it. */
function startPostgresql() {
  const bin = join('/usr/lib/postgresql', readdirSync('/usr/lib/postgresql').at(-1)!, 'bin');
  const dir = scratch();
  chmodSync(dir, 0o777);
  // The server refuses to run as root.
  const asOwner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  const server = (program: string, ...args: string[]) => {
    const [command, ...rest] = [...asOwner, join(bin, program), '-D', join(dir, 'data'), ...args];
    execFileSync(command, rest, { cwd: dir, stdio: 'ignore' });
  };
  server('initdb', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  server('pg_ctl', '-o', `-c listen_addresses= -k ${dir}`, '-w', 'start');
  onTestFinished(() => server('pg_ctl', '-m', 'immediate', '-w', 'stop'));
  const connection = ['-X', '-q', '-v', 'ON_ERROR_STOP=1', '-h', dir, '-U', 'test', 'postgres'];
  return (input: string, cwd: string) => execFileSync(join(bin, 'psql'), connection, { input, cwd });
}

test('the SQL extracts from PostgreSQL the same charts that the cohort rule flags in the whole export', () => {
  const psql = startPostgresql();
  const tables = warehouse();
  const whole = scratch(Object.fromEntries(tables.map(({ table, csv }) => [`${table}.csv`, csv])));
  const load = tables.map(
    ({ table, columns }) =>
      `CREATE TABLE cdm.${table} (${columns});\n\\copy cdm.${table} FROM '${table}.csv' CSV HEADER`,
  );
  psql(`CREATE SCHEMA cdm;\n${load.join('\n')}\n`, whole);
  const [extract, all, extracted] = [scratch(), scratch(), scratch()];
  psql(cli(['sql', '--schema', 'cdm']).stdout, extract);

  cliJson('import', whole, '--study', all);
  cliJson('import', extract, '--study', extracted);
  const { flagged } = cliJson('cohort', '--study', all) as { flagged: string[] };
  const charts = chartsOf(all);
  expect(flagged.length).toBeGreaterThan(50);
  expect(chartsOf(extracted)).toEqual(Object.fromEntries(flagged.map((patient) => [patient, charts[patient]])));
});
