import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LEAF } from '../../../src/core/learn/forest/tree';
import { compareModels, listModels, useModel } from '../../../src/study/models/history';
import { parseModel, type ExternalModel } from '../../../src/study/models/model-file';
import { exportModel, importModel } from '../../../src/study/models/sharing';
import { addModel, modelPath, readModel } from '../../../src/study/models/store';
import { train, type StudyModel } from '../../../src/study/models/train';
import { changeSetting, openStudy, type Study } from '../../../src/study/study';
import { scratch } from '../../support/scratch';
import { CHARTS, labelAll, labelledStudy, modelFiles, predictionsOf, TRAINING } from './study';

const trainedId = async (study: Study, options = {}) => (await train(study, options)).model!.id;
const inUse = async (study: Study) => (await listModels(study)).find(({ current }) => current)?.id;

test('going back restores the probabilities, until somebody retrains', async () => {
  const study = await labelledStudy(TRAINING.slice(4));
  const probabilities = async () => predictionsOf(study).then(({ charts, of }) => charts.map((chart) => of(chart).svm));
  const first = await trainedId(study);
  const before = await probabilities();
  await expect(useModel(study)).rejects.toThrow('no model before');

  await labelAll(study, TRAINING.slice(0, 4));
  const second = await trainedId(study);
  expect(await probabilities()).not.toEqual(before);
  expect(await compareModels(study)).toMatchObject({
    before: { id: first },
    after: { id: second },
    labels: { added: 4 },
  });

  await useModel(study);
  await train(study, { background: true });
  expect(await probabilities()).toEqual(before);
  expect(await predictionsOf(study)).toMatchObject({ state: 'stale' });
  await train(study);
  expect((await listModels(study)).map(({ id }) => id)).toEqual([second, first]);
});

test('only the last three background models are kept, and every one that was asked for', async () => {
  const study = await labelledStudy();
  const { id, ...model } = (await readModel(study, await trainedId(study))) as StudyModel;
  for (let seed = 2; seed < 9; seed++)
    await addModel(study, { ...model, fitted: { ...model.fitted, seed } }, 'background');
  const listed = await listModels(study);
  expect(listed.map(({ origin }) => origin)).toEqual(['background', 'background', 'background', 'trained']);
  expect(listed[3].id).toBe(id);
  expect(Object.keys(modelFiles(study))).toHaveLength(5);
});

test('a damaged or missing model gives a message that names it, and retraining mends it', async () => {
  const study = await labelledStudy();
  const id = await trainedId(study);
  const [model, history] = [join(study.dir, modelPath(id)), join(study.dir, 'models/history.json')];
  const text = readFileSync(model, 'utf8');
  for (const [damage, message] of [
    [() => writeFileSync(model, text.slice(0, 5000)), `${modelPath(id)} is damaged`],
    [() => writeFileSync(model, text.replace('"bias":', '"bias":1e9,"was":')), `${modelPath(id)} is damaged`],
    [() => rmSync(model), `${modelPath(id)} is missing`],
    [() => writeFileSync(history, 'null'), 'history.json is damaged'],
  ] as const) {
    damage();
    expect(await predictionsOf(study)).toMatchObject({
      state: 'none',
      damaged: true,
      message: expect.stringContaining(message),
    });
  }
  await train(study);
  expect([await inUse(study), (await predictionsOf(study)).state]).toEqual([id, 'current']);
});

test("a newer release's history is refused and left as it is", async () => {
  const study = await labelledStudy();
  cpSync(scratch({ 'history.json': { format: 2 } }), join(study.dir, 'models'), { recursive: true });
  await expect(train(study)).rejects.toThrow('newer Chartlight');
  expect(modelFiles(study)).toEqual({ 'history.json': '{"format":2}' });
});

test('an exported model holds nothing of single patients, and gives external scores elsewhere', async () => {
  const [source, target] = [await labelledStudy(), await labelledStudy([])];
  const id = await trainedId(source);
  const path = join(scratch(), 'shared.json');
  await exportModel(source, { path });
  const text = readFileSync(path, 'utf8');
  const { scorers } = parseModel(text, 'shared.json') as ExternalModel;
  expect(text).not.toMatch(/SIM-|isCase|outOfFold|"rbf"/);
  const { model } = scorers.forest!;
  const leaves =
    model.kind === 'forest'
      ? model.forest.trees.flatMap((tree) => [...tree.draws].filter((_, i) => tree.side[i] === LEAF))
      : [0];
  expect(Math.min(...leaves)).toBeGreaterThanOrEqual(10);

  await exportModel(source, { path, supportVectors: true });
  await importModel(target, { path });
  const [here, there] = [await predictionsOf(source), await predictionsOf(target)];
  const unseen = there.charts.find(({ patient }) => !TRAINING.some((chart) => chart.patient === patient))!;
  expect([there.state, there.of(unseen), there.decide(unseen)]).toEqual([
    'external',
    { svm: null, forest: null },
    undefined,
  ]);
  expect(there.externalScores(unseen)!.svm).toBeCloseTo(here.of(unseen).svm!, 9);

  await expect(importModel(target, { path: join(source.dir, modelPath(id)) })).rejects.toThrow('holds its labels');
  await expect(importModel(target, { path: join(source.dir, 'study.json') })).rejects.toThrow('not an exported');
  await expect(exportModel(source, { path: join(source.dir, 'study.json') })).rejects.toThrow('already there');
});

test('an exported model is refused by a real study if simulated, and under another definition', async () => {
  const source = await labelledStudy(CHARTS, { simulated: true });
  await train(source);
  const { path } = await exportModel(source, { path: join(scratch(), 'shared.json') });
  await expect(importModel(await changeSetting(source, ['simulated'], false), { path })).rejects.toThrow(
    'simulated charts',
  );
  const other = { ...source, definition: { ...source.definition, id: 'statin-myopathy' } };
  await expect(importModel(other, { path })).rejects.toThrow('statin-myopathy');
});

test('models of format 1 open', async () => {
  const study = await openStudy(join(__dirname, 'fixtures/format-1'));
  const models = await Promise.all((await listModels(study)).map(({ id }) => readModel(study, id)));
  expect(models).toMatchObject([
    { kind: 'external', cases: 14, nonCases: 10 },
    { kind: 'trained', seen: { length: 24 }, fitted: { seed: 1, methods: { svm: { outOfFold: { length: 24 } } } } },
  ]);
});
