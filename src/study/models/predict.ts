import type { LabelEvent } from '../../core/labels/event';
import { missingLabels } from '../../core/learn/fit-methods';
import { count } from '../../core/words';
import type { ChartEntry } from '../analysis/chart-index';
import { explain } from '../explain';
import type { Study } from '../study';
import { labelledCharts } from './labelled';
import { whyUnusable } from './model-file';
import { externalOutputs, NO_OUTPUTS, trainedOutputs, type Outputs } from './outputs';
import { changesSince, seenLabels } from './staleness';
import { readHistory, readModel, type Stored } from './store';

export type { ModelDecision } from './outputs';

export interface Predictions extends Outputs {
  state: 'none' | 'current' | 'stale' | 'external';
  /** What the probabilities rest on, or why there are none. */
  message: string;
  /** The model in use could not be read; `message` says why. */
  damaged: boolean;
}

/** What the model in use says of the study's charts. A model that cannot be read gives a message, never a failure. */
export async function readPredictions(
  study: Study,
  charts: readonly ChartEntry[],
  events: readonly LabelEvent[],
): Promise<Predictions> {
  const { training } = labelledCharts(study, charts, events);
  const missing = missingLabels(training);
  const none = { ...NO_OUTPUTS, state: 'none', damaged: false } as const;

  let model: Stored | undefined;
  try {
    const { current } = await readHistory(study);
    model = current ? await readModel(study, current) : undefined;
  } catch (error) {
    return { ...none, damaged: true, message: explain(error) };
  }

  const unusable = model && whyUnusable(model, study);
  if (!model || unusable) {
    const next = missing
      ? `A model ${missing}. One chart in three is kept for testing and is not counted.`
      : 'There are enough labels: retrain to get probabilities.';
    return { ...none, message: unusable ? `The stored model ${unusable}. ${next}` : next };
  }
  if (model.kind === 'external') {
    const source = count(model.cases + model.nonCases, 'chart');
    const message = `External scores, not probabilities: the model was trained on ${source} of another study.`;
    return { ...none, ...externalOutputs(model), state: 'external', message };
  }

  const changes = changesSince(model, study, seenLabels(training, events));
  const basis = `Trained on ${count(model.seen.length, model.simulated ? 'simulated chart' : 'labelled chart')}.`;
  return {
    ...(await trainedOutputs(study, model)),
    state: changes.length ? 'stale' : 'current',
    damaged: false,
    message: changes.length ? `${basis} Out of date: ${changes.join(', ')}.` : basis,
  };
}
