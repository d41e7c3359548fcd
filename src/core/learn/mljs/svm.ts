import SVM from 'ml-svm';
import { UserError, messageOf } from '../../errors';
import { seededRandom, type Random } from '../../random';
import { pick } from '../folds';
import type { Dataset, SvmFit, SvmTrainer } from '../learner';
import { decisionValue, svmOf, type KernelSettings, type Svm } from '../svm/model';

const ATTEMPTS = 20;
/** How far past its bounds an α may be left, as a share of the cost. */
const SLACK = 0.01;

/** ml-svm has no class weights. A fit that it gets wrong is tried again with the next seed. */
export function mlSvmTrainer(data: Dataset, kernel: KernelSettings, seed: number): SvmTrainer {
  return (training, costs) => {
    const rows = pick(data.rows, training);
    const signs = training.map((row) => (data.labels[row] ? 1 : -1));
    return costs.map((cost): SvmFit => {
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const svm = tryFit(rows, signs, kernel, cost, seededRandom(seed + attempt, 'ml-svm'));
        if (svm) return { model: () => svm, valueAt: (row) => decisionValue(svm, data.rows[row]) };
      }
      throw new UserError(`ml-svm gave no valid model in ${ATTEMPTS} attempts. Use the builtin engine.`);
    });
  };
}

function tryFit(
  rows: number[][],
  signs: number[],
  kernel: KernelSettings,
  cost: number,
  random: Random,
): Svm | undefined {
  const svm = new SVM({
    C: cost,
    tol: 0.01,
    maxPasses: 5,
    maxIterations: 3000,
    kernel: kernel.type,
    kernelOptions: kernel.type === 'rbf' ? { sigma: Math.sqrt(1 / (2 * kernel.gamma)) } : undefined,
    // Its own scaling divides by zero at a constant column.
    whitening: false,
    // Keeps every α, so that one below zero can be seen.
    alphaTol: -Infinity,
    random,
  });
  try {
    svm.train(rows, signs);
  } catch (error) {
    if (messageOf(error) === 'max iterations reached') return undefined;
    throw error;
  }
  // A sign error in its upper bound can leave an α outside [0, C], or not a number.
  const inBounds = svm.alphas.every((alpha) => alpha >= -SLACK * cost && alpha <= (1 + SLACK) * cost);
  if (!inBounds || svm.alphas.length < rows.length || !Number.isFinite(svm.b)) return undefined;
  return svmOf(
    kernel,
    rows,
    svm.alphas.map((alpha, row) => alpha * signs[row]),
    svm.b,
  );
}
