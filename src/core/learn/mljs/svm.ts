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

/** Notes the row that ml-svm is about to draw a partner for. */
class WatchedSvm extends SVM {
  row = 0;

  override _marginOnePrecomputed(row: number, kernel: unknown): number {
    this.row = row;
    return super._marginOnePrecomputed(row, kernel);
  }
}

/**
 * A sign error in ml-svm's upper bound lets α leave [0, C] when the partner is of the other class and has the
 * smaller α. Its source of random numbers picks the partner, so such a partner is drawn again.
 */
function safePartner({ row, alphas }: WatchedSvm, signs: number[], random: Random): number {
  for (let draws = 1; ; draws++) {
    const partner = Math.floor(random() * signs.length);
    const safe = signs[partner] === signs[row] || alphas[partner] >= alphas[row];
    if (partner !== row && (safe || draws > signs.length)) return partner;
  }
}

function tryFit(
  rows: number[][],
  signs: number[],
  kernel: KernelSettings,
  cost: number,
  random: Random,
): Svm | undefined {
  const svm: WatchedSvm = new WatchedSvm({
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
    random: () => (safePartner(svm, signs, random) + 0.5) / rows.length,
  });
  try {
    svm.train(rows, signs);
  } catch (error) {
    if (messageOf(error) === 'max iterations reached') return undefined;
    throw error;
  }
  const inBounds = svm.alphas.every((alpha) => alpha >= -SLACK * cost && alpha <= (1 + SLACK) * cost);
  if (!inBounds || svm.alphas.length < rows.length || !Number.isFinite(svm.b)) return undefined;
  return svmOf(
    kernel,
    rows,
    svm.alphas.map((alpha, row) => alpha * signs[row]),
    svm.b,
  );
}
