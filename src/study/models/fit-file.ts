import { basename } from 'node:path';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { learnerFor } from '../../core/learn/engines';
import { predictForest } from '../../core/learn/forest/predict';
import type { Engine } from '../../core/learn/learner';
import { denseRows, subMatrix, type Matrix } from '../../core/learn/matrix';
import { fitProbabilitySvm, type PlainSvmOptions } from '../../core/learn/probability-svm';
import { readSvmlight, type LabelledMatrix } from '../../exchange/svmlight';
import { fitForestOnThreads } from '../temporal/threaded-fit';

export interface FitFileOptions extends PlainSvmOptions {
  model: 'forest' | 'svm';
  /** The paths of two svmlight files. */
  training: string;
  predict: string;
  engine: Engine;
  seed: number;
  threads?: number;
}

export interface FileFit {
  /** Fitting alone, without reading or predicting. For the SVM it includes the folds of its calibration. */
  fitSeconds: number;
  probabilities: number[];
  /** For the SVM. */
  decisionValues?: number[];
}

type Predict = (test: Matrix) => Omit<FileFit, 'fitSeconds'>;

/** Fits a model to one svmlight file and predicts the rows of another. */
export async function fitFile(options: FitFileOptions, job: Job = {}): Promise<FileFit> {
  const training = await readSvmlight(options.training);
  const test = await readSvmlight(options.predict);
  if (new Set(training.labels).size < 2) {
    throw new UserError(`${basename(options.training)} has one class only; fitting needs positive and negative rows.`);
  }
  const start = performance.now();
  const predict = await fit(training, options, job);
  const fitSeconds = (performance.now() - start) / 1000;
  return { fitSeconds, ...predict(test.matrix) };
}

async function fit({ matrix, labels }: LabelledMatrix, options: FitFileOptions, job: Job): Promise<Predict> {
  const { model, engine, seed, threads } = options;
  if (model === 'forest' && engine === 'builtin') {
    const forest = await fitForestOnThreads(matrix, labels, { seed, threads }, job);
    return (test) => ({ probabilities: Array.from(predictForest(forest, test)) });
  }

  // The other learners take dense rows, so columns that training never uses are dropped first.
  const used = [...new Set(matrix.column)].sort((a, b) => a - b);
  const columns = used.length ? used : [0];
  const narrowed = (whole: Matrix): Matrix => subMatrix(whole, [...new Array(whole.rows).keys()], columns);
  const learner = await learnerFor(engine);
  learner.checkSize(model, matrix.rows, columns.length);
  const data = { rows: denseRows(narrowed(matrix)), labels: Array.from(labels) };

  if (model === 'forest') {
    const { forest } = learner.fitForest(data, seed);
    return (test) => ({ probabilities: Array.from(predictForest(forest, narrowed(test))) });
  }
  const predict = fitProbabilitySvm(data, learner, seed, options);
  return (test) => predict(denseRows(narrowed(test)));
}
