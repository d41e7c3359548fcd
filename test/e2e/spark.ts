// Checks the Spark SQL as postgresql.test.ts checks PostgreSQL's. Spark is too large for CI, so run it by hand:
//   micromamba create -y -p .local/spark -c conda-forge pyspark openjdk=17
//   npm run build && micromamba run -p .local/spark npx tsx test/e2e/spark.ts
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cli, cliJson } from '../support/cli';
import { warehouse } from '../support/warehouse';

const dir = mkdtempSync(join(tmpdir(), 'chartlight-spark-'));
const [whole, extract] = [join(dir, 'whole'), join(dir, 'extract')];

function importedCharts(source: string, ...options: string[]) {
  cliJson('import', source, '--study', `${source}-study`, ...options);
  const charts = join(`${source}-study`, 'charts');
  return readdirSync(charts)
    .map((file) => readFileSync(join(charts, file), 'utf8'))
    .sort();
}

try {
  mkdirSync(whole);
  const load = warehouse().map(({ table, columns, csv }) => {
    const path = join(whole, `${table}.csv`);
    writeFileSync(path, csv);
    const declared = columns.replaceAll('VARCHAR(200)', 'STRING');
    return `CREATE TEMPORARY VIEW ${table} (${declared}) USING csv OPTIONS (path '${path}', header true, multiLine true, escape '"');`;
  });
  writeFileSync(
    join(dir, 'all.sql'),
    [...load, cli(['sql', '--dialect', 'spark', '--folder', extract]).stdout].join('\n'),
  );
  const settings = [
    'ui.enabled=false',
    'driver.host=127.0.0.1',
    'sql.shuffle.partitions=1',
    'sql.catalogImplementation=in-memory',
  ];
  execFileSync(
    'spark-sql',
    ['--master', 'local[1]', ...settings.flatMap((setting) => ['--conf', `spark.${setting}`]), '-f', 'all.sql'],
    {
      cwd: dir,
      env: { ...process.env, SPARK_LOCAL_IP: '127.0.0.1', TZ: 'America/Chicago' },
      stdio: 'inherit',
    },
  );
  const flagged = importedCharts(whole, '--cohort-only');
  assert.deepEqual(importedCharts(extract), flagged);
  console.log(`Spark extracted the same ${flagged.length} charts that the cohort rule flags.`);
} finally {
  rmSync(dir, { recursive: true, force: true });
}
