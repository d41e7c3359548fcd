import { setImmediate } from 'node:timers/promises';
import type { Bag } from '../../core/detect/temporal/bags';
import { scoreFolds, type Trial } from '../../core/detect/temporal/cross-validation';
import type { DataSet } from '../../core/detect/temporal/data-set';
import { importanceByDay, type BinImportance } from '../../core/detect/temporal/day-importance';
import { trialResult, type Experiment, type TrialResult } from '../../core/detect/temporal/experiment';
import type { Job } from '../../core/job';
import { contentHash } from '../files';
import { readSealed, writeSealed } from '../sealed-cache';
import type { Study } from '../study';
import type { Workers } from '../workers/workers';
import type { CheckedSelection } from './selection';
import { shareOut } from './share-out';

/** A piece of the experiment that is saved as soon as it is done. */
interface Piece {
  dataSet: DataSet;
  bag: Bag | 'importance';
  days: number;
}

type Outcome = TrialResult | BinImportance[];

export interface Grid extends Pick<Experiment, 'results' | 'importance'> {
  /** How many pieces an earlier run had already done. */
  resumed: number;
}

/** Scores each data set with each bag and length of history, going on from where an earlier run stopped. */
export async function scoreGrid(
  study: Study,
  dataSets: DataSet[],
  { bags, days }: CheckedSelection,
  workers: Workers,
  job: Job,
): Promise<Grid> {
  const { seed } = study.settings;
  const longest = Math.max(...days);
  const saved = new Map<DataSet, SavedOutcomes>();
  for (const dataSet of dataSets) saved.set(dataSet, await savedOutcomes(study, dataSet));
  const outcomeOf = (piece: Piece): Outcome | undefined => saved.get(piece.dataSet)?.outcomes.get(keyOf(piece));

  const trials = dataSets.flatMap((dataSet) => bags.flatMap((bag) => days.map((days) => ({ dataSet, bag, days }))));
  const importances = dataSets.map((dataSet): Piece => ({ dataSet, bag: 'importance', days: longest }));
  const pieces = new Map([...trials, ...importances].map((piece) => [`${piece.dataSet.code} ${keyOf(piece)}`, piece]));
  const undone = [...pieces.values()].filter((piece) => !outcomeOf(piece));

  await shareOut(undone, { workers, job, step: 'Comparing strategies', costOf }, async (piece) => {
    const outcome = await workers.run('temporal', 'runPiece', { ...piece, seed }, { signal: job.signal });
    await saved.get(piece.dataSet)?.save(keyOf(piece), outcome);
  });
  return {
    results: trials.map((trial) => {
      const { rates, ...result } = outcomeOf(trial) as TrialResult;
      return { ...result, bag: trial.bag, ...(trial.bag === 'decay' && trial.days > 1 && { rates }) };
    }),
    importance: importances.map((piece) => ({ code: piece.dataSet.code, bins: outcomeOf(piece) as BinImportance[] })),
    resumed: pieces.size - undone.length,
  };
}

export async function runPiece({ dataSet, bag, days, seed }: Piece & { seed: number }, job: Job): Promise<Outcome> {
  if (bag === 'importance') return importanceByDay(dataSet, days, seed);
  const trial: Trial = { bag: days === 1 && bag === 'decay' ? 'weighted' : bag, days, seed };
  const folds = [];
  for (const fold of scoreFolds(dataSet, trial)) {
    folds.push(fold);
    await setImmediate();
    job.signal?.throwIfAborted();
  }
  return trialResult(dataSet, trial, folds);
}

/** With one day of history, all bags of structured events are the same piece. */
function keyOf({ bag, days }: Piece): string {
  return days === 1 && bag !== 'notes' && bag !== 'importance' ? 'events 1' : `${bag} ${days}`;
}

function costOf({ dataSet, bag, days }: Piece): number {
  const forests = bag === 'importance' ? 1 : bag === 'decay' ? 20 : 10;
  return forests * dataSet.labels.length * (1 + Math.log10(days));
}

interface SavedOutcomes {
  outcomes: Map<string, Outcome>;
  save(key: string, outcome: Outcome): Promise<void>;
}

/** Outcomes hold for as long as the data set's content and the seed do. */
async function savedOutcomes(
  study: Study,
  { code, keys, labels, start, key, daysBefore }: DataSet,
): Promise<SavedOutcomes> {
  const hashes = [labels, start, key, daysBefore].map(({ buffer }) => contentHash(new Uint8Array(buffer)));
  const file = { name: `temporal/${code}.results`, inputs: JSON.stringify([study.settings.seed, keys, hashes]) };
  const outcomes = await readSealed<Outcome>(study, file);
  return { outcomes, save: (key, outcome) => writeSealed(study, file, outcomes.set(key, outcome)) };
}
