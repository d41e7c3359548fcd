import { pick } from '../../learn/folds';
import type { Forest } from '../../learn/forest/forest';
import { contributions } from '../../learn/forest/importance';
import { outOfBag, predictForest } from '../../learn/forest/predict';
import { subMatrix, type Matrix } from '../../learn/matrix';
import { calibrated, fitPlatt, type Platt } from '../../learn/platt';
import { hash32 } from '../../random';
import { auc } from '../../stats/metrics';
import { baggingOf, bagMatrix } from './bags';
import { repeatedFolds } from './cross-validation';
import { dataSetOf, type DataSet } from './data-set';
import type { History } from './history';
import { fitFiltered } from './sparsity';

/** The paper's best strategy. Stored models depend on it. */
export const MODEL_BAGGING = baggingOf('weighted', 90);

const MOST_DRIVERS = 4;
/** A smaller rise in the trees' vote is noise, and is not offered as a reason. */
const SMALLEST_DRIVE = 0.005;

export interface AdeModel {
  /** The event that each of the forest's columns counts. */
  keys: string[];
  forest: Forest;
  platt: Platt;
}

export interface Estimate {
  probability: number;
  /** The keys of the patient's events that raised it most. */
  drivers: string[];
}

export interface AdeFit {
  /** For patients who had no part in the training. */
  model: AdeModel;
  /** For each row of the data set, from a filter, forest and calibration that never saw its label. */
  estimates: Estimate[];
  auc: number | null;
}

/** Trains on the `training` rows; the others, whose class is in doubt, only get an estimate. Yields between forests. */
export function* fitAdeModel(dataSet: DataSet, training: number[], seed: number): Generator<void, AdeFit> {
  const { labels } = dataSet;
  const matrix = bagMatrix(dataSet, MODEL_BAGGING);
  const estimates = new Array<Estimate>(labels.length);

  function fitAndEstimate(seen: number[], unseen: number[], forestSeed: number): AdeModel {
    const { forest, columns } = fitFiltered(matrix, labels, seen, { seed: forestSeed });
    const platt = fitPlatt(outOfBag(forest, subMatrix(matrix, seen, columns)), pick(labels, seen));
    const model = { keys: pick(dataSet.keys, columns), forest, platt };
    estimateRows(model, subMatrix(matrix, unseen, columns)).forEach((estimate, i) => (estimates[unseen[i]] = estimate));
    return model;
  }

  for (const fold of repeatedFolds(pick(labels, training), seed, 1)) {
    fitAndEstimate(pick(training, fold.training), pick(training, fold.heldOut), fold.seed);
    yield;
  }
  const inDoubt = [...labels.keys()].filter((row) => !estimates[row]);
  const model = fitAndEstimate(training, inDoubt, hash32('ADE model', seed));
  const probabilities = training.map((row) => estimates[row].probability);
  return { model, estimates, auc: auc(pick(labels, training), probabilities) };
}

/** For a patient whose label the model did not see. */
export function estimateHistory(model: AdeModel, history: History): Estimate {
  const dataSet = dataSetOf('', new Map([['', history]]), model.keys);
  return estimateRows(model, bagMatrix(dataSet, MODEL_BAGGING))[0];
}

function estimateRows({ keys, forest, platt }: AdeModel, matrix: Matrix): Estimate[] {
  return Array.from(predictForest(forest, matrix), (vote, row) => {
    // A flat calibration means that the forest learnt nothing, and then no event drove anything.
    const moved = platt.slope > 0 ? contributions(forest, matrix, row) : [];
    const drivers = [...matrix.column.subarray(matrix.rowStart[row], matrix.rowStart[row + 1])]
      .filter((column) => moved[column] >= SMALLEST_DRIVE)
      .sort((a, b) => moved[b] - moved[a]);
    return { probability: calibrated(platt, vote), drivers: pick(keys, drivers.slice(0, MOST_DRIVERS)) };
  });
}
