import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listChartFiles } from '../../../src/study/charts';
import { importData } from '../../../src/study/import/import-data';
import { openStudy } from '../../../src/study/study';
import { inWorker } from '../../../src/study/workers/workers';
import { CLI, cli, cliJson } from '../../support/cli';
import { chartsOf, imported, lines, snapshot } from '../../support/importing';
import { scratch } from '../../support/scratch';

const notes = (...rows: string[]) => ({ 'notes.csv': lines('mrn,date,text', ...rows) });
const EXPORT = {
  ...notes(
    'MRN1,2019-01-01,On Plavix.',
    'MRN1,2019-03-01,Plavix held.',
    'MRN2,2019-01-01,On Plavix.',
    'MRN3,2019-01-01,Well.',
    'MRN3,2019-01-01,Well.',
  ),
  'dx.csv': lines('mrn,date,code', 'MRN1,2019-02-01,K92.2', 'MRN2,2020-01-01,K92.2'),
};

test('the command line makes a study and sums it up', () => {
  const [source, study] = [scratch(EXPORT), join(scratch(), 'new')];
  expect(cliJson('import', source, '--study', study)).toMatchObject({
    patients: 3,
    events: { note: 5, diagnosis: 2, drug: 0, measurement: 0, procedure: 0 },
    rejected: 0,
    dates: { from: '2019-01-01', to: '2020-01-01' },
    funnel: { patients: 3, exposed: 2, flagged: 1 },
  });
  expect(readdirSync(study)).toEqual(['.gitignore', 'charts', 'guideline.md', 'reports', 'study.json']);
  expect(readdirSync(join(study, 'charts')).join()).toMatch(/^([\da-f]{16}\.timeline\.json,?){3}$/);
  expect(cli(['import', source, '--study', study]).stdout).toContain('Nothing was new');
});

test('keeps only the cohort when asked', async () => {
  const { charts, summary } = await imported(EXPORT, { cohortOnly: true });
  expect([Object.keys(charts), summary.patients, summary.funnel.patients]).toEqual([['MRN1'], 1, 3]);
});

test('importing again changes only the charts that gained something, and keeps their note ids', async () => {
  const { study, charts } = await imported(EXPORT);
  const before = snapshot(study);
  await imported(EXPORT, { study });
  expect(snapshot(study)).toEqual(before);

  const more = await imported(notes('MRN1,2018-01-01,Earlier.', 'MRN3,2019-01-01,Well.'), { study });
  const changed = Object.entries(snapshot(study)).filter(([file, text]) => text !== before[file]);
  expect(changed).toHaveLength(1);
  expect(more.charts.MRN1).toMatchObject([...charts.MRN1, { text: 'Earlier.' }]);
});

test('adds to a chart that a user made, under its own name', async () => {
  const study = scratch({
    'mine.timeline.json': { format: 1, patient: 'MRN1', events: [{ kind: 'drug', name: 'Plavix' }] },
  });
  await imported(notes('MRN1,2019-01-01,Seen.'), { study });
  expect(JSON.parse(readFileSync(join(study, 'mine.timeline.json'), 'utf8')).events).toHaveLength(2);
  expect(await listChartFiles({ dir: study })).toEqual(['mine.timeline.json']);
});

test('does not read the study back in when it lies within the export', async () => {
  const source = scratch(EXPORT);
  for (const study of [join(source, 'study'), source, source]) {
    expect(await importData(study, { paths: [source] })).toMatchObject({ events: { note: 5 }, skipped: [] });
  }
});

test('copies in a definition file, and refuses another definition later', async () => {
  const definition = join(scratch({ 'd.json': { extends: 'clopidogrel-bleeding', id: 'ours' } }), 'd.json');
  const { study } = await imported(EXPORT, { definition });
  writeFileSync(definition, 'gone');
  expect((await openStudy(study)).definition.id).toBe('ours');
  await expect(imported(EXPORT, { study, definition: 'clopidogrel-bleeding' })).rejects.toThrow('The study is of ours');
});

