import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { indexCharts } from '../../../src/study/analysis/index-charts';
import { changeSetting, openStudy } from '../../../src/study/study';
import { bleedingChart, note, studyFiles, timelineOf } from '../../support/charts';
import { scratch } from '../../support/scratch';

/** The index, and how many charts had to be read for it. */
async function index(study) {
  let read = 0;
  const found = await indexCharts(study, { progress: ({ total }) => (read = total) });
  return { ...found, read, patients: found.charts.map(({ patient }) => patient) };
}

test('one changed chart is the only one read again, and a removed one goes', async () => {
  const study = await openStudy(scratch(studyFiles(['10', '9', '007'].map((id) => bleedingChart(id)))));
  expect(await index(study)).toMatchObject({ read: 3, patients: ['007', '9', '10'] });
  expect((await index(study)).read).toBe(0);
  writeFileSync(
    join(study.dir, 'charts/c0.timeline.json'),
    JSON.stringify(timelineOf('10', [note('2019-01-01', 'Well.')])),
  );
  rmSync(join(study.dir, 'charts/c1.timeline.json'));
  const after = await index(study);
  expect(after.read).toBe(1);
  expect(after.charts.map(({ patient, summary }) => [patient, summary.flagged])).toEqual([
    ['007', true],
    ['10', false],
  ]);
});

test('another definition reads every chart again', async () => {
  const study = await openStudy(scratch(studyFiles([bleedingChart('1')])));
  await index(study);
  const { read, charts } = await index(await changeSetting(study, ['definition'], 'warfarin-bleeding'));
  expect([read, charts[0].summary.exposed]).toEqual([1, false]);
});

test.each([
  ['cut short', (text: string) => text.slice(0, 200)],
  ['changed in one value', (text: string) => text.replace('"flagged":true', '"flagged":null')],
])('a cache that is %s is rebuilt', async (_, damage) => {
  const study = await openStudy(scratch(studyFiles([bleedingChart('1')])));
  const { charts } = await index(study);
  const cache = join(study.dir, '.cache/analysis.json');
  writeFileSync(cache, damage(readFileSync(cache, 'utf8')));
  expect(await index(study)).toMatchObject({ read: 1, charts });
});

test('a malformed or doubled chart is named, and the others are still read', async () => {
  const files = {
    ...studyFiles([bleedingChart('1'), bleedingChart('1'), timelineOf('2', [note('2019-13-45', 'Text.')])]),
    'charts/broken.timeline.json': '{"format": 1,',
    'charts/._c0.timeline.json': 'left by another program',
  };
  const { patients, problems } = await index(await openStudy(scratch(files)));
  expect(patients).toEqual(['1']);
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringMatching(/charts\/broken.timeline.json.*JSON/),
    expect.stringMatching(/c1.timeline.json.*same patient as charts\/c0/),
    expect.stringMatching(/c2.timeline.json.*event 1.*date/i),
  ]);
});

test('a folder of bare timeline files is a study, and is kept out of Git before its cache is written', async () => {
  const study = await openStudy(
    scratch({ 'Any name.Timeline.JSON': bleedingChart('1'), 'notes.json': {}, '.gitignore': 'mine' }),
  );
  expect(await index(study)).toMatchObject({ patients: ['1'], problems: [] });
  expect(readFileSync(join(study.dir, '.gitignore'), 'utf8').split('\n')).toEqual(
    expect.arrayContaining(['mine', '*']),
  );
});

test('workers give the same summaries as one thread, and a cancelled reading keeps what it had', async () => {
  const study = await openStudy(scratch(studyFiles(Array.from({ length: 1100 }, (_, i) => bleedingChart(`${i}`)))));
  const cancel = new AbortController();
  const job = { signal: cancel.signal, progress: ({ done }) => done && cancel.abort() };
  await expect(indexCharts(study, job)).rejects.toMatchObject({ name: 'AbortError' });
  expect(existsSync(join(study.dir, '.cache/analysis.json'))).toBe(true);
  const { read, charts } = await index(study);
  const alone = await index(await openStudy(scratch(studyFiles([bleedingChart('0')]))));
  expect(read).toBeLessThan(1100);
  expect(charts.map(({ summary }) => summary)).toEqual(Array(1100).fill(alone.charts[0].summary));
});
