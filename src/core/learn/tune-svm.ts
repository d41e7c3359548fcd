import { seededRandom, shuffled } from '../random';
import { FOLDS, foldRows, pick, stratifiedFolds } from './folds';
import type { Dataset, Learner, SvmGrid, SvmTrainer } from './learner';
import type { KernelSettings, Svm, SvmSettings } from './svm/model';

export interface Tuning {
  learner: Learner;
  seed: number;
  foldOf: Uint8Array;
  balanced: boolean;
  /** Of held-out decision values; higher is better. */
  merit(labels: number[], values: number[]): number;
  /** Awaited between kernels, which lets the work be cancelled. */
  pause(): Promise<void>;
}

export interface TunedSvm {
  settings: SvmSettings;
  svm: Svm;
  /** Each row's decision value from the fit without its fold. */
  heldOut: number[];
}

/** More rows hardly change which setting wins, and the grid's time grows with their square. */
export const MAX_TUNING_ROWS = 3000;

export async function tuneSvm(data: Dataset, tuning: Tuning): Promise<TunedSvm> {
  const { learner, seed, foldOf, balanced } = tuning;
  const sample = tuningSample(data, tuning);
  const { settings, heldOut } = await searchGrid(sample?.data ?? data, { ...tuning, foldOf: sample?.foldOf ?? foldOf });
  const train = learner.svmTrainer(data, settings.kernel, seed);
  return {
    settings,
    heldOut: sample ? crossValidate(train, foldOf, [settings.cost], balanced)[0] : heldOut,
    svm: train([...data.rows.keys()], [settings.cost], balanced)[0].model(),
  };
}

/** Of data too large to tune on whole, a seeded sample that is short of neither class. */
function tuningSample({ rows, labels }: Dataset, { seed }: Tuning): { data: Dataset; foldOf: Uint8Array } | undefined {
  if (rows.length <= MAX_TUNING_ROWS) return undefined;
  const random = seededRandom(seed, 'tuning');
  const drawn = shuffled(rows.keys(), random);
  const sample = [0, 1].flatMap((label) => {
    const members = drawn.filter((row) => labels[row] === label);
    return members.slice(0, Math.max(2 * FOLDS, (members.length * MAX_TUNING_ROWS) / rows.length));
  });
  const data = { rows: pick(rows, sample), labels: pick(labels, sample) };
  return { data, foldOf: stratifiedFolds(data.labels, FOLDS, random) };
}

/** Tries every setting of the engine's grid by cross-validation. Of equals, the simplest wins. */
async function searchGrid(data: Dataset, tuning: Tuning): Promise<Omit<TunedSvm, 'svm'>> {
  const { learner, seed, foldOf, balanced } = tuning;
  const tried: (Omit<TunedSvm, 'svm'> & { merit: number })[] = [];
  for (const { kernel, costs } of candidates(learner.grid, data.rows[0].length)) {
    await tuning.pause();
    crossValidate(learner.svmTrainer(data, kernel, seed), foldOf, costs, balanced).forEach((heldOut, i) =>
      tried.push({
        settings: { kernel, cost: costs[i], balanced },
        heldOut,
        merit: tuning.merit(data.labels, heldOut),
      }),
    );
  }
  return tried.reduce((best, next) => (next.merit > best.merit ? next : best));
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
