import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { evaluate } from '../../../src/study/evaluation/evaluate';
import { writeEvaluation } from '../../../src/study/evaluation/report';
import { changeSetting } from '../../../src/study/study';
import { cli, cliJson } from '../../support/cli';
import { flagged, label, patients, smallStudy } from './small-study';

const test = flagged.filter(({ inTest }) => inTest);
const training = flagged.filter(({ inTest }) => !inTest);
const row = (evaluation, name: string) => evaluation.methods.find((method) => method.name === name);
const countOf = (stated: boolean, isCase: boolean) =>
  test.filter((p) => p.stated === stated && p.isCase === isCase).length;

it('gives the whole table from the command line, with no training before it', async () => {
  const study = await smallStudy();
  await label(study, patients);
  const evaluation = cliJson('evaluate', '--study', study.dir);

  expect(evaluation.methods.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      ...['temporal', 'explicit', 'either', 'svm-counts', 'svm-time', 'svm-explicit', 'svm-time-explicit'],
      ...['score-1', 'score-3', 'score-6', 'score', 'exposure', 'svm', 'forest', 'all-cases'],
    ]),
  );
  const counts = {
    tp: countOf(true, true),
    fp: countOf(true, false),
    fn: countOf(false, true),
    tn: countOf(false, false),
  };
  expect(row(evaluation, 'explicit')).toMatchObject({ counts, ppv: counts.tp / (counts.tp + counts.fp) });
  expect(row(evaluation, 'all-cases')).toMatchObject({
    ppv: (counts.tp + counts.fn) / test.length,
    recall: 1,
    npv: null,
  });
  expect(evaluation.labels.unflagged).toBe(patients.filter((p) => p.inTest && !p.flagged).length);
  expect(evaluation.methods.filter(({ versusBest }) => !versusBest).map(({ name }) => name)).toEqual([evaluation.best]);
  expect(row(evaluation, evaluation.model.defaultMethod)).toBeDefined();

  const report = readFileSync(evaluation.report, 'utf8');
  for (const plot of ['ROC', 'Precision-recall', 'Calibration', 'Learning curve'])
    expect(report).toContain(`Plot: ${plot}`);
  expect(report).not.toMatch(/MRN\d|Zebra|NaN|undefined|<script|https?:|simulated/i);
  expect(JSON.stringify(evaluation)).not.toMatch(/MRN\d|Zebra/);
  expect(cli(['evaluate', '--study', study.dir]).stdout).toMatch(/^all-cases +\d\d\.\d \(/m);
});

it.each([
  ['no labels', [], /No test chart has a label yet/],
  ['a few labels', flagged.slice(0, 12), /needs 10 cases and 10 non-cases; has \d and \d/],
  ['only cases', flagged.filter(({ isCase }) => isCase), /has no non-case yet/],
  ['only non-cases', flagged.filter(({ isCase }) => !isCase), /has no case yet/],
])('evaluates the rules with %s, and says what is missing', async (_, labelled, missing) => {
  const study = await smallStudy();
  await label(study, labelled);
  const evaluation = await writeEvaluation(study, { train: true });
  expect(evaluation.methods.map(({ name }) => name).join()).toBe(
    'temporal,explicit,either,score-1,score-3,score-6,exposure,all-cases',
  );
  expect(evaluation.missing.join(' ')).toMatch(missing);
  // JSON turns NaN into null, so a round trip shows any.
  expect(JSON.parse(JSON.stringify(evaluation))).toEqual(evaluation);
  expect(readFileSync(evaluation.report, 'utf8')).not.toMatch(/NaN|undefined|Infinity/);
});

it('counts how test labels were made, and counts no unsure or disputed chart as a non-case', async () => {
  const study = await smallStudy();
  await label(study, test.slice(0, 3), { picked: 'hand' });
  await label(study, test.slice(3, 5), { scoresVisible: true });
  await label(study, test.slice(5, 9), { verdict: 'unsure' });
  await label(study, test.slice(9, 10), { verdict: 'case' });
  await label(study, test.slice(9, 10), { verdict: 'non-case', reviewer: 'second' });
  await label(study, training.slice(0, 4), { picked: 'hand' });
  const { labels, cautions, methodsParagraph } = await evaluate(study, { train: true });
  expect(labels).toMatchObject({ test: { pickedByHand: 3, scoresVisible: 2 }, unsure: 4, conflicts: 1 });
  expect(labels.test.cases + labels.test.nonCases).toBe(5);
  expect(cautions[0]).toMatch(/^3 test labels were picked by hand/);
  expect(methodsParagraph).toContain('3 were picked by hand and 2 were made with scores visible');
});

it('judges the model in use as it is, compares it with the one before, and drops it under a new seed', async () => {
  const study = await smallStudy();
  await label(study, [...test, ...training.slice(0, 50)]);
  expect((await evaluate(study, { train: false })).model).toBeNull();
  expect(existsSync(join(study.dir, 'models'))).toBe(false);
  const first = (await evaluate(study, { train: true })).model!;

  await label(study, training.slice(50));
  const stale = await evaluate(study, { train: false });
  expect(stale.model).toMatchObject({ id: first.id, labels: 50 });
  expect(stale.missing[0]).toContain(`Out of date: ${training.length - 50} new labels`);
  expect((await evaluate(study, { train: true })).model!.comparison).toMatchObject({
    previous: { id: first.id, labels: 50 },
    current: { labels: training.length },
  });

  expect((await evaluate(await changeSetting(study, ['seed'], 2), { train: false })).model).toBeNull();
});

it('still evaluates the rules beside a damaged model, and says so', async () => {
  const study = await smallStudy();
  await label(study, flagged);
  await evaluate(study, { train: true });
  writeFileSync(join(study.dir, 'models/history.json'), '{');
  const evaluation = await evaluate(study, { train: false });
  expect(evaluation.missing[0]).toContain('history.json');
  expect(row(evaluation, 'explicit').counts.tp).toBe(countOf(true, true));
});

it("calls simulated figures simulated, states the study's own settings and keeps its title as text", async () => {
  const study = await smallStudy({ simulated: true, seed: 42, targetPpv: 0.8, title: '<img src=x onerror=alert(1)>' });
  await label(study, flagged);
  const { report, methodsParagraph } = await writeEvaluation(study, { train: true });
  expect(methodsParagraph).toMatch(/^All charts were simulated.*seed \(42\).*target PPV of 80%/);
  expect(readFileSync(report, 'utf8')).toContain('Simulated results');
  expect(readFileSync(report, 'utf8')).not.toContain('<img');
});

it('takes every chart as the cohort in a study that has no codes', async () => {
  const members = patients.filter((patient) => !patient.flagged);
  const study = await smallStudy({}, members);
  await label(study, members);
  const { labels, cautions } = await evaluate(study, { train: false });
  expect(labels.test.cases + labels.test.nonCases).toBe(members.filter(({ inTest }) => inTest).length);
  expect(cautions[0]).toMatch(/^No chart is flagged/);
});
