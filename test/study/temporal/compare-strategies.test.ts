import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { denseRows } from '../../../src/core/learn/matrix';
import { readSvmlight } from '../../../src/exchange/svmlight';
import { openStudy } from '../../../src/study/study';
import { compareStrategies } from '../../../src/study/temporal/compare-strategies';
import { adeCohort, chart, chartFiles, daysBefore, diagnosis, drug } from '../../support/ade-cohort';
import { cli, cliJson } from '../../support/cli';
import { scratch } from '../../support/scratch';

test('scores the data sets that are large enough, names the others, and writes a report that stands alone', () => {
  const charts = [...adeCohort('G44.4', 36), ...adeCohort('I95.2', 36), ...adeCohort('L27.0', 12)];
  const dir = scratch({ ...chartFiles(charts), 'study.json': { title: '<script>Ward 4', simulated: true } });
  const outcome = cliJson('temporal', '--study', dir, '--codes', 'g444, I95.2,L27.0', '--days', '90,1');

  expect(outcome.dataSets[2]).toMatchObject({ code: 'L27.0', shortfall: expect.stringContaining('has 4 and 8') });
  expect(outcome.bags).toEqual(['events', 'binned', 'weighted', 'decay']);
  expect(outcome.results).toHaveLength(2 * 4 * 2);
  const aucs = (days) => outcome.results.filter((r) => r.code === 'G44.4' && r.days === days).map(({ auc }) => auc);
  expect(new Set(aucs(1)).size).toBe(1);
  expect(aucs(90)[2]).toBeGreaterThan(aucs(90)[0]);

  const page = readFileSync(outcome.report, 'utf8');
  const parts = ['Table 1', 'Table 2', 'Table 3', 'Figure 2', 'Figure 3', 'Figure 4', 'Figure 5', 'Simulated charts'];
  for (const part of parts) expect(page).toContain(part);
  expect(page).not.toMatch(/<script|src=|href=|NaN/);
  const csv = readFileSync(join(dir, 'reports/temporal/results.csv'), 'utf8');
  expect(csv).toMatch(new RegExp(`^G44.4,weighted,90,[\\d.]+,${aucs(90)[2]},`, 'm'));
});

test('a cancelled run resumes, and neither threads nor a damaged cache change the results', async () => {
  const study = await openStudy(scratch(chartFiles(adeCohort('G44.4', 36))));
  const options = { codes: ['G44.4'], bags: ['events', 'weighted'], days: [7, 90], threads: 1 };
  const cancel = new AbortController();
  const progress = ({ step, done }) => step === 'Comparing strategies' && done > 0 && cancel.abort();
  await expect(compareStrategies(study, options, { signal: cancel.signal, progress })).rejects.toThrow('aborted');

  const resumed = await compareStrategies(study, options, {});
  expect(resumed.resumed).toBe(1);
  for (const name of ['G44.4.results', 'G44.4-90.histories']) {
    const path = join(study.dir, '.cache/temporal', name);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/\d(?=\D*$)/, '77'));
  }
  expect(await compareStrategies(study, { ...options, threads: 2 }, {})).toEqual({ ...resumed, resumed: 0 });
});

test('events in notes count for the notes strategy alone, and negated ones not at all', () => {
  const charts = Array.from({ length: 24 }, (_, i) =>
    chart(`p${i}`, [
      { kind: 'note', id: 'n', date: daysBefore(2), text: i % 2 ? 'Reports melena.' : 'Denies melena.' },
      diagnosis(i % 2 ? 'D64.2' : 'D64.9'),
    ]),
  );
  const dir = scratch(chartFiles(charts));
  const { results } = cliJson('temporal', '--study', dir, '--days', '7', '--bags', 'weighted,notes');
  expect(results.map(({ bag, auc }) => `${bag} ${auc}`)).toEqual(['weighted 0.5', 'notes 1']);
});

test('exports features as CSV and as svmlight', async () => {
  const charts = [
    chart('=1', [diagnosis('G44.4'), drug('a', 2), drug('b', 4)]),
    chart('two', [diagnosis('G44.1'), drug('b', 1)]),
  ];
  const dir = scratch(chartFiles(charts));
  const exported = (format) => cliJson('features', '--study', dir, '--format', format).files[0].path;
  expect(readFileSync(exported('csv'), 'utf8')).toBe('patient,label,drug:a,drug:b\n"\'=1",1,0.5,0.25\ntwo,0,0,1\n');
  const { matrix, labels } = await readSvmlight(exported('svmlight'));
  expect([...labels, ...denseRows(matrix).flat()]).toEqual([1, 0, 0, 0.5, 0.25, 0, 0, 1]);
});

test.each([
  [['--codes', 'headache'], 'is not an ICD-10 code'],
  [['--bags', 'sack'], 'There is no bag "sack"'],
  [['--days', '0'], 'whole number'],
  [['--days', '99999'], 'from 1 to 3650'],
  [[], 'There are no charts'],
])('refuses %j', (args, message) => {
  expect(cli(['temporal', '--study', scratch(), ...args])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
