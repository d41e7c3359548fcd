import { UserError } from '../errors';
import { count } from '../words';
import { fitForest } from './forest/forest';
import { outOfBag } from './forest/predict';
import type { Learner } from './learner';
import { matrixOf } from './matrix';
import { smoTrainer } from './svm/trainer';

/** An SVM's time grows with the square of its rows, and its rows are held dense. */
const MAX_SVM_ROWS = 100_000;
const MAX_SVM_CELLS = 50_000_000;

export const builtin: Learner = {
  engine: 'builtin',
  grid: { linearCosts: [0.1, 1], rbfCosts: [0.3, 3, 30], gammas: [0.25, 1, 4], weighsClasses: true },

  checkSize(model, rows, columns) {
    if (model === 'forest' || (rows <= MAX_SVM_ROWS && rows * columns <= MAX_SVM_CELLS)) return;
    throw new UserError(
      `The SVM takes up to ${count(MAX_SVM_ROWS, 'row')} and ${count(MAX_SVM_CELLS, 'cell')}; ` +
        `this is ${count(rows, 'row')} of ${count(columns, 'feature')}.`,
    );
  },

  svmTrainer: (data, kernel) => smoTrainer(data, kernel),

  fitForest({ rows, labels }, seed) {
    const matrix = matrixOf(rows);
    const forest = fitForest(matrix, labels, { seed });
    return { forest, heldOut: () => Array.from(outOfBag(forest, matrix)) };
  },
};
