import SVM from 'ml-svm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { predictForest } from '../../../src/core/learn/forest/predict';
import { matrixOf } from '../../../src/core/learn/matrix';
import { trainClassifier } from '../../../src/core/learn/mljs/forest';
import { mljs } from '../../../src/core/learn/mljs/mljs';
import { decisionValue } from '../../../src/core/learn/svm/model';
import { voteOn } from '../../../src/core/learn/tree-nodes';
import reference from './fixtures/svm-reference.json';

const { smooth, twins } = reference.data;
const RBF = { type: 'rbf', gamma: 1 } as const;
const fitSmooth = () =>
  mljs
    .svmTrainer(smooth, RBF, 1)([...smooth.rows.keys()], [1], false)[0]
    .model();

test("ml-svm's decision values are near scikit-learn's", () => {
  const { values } = reference.fits.find(
    (fit) => fit.data === 'smooth' && fit.kernel.gamma === 1 && fit.cost === 1 && !fit.balanced,
  )!;
  const svm = fitSmooth();
  smooth.test.forEach((row, i) => expect(Math.abs(decisionValue(svm, row) - values[i])).toBeLessThan(0.05));
});

test.each([NaN, 5, -1])('a fit that leaves an α of %d is tried again', (alpha) => {
  const train = vi.spyOn(SVM.prototype, 'train').mockImplementationOnce(function (this: SVM, rows) {
    this.alphas = rows.map(() => alpha);
  });
  onTestFinished(() => train.mockRestore());
  expect(fitSmooth().coefficients.every((value) => Math.abs(value) <= 1.01)).toBe(true);
  expect(train.mock.calls.length).toBeGreaterThan(1);
});

test.each([smooth, twins])("the copied trees vote as ml-random-forest's own do", ({ rows, labels, test: unseen }) => {
  const data = { rows: rows.slice(0, 60), labels: labels.slice(0, 60) };
  const votes = trainClassifier(data, 4).predictionValues(unseen);
  const { forest } = mljs.fitForest(data, 4);
  const ours = predictForest(forest, matrixOf(unseen));
  expect(unseen.map((row) => voteOn(forest, row))).toEqual([...ours]);
  expect([...ours]).toEqual(unseen.map((_, row) => votes.getRow(row).filter(Boolean).length / votes.columns));
});

test('rows with many twins, on which ml-svm would leave its bounds, are fitted at the first attempt', () => {
  const data = { rows: twins.rows.slice(0, 90).map((row) => row.slice(0, 2)), labels: twins.labels.slice(0, 90) };
  const train = vi.spyOn(SVM.prototype, 'train');
  onTestFinished(() => train.mockRestore());
  for (let seed = 1; seed <= 10; seed++) mljs.svmTrainer(data, RBF, seed)([...data.rows.keys()], [3], false);
  expect(train).toHaveBeenCalledTimes(10);
});
