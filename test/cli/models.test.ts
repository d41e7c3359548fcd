import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { auc } from '../../src/core/stats/metrics';
import reference from '../core/learn/fixtures/svm-reference.json';
import { flipped, labelAll, labelledStudy, TRAINING } from '../study/models/study';
import { cli, CLI, cliJson } from '../support/cli';
import { scratch } from '../support/scratch';

const svmlight = (rows: number[][], labels: number[] = []) =>
  rows.map((row, i) => `${labels[i] ? '+1' : '-1'} ${row.map((value, k) => `${k + 1}:${value}`).join(' ')}\n`).join('');

function fitArguments(training: string, test: string) {
  const dir = scratch({ training, test });
  return [join(dir, 'training'), '--predict', join(dir, 'test')];
}

describe('fit', () => {
  const { rows, labels, test: unseen } = reference.data.smooth;

  test.each(['forest builtin', 'forest mljs', 'svm builtin', 'svm mljs'])(
    '%s learns, despite a constant feature',
    (choice) => {
      const [model, engine] = choice.split(' ');
      const wide = rows.map((row) => [...row, 3]);
      const files = fitArguments(svmlight(wide.slice(0, 130), labels), svmlight(wide.slice(130)));
      const { fitSeconds, probabilities } = cliJson('fit', model, ...files, '--engine', engine, '--threads', '1');
      expect(fitSeconds).toBeGreaterThan(0);
      expect(probabilities.filter((p: number) => p >= 0 && p <= 1)).toHaveLength(130);
      expect(auc(labels.slice(130), probabilities)).toBeGreaterThan(0.75);
    },
  );

  test("svm gives scikit-learn's decision values, and ignores features that training never had", () => {
    const { values } = reference.fits.find((fit) => fit.kernel.gamma === 0.05 && fit.cost === 30 && fit.balanced)!;
    const files = fitArguments(svmlight(rows, labels), svmlight(unseen.map((row) => [...row, 0, 9])));
    const { decisionValues } = cliJson(
      'fit',
      'svm',
      ...files,
      '--gamma',
      '0.05',
      '--cost',
      '30',
      '--balanced',
      '--no-scale',
    );
    values.forEach((value, i) => expect(Math.abs(decisionValues[i] - value)).toBeLessThan(0.01));
  });

  test.each([
    ['forest', '1 1:1\n1 1:2\n', 'one class only'],
    ['svm', '1 1:1\n0 1:2\n0 1:3\n', 'has 1 and 2'],
    ['svm', '1 1:1e300\n1 1:1\n0 1:2\n0 1:3\n', 'feature values up to'],
    ['svm --engine mljs', '1 1:1\n0 1:2\n'.repeat(400), 'too large for the mljs engine'],
  ])('%s refuses what it cannot fit (%#)', (model, training, message) => {
    const { status, stderr } = cli(['fit', ...model.split(' '), ...fitArguments(training, '1 1:1\n')]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  });
});

test('both engines train, and their models can be listed, compared and gone back to', async () => {
  const study = ['--study', (await labelledStudy()).dir];
  const [ours, theirs] = [[], ['--engine', 'mljs']].map((engine) => cliJson('train', ...study, ...engine).model);
  expect([ours.engine, theirs.engine]).toEqual(['builtin', 'mljs']);
  for (const name of ['svm', 'forest'])
    expect(theirs.methods.find((method) => method.name === name).auc).toBeGreaterThan(0.7);
  expect(cli(['models', 'compare', ...study]).stdout).toMatch(/^SVM on counts +\d\.\d+→\d\.\d+/m);
  expect(cliJson('models', 'back', ...study).id).toBe(ours.id);
  expect(cliJson('models', 'list', ...study)).toMatchObject([{ id: theirs.id, current: false }, { current: true }]);
});

test('a kill while the model is being written leaves the study sound', async () => {
  const study = await labelledStudy();
  const { id } = cliJson('train', '--study', study.dir).model;
  await labelAll(study, [flipped(TRAINING[0])]);
  const child = spawn(process.execPath, [CLI, 'train', '--study', study.dir]);
  const watcher = watch(join(study.dir, 'models'), () => child.kill('SIGKILL'));
  await once(child, 'exit');
  watcher.close();
  expect(cliJson('models', 'use', id, '--study', study.dir).id).toBe(id);
  expect(cliJson('train', '--study', study.dir).model.id).not.toBe(id);
});
