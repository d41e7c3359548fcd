import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { evaluate } from '../../../src/study/evaluation/evaluate';
import { readSamples, samplePatients } from '../../../src/study/evaluation/samples';
import { drawSample, drawWave, readSampleSummaries } from '../../../src/study/evaluation/validation';
import { writeInStudy } from '../../../src/study/study';
import { cli, cliJson } from '../../support/cli';
import { flagged, label, patients, smallStudy } from './small-study';

const stratified = { charts: 40, design: 'stratified', flaggedOnly: false } as const;
const formatOne = readFileSync(join(__dirname, 'fixtures/sample-format-1.json'), 'utf8');

it('draws in waves from the command line, and is exact once everyone is reviewed', async () => {
  const study = await smallStudy();
  const sample = (...args: string[]) => cliJson('sample', '--study', study.dir, ...args);
  const first = sample('--draw', '40');
  expect(first.samples).toMatchObject([{ waves: [40], toReview: 40, methods: [], flaggedOnly: false }]);
  expect(patients.some(({ id, flagged }) => !flagged && first.patients.includes(id))).toBe(true);

  await label(study, patients, { picked: 'sample' });
  const { samples, patients: order } = sample('--wave', '500');
  expect(order.slice(0, 40)).toEqual(first.patients);
  const found = flagged.filter(({ isCase }) => isCase).length;
  expect(samples[0].methods[0]).toMatchObject({
    name: 'flagged',
    ppv: { value: expect.closeTo(found / flagged.length, 9) },
    sensitivity: { value: expect.closeTo(found / patients.filter(({ isCase }) => isCase).length, 9) },
  });
  expect(cli(['sample', '--study', study.dir, '--wave', '1']).stderr).toMatch(/already holds every patient/);
});

it('keeps the calls that the model made at the draw, whatever is trained later', async () => {
  const study = await smallStudy();
  await label(study, patients);
  await evaluate(study, { train: true });
  await drawSample(study, stratified);
  const before = await readSampleSummaries(study);
  expect(before[0].methods.at(-1)!.name).toBe('default');

  const drawn = await samplePatients(study);
  await label(
    study,
    patients.filter(({ id }) => !drawn.includes(id)).map((p) => ({ ...p, isCase: !p.isCase })),
  );
  expect((await evaluate(study, { train: true })).samples).toEqual(before);
});

it('speaks of recall, not sensitivity, where no unflagged patient could be drawn', async () => {
  const study = await smallStudy({}, flagged);
  await label(study, flagged, { scoresVisible: true });
  const { stdout } = cli(['sample', '--study', study.dir, '--draw', '30', '--design', 'random']);
  expect(stdout).toContain('Recall among flagged');
  expect(stdout).toContain('30 were labelled with scores visible');
  expect(stdout).not.toMatch(/sensitivity/i);
});

it('refuses what cannot be drawn, and stores nothing', async () => {
  const study = await smallStudy();
  await expect(drawWave(study, 10)).rejects.toThrow('Draw one first');
  await expect(drawSample(study, { ...stratified, charts: 1 })).rejects.toThrow('one for each stratum');
  await expect(drawSample(await smallStudy({}, []), stratified)).rejects.toThrow('no chart to draw from');
  expect(cli(['sample', '--study', study.dir, '--margin', '0.05']).stderr).toContain('percentage points');
  expect(cli(['sample', '--study', study.dir, '--flagged-only']).stderr).toContain('--draw');
  expect(await readSamples(study)).toEqual([]);
});

it('opens a sample of format 1, and refuses a newer or a damaged one by name', async () => {
  const study = await smallStudy({}, []);
  const store = (text: string) => writeInStudy(study, 'samples/sample-1.json', text);
  await store(formatOne);
  await drawWave(study, 1);
  expect(await samplePatients(study)).toEqual(['d', 'a', 'b']);
  await store(formatOne.replace('"format": 1', '"format": 2'));
  await expect(samplePatients(study)).rejects.toThrow(/sample-1.json.*newer Chartlight/);
  await store('{"format": 1}');
  await expect(samplePatients(study)).rejects.toThrow(/sample-1.json is damaged/);
});
