import { foldRows } from './folds';
import type { Dataset, Learner, SvmGrid, SvmTrainer } from './learner';
import type { KernelSettings, Svm, SvmSettings } from './svm/model';

export interface Tuning {
  learner: Learner;
  seed: number;
  foldOf: Uint8Array;
  balanced: boolean;
  /** Of held-out decision values; higher is better. */
  merit(values: number[]): number;
  /** Awaited between kernels, which lets the work be cancelled. */
  pause(): Promise<void>;
}

export interface TunedSvm {
  settings: SvmSettings;
  svm: Svm;
  /** Each row's decision value from the fit without its fold. */
  heldOut: number[];
}

/** Tries every setting of the engine's grid by cross-validation. Of equals, the simplest wins. */
export async function tuneSvm(data: Dataset, tuning: Tuning): Promise<TunedSvm> {
  const { learner, seed, foldOf, balanced } = tuning;
  const tried: { settings: SvmSettings; heldOut: number[]; merit: number }[] = [];
  for (const { kernel, costs } of candidates(learner.grid, data.rows[0].length)) {
    await tuning.pause();
    crossValidate(learner.svmTrainer(data, kernel, seed), foldOf, costs, balanced).forEach((heldOut, i) =>
      tried.push({ settings: { kernel, cost: costs[i], balanced }, heldOut, merit: tuning.merit(heldOut) }),
    );
  }
  const { settings, heldOut } = tried.reduce((best, next) => (next.merit > best.merit ? next : best));
  return { settings, heldOut, svm: fitSvm(data, settings, learner, seed) };
}

export function fitSvm(data: Dataset, { kernel, cost, balanced }: SvmSettings, learner: Learner, seed: number): Svm {
  return learner
    .svmTrainer(data, kernel, seed)([...data.rows.keys()], [cost], balanced)[0]
    .model();
}

/** For each cost, every row's decision value from the fit without its fold. */
export function crossValidate(train: SvmTrainer, foldOf: Uint8Array, costs: number[], balanced: boolean): number[][] {
  const values = costs.map(() => new Array<number>(foldOf.length).fill(0));
  for (const { training, heldOut } of foldRows(foldOf)) {
    train(training, costs, balanced).forEach((fit, i) => heldOut.forEach((row) => (values[i][row] = fit.valueAt(row))));
  }
  return values;
}

function candidates(grid: SvmGrid, columns: number): { kernel: KernelSettings; costs: number[] }[] {
  const linear = { kernel: { type: 'linear' } as const, costs: grid.linearCosts };
  const rbf = grid.gammas.map((times) => ({
    kernel: { type: 'rbf', gamma: times / columns } as const,
    costs: grid.rbfCosts,
  }));
  return [linear, ...rbf].filter(({ costs }) => costs.length > 0);
}
