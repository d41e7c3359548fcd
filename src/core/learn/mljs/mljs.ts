import { UserError } from '../../errors';
import { count } from '../../words';
import type { Learner } from '../learner';
import { fitMlForest } from './forest';
import { mlSvmTrainer } from './svm';

/** Both packages take time that grows with the square of the rows or faster. */
const MAX_ROWS = 600;
const MAX_CELLS = 30_000;

/** The engine on the ml-svm and ml-random-forest packages, with a grid small enough for them. */
export const mljs: Learner = {
  engine: 'mljs',
  grid: { linearCosts: [], rbfCosts: [1, 3], gammas: [1], weighsClasses: false },

  checkSize(_model, rows, columns) {
    if (rows <= MAX_ROWS && rows * columns <= MAX_CELLS) return;
    throw new UserError(
      `The job is too large for the mljs engine, which takes up to ${count(MAX_ROWS, 'row')} and ` +
        `${count(MAX_CELLS, 'cell')}; this is ${count(rows, 'row')} of ${count(columns, 'feature')}. ` +
        'Use the builtin engine.',
    );
  },

  svmTrainer: mlSvmTrainer,
  fitForest: fitMlForest,
};
