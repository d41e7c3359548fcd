import type { Forest } from './forest/forest';
import type { KernelSettings, Svm } from './svm/model';

export const ENGINES = ['builtin', 'mljs'] as const;
export type Engine = (typeof ENGINES)[number];

export interface Dataset {
  rows: number[][];
  /** 1 for a case and 0 for a non-case. */
  labels: number[];
}

export interface SvmFit {
  model(): Svm;
  /** The decision value of a row of the data set, whether or not it was trained on. */
  valueAt(row: number): number;
}

/** Fits one SVM for each of a rising series of costs, on the `training` rows, which hold both classes. */
export type SvmTrainer = (training: number[], costs: number[], balanced: boolean) => SvmFit[];

/** The settings that tuning tries. */
export interface SvmGrid {
  linearCosts: number[];
  rbfCosts: number[];
  /** Multiples of LibSVM's default, one over the number of features. */
  gammas: number[];
  /** The engine can weigh the classes. */
  weighsClasses: boolean;
}

export interface ForestFit {
  forest: Forest;
  /** For each row, the vote of trees that did not see it. */
  heldOut(foldOf: Uint8Array): number[];
}

/** An engine that fits the SVM and the forest. Every engine gives models of the same form. */
export interface Learner {
  engine: Engine;
  grid: SvmGrid;
  /** Throws a `UserError` when data of this size is more than the engine can fit. */
  checkSize(model: 'svm' | 'forest', rows: number, columns: number): void;
  svmTrainer(data: Dataset, kernel: KernelSettings, seed: number): SvmTrainer;
  fitForest(data: Dataset, seed: number): ForestFit;
}
