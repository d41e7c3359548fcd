import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { predictor } from '../../../src/core/learn/methods';
import { saveVerdicts } from '../../../src/study/labels/record';
import { readLabels } from '../../../src/study/labels/store';
import { train, upToDateModel } from '../../../src/study/models/train';
import { changeSetting, openStudy, type Study } from '../../../src/study/study';
import { adeCohort, chartFiles } from '../../support/ade-cohort';
import { label, SITTING } from '../../support/labels';
import { scratch } from '../../support/scratch';
import { CHARTS, flipped, labelAll, labelledStudy, modelFiles, predictionsOf, TEST, TRAINING } from './study';

const modelOf = async (study: Study) =>
  upToDateModel(study, (await predictionsOf(study)).charts, (await readLabels(study)).events);

test('flipping or withholding every test label changes no byte of any model', async () => {
  const files = [];
  for (const labels of [CHARTS, [...TEST.map(flipped), ...TRAINING], TRAINING.toReversed()]) {
    const study = await labelledStudy(labels);
    await train(study);
    files.push(modelFiles(study));
  }
  expect(Object.keys(files[0])).toHaveLength(2);
  expect(files[1]).toEqual(files[0]);
  expect(files[2]).toEqual(files[0]);
});

test('a chart whose label was seen shows its out-of-fold probability', async () => {
  const study = await labelledStudy();
  const { fitted, seen } = await modelOf(study);
  const { charts, of } = await predictionsOf(study);
  expect(seen.map(({ patient }) => patient)).toEqual(TRAINING.map(({ patient }) => patient));
  for (const chart of charts) {
    const row = seen.findIndex(({ patient }) => patient === chart.patient);
    const expected = (name: 'svm' | 'forest') =>
      fitted.methods[name].outOfFold[row] ?? predictor(fitted, name)(chart.summary.features).probability;
    expect({ ...of(chart) }).toEqual({ svm: expected('svm'), forest: expected('forest') });
  }
});

test('conflicts and unsure charts are left out and counted, and a ruling settles a conflict', async () => {
  const study = await labelledStudy();
  await labelAll(study, TRAINING.slice(0, 3).map(flipped), 'bob');
  await label(study, 'cy', TRAINING[0].patient, TRAINING[0].verdict, { ruling: true });
  await label(study, 'ann', TRAINING[3].patient, 'unsure');
  const { labels, messages } = await train(study);
  expect(labels).toMatchObject({ conflicts: 2, unsure: 1, test: TEST.length });
  expect(labels.cases + labels.nonCases).toBe(TRAINING.length - 3);
  expect(messages.join(' ')).toContain('2 conflicts awaiting a ruling');
});

test("corrections change a training chart's features, and never a test chart's", async () => {
  const rejectEverything = (charts: typeof CHARTS) =>
    charts.flatMap(({ patient, timeline }) =>
      timeline.events.flatMap((note) => {
        if (note.kind !== 'note') return [];
        const span = { action: 'reject', note: note.id, start: 0, end: note.text.length, quote: note.text } as const;
        return { ...SITTING, reviewer: 'ann', patient, span };
      }),
    );
  const study = await labelledStudy();
  const before = await modelOf(study);
  await saveVerdicts(study, rejectEverything(TEST.slice(0, 5)));
  expect((await predictionsOf(study)).state).toBe('current');
  expect((await train(study)).model!.id).toBe(before.id);

  await saveVerdicts(study, rejectEverything(TRAINING.slice(0, 5)));
  expect((await predictionsOf(study)).message).toContain('5 changed or corrected charts');
  expect((await modelOf(study)).fitted.methods.svm.model).not.toEqual(before.fitted.methods.svm.model);
});

test('too few labels get a plain message and no probabilities', async () => {
  const some = (verdict: string, n: number) => TRAINING.filter((chart) => chart.verdict === verdict).slice(0, n);
  const study = await labelledStudy([...some('case', 4), ...some('non-case', 1)]);
  const message = 'needs 10 cases and 10 non-cases; has 4 and 1';
  const { charts, of, ...predictions } = await predictionsOf(study);
  expect(predictions).toMatchObject({ state: 'none', message: expect.stringContaining(message) });
  expect(of(charts[0])).toEqual({ svm: null, forest: null });
  expect((await train(study, { background: true })).messages.join()).toContain(message);
  await expect(train(study)).rejects.toThrow(message);
});

test('a model goes out of date with its training labels and settings', async () => {
  const study = await labelledStudy(TRAINING.slice(1));
  await train(study);
  await labelAll(study, TEST);
  expect(await predictionsOf(study)).toMatchObject({ state: 'current' });
  await labelAll(study, [TRAINING[0], flipped(TRAINING[1])]);
  expect(await predictionsOf(await changeSetting(study, ['targetPpv'], 0.9))).toMatchObject({
    state: 'stale',
    message: expect.stringContaining('a new target PPV, 1 new label, 1 changed label'),
  });
});

test('a model of simulated charts is not applied to real ones', async () => {
  const simulated = await labelledStudy(CHARTS, { simulated: true });
  await train(simulated);
  const { charts, of, state, message } = await predictionsOf(await changeSetting(simulated, ['simulated'], false));
  expect([state, of(charts[0]).svm]).toEqual(['none', null]);
  expect(message).toContain('trained on simulated charts');
});

test('nothing is trained while a label file cannot be read', async () => {
  const study = await labelledStudy();
  writeFileSync(join(study.dir, 'labels/bob.sqlite'), 'not a database');
  await expect(train(study)).rejects.toThrow(/Nothing was trained.*bob\.sqlite/);
});

test('a study with no verdicts trains its ADE models', async () => {
  const study = await openStudy(scratch(chartFiles(adeCohort('I95.2', 60))));
  expect(await train(study)).toMatchObject({ model: null, adeModels: [{ code: 'I95.2', trained: true }] });
});
