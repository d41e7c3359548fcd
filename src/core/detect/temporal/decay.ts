import { foldRows, pick, stratifiedFolds } from '../../learn/folds';
import type { Matrix } from '../../learn/matrix';
import { seededRandom } from '../../random';
import { auc } from '../../stats/metrics';
import { fitFiltered } from './sparsity';

/** Powers of the days before. The paper's rate comes first, and so wins a tie. */
export const DECAY_RATES = [1, 0.5, 0, 2];

const INNER_FOLDS = 3;
/** Enough to rank four rates, at a tenth of a full forest's cost. */
const INNER_TREES = 50;

/** Which of the matrices, one for each rate, has the best AUC in a cross-validation within the `training` rows. */
export function bestDecay(matrices: Matrix[], labels: Uint8Array, training: number[], seed: number): number {
  const folds = foldRows(stratifiedFolds(pick(labels, training), INNER_FOLDS, seededRandom('decay', seed)));
  const sums = matrices.map((matrix) =>
    folds.reduce((sum, fold) => {
      const heldOut = pick(training, fold.heldOut);
      const fitted = fitFiltered(matrix, labels, pick(training, fold.training), { seed, trees: INNER_TREES });
      return sum + (auc(pick(labels, heldOut), fitted.predict(heldOut)) ?? 0);
    }, 0),
  );
  return sums.indexOf(Math.max(...sums));
}