test('opens format 1 of import.json, and refuses a newer one', async () => {
  const saved = readFileSync(new URL('fixtures/format-1.import.json', import.meta.url), 'utf8');
  const files = { 'x.csv': lines('Who,When,Words', '7,03/04/64,Seen.') };
  const { charts } = await imported(files, { study: scratch({ 'import.json': saved }) });
  expect(charts['7']).toMatchObject([{ date: '1964-04-03', text: 'Seen.' }]);
  await expect(imported(files, { study: scratch({ 'import.json': { format: 2 } }) })).rejects.toThrow('newer');
});

test('a failure or a cancellation leaves the study as it was, or leaves none', async () => {
  const { study } = await imported(EXPORT);
  const before = snapshot(study);
  const fresh = join(scratch(), 'a', 'b');
  for (const dir of [study, fresh]) {
    await expect(
      imported({ ...EXPORT, 'z-notes.csv': lines('mrn,date,text', '9,03/04/2019,x') }, { study: dir }),
    ).rejects.toThrow();
    for (const step of ['Reading the export', 'Writing charts']) {
      const cancel = new AbortController();
      const job = {
        signal: cancel.signal,
        progress: (now: { step: string; done: number }) =>
          now.step === step && (now.done > 0 || step.startsWith('W')) && cancel.abort(),
      };
      await expect(
        importData(dir, { paths: [scratch(notes(`9,2019-01-01,${'x'.repeat(300_000)}`))] }, job),
      ).rejects.toThrow(/abort/);
    }
  }
  expect(snapshot(study)).toEqual(before);
  expect(existsSync(join(fresh, '..'))).toBe(false);
});

test('cancelled on a worker, as in the editor, it tidies up before the thread is stopped', async () => {
  const [dir, cancel] = [join(scratch(), 'study'), new AbortController()];
  const paths = [scratch(notes(...Array.from({ length: 20_000 }, (_, i) => `${i},2019-01-01,x`)))];
  const job = { signal: cancel.signal, progress: () => cancel.abort() };
  await expect(inWorker('import', 'importOrAsk', { dir, options: { paths } }, job)).rejects.toThrow(/abort/);
  expect(existsSync(dir)).toBe(false);
});

test('of two imports at once, the earlier stops and the later is whole', async () => {
  const { study } = await imported(EXPORT);
  const later = () => cliJson('import', scratch(notes('LATER,2019-01-01,x')), '--study', study);
  const job = { progress: ({ step }: { step: string }) => step === 'Writing charts' && later() };
  await expect(importData(study, { paths: [scratch(notes('EARLIER,2019-01-01,x'))] }, job)).rejects.toThrow(
    'Another import',
  );
  expect(Object.keys(chartsOf(study)).sort()).toEqual(['LATER', 'MRN1', 'MRN2', 'MRN3']);
});

test('killed while it drafts or while it commits, it leaves every chart old or every chart new', async () => {
  const everyone = (text: string) => notes(...Array.from({ length: 300 }, (_, i) => `${i},2019-01-01,${text}`));
  const { study: original } = await imported(everyone('first'));
  const source = scratch(everyone('second'));
  const sizes = async (dir: string) => {
    expect(await listChartFiles({ dir })).toHaveLength(300);
    return [...new Set(Object.values(chartsOf(dir)).map((events) => events.length))];
  };
  // The study folder first changes when the draft is begun, and charts/ when the first chart is moved in.
  for (const [watched, events] of [
    ['.', 1],
    ['charts', 2],
  ] as const) {
    const study = scratch();
    cpSync(original, study, { recursive: true });
    const child = spawn(process.execPath, [CLI, 'import', source, '--study', study], { stdio: 'ignore' });
    const watcher = watch(join(study, watched), () => child.kill('SIGKILL'));
    await once(child, 'exit');
    watcher.close();
    expect(await sizes(study)).toEqual([events]);
    await importData(study, { paths: [source] });
    expect([await sizes(study), existsSync(join(study, '.import'))]).toEqual([[2], false]);
  }
});
