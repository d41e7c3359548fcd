import type { Bag } from '../../../core/detect/temporal/bags';
import type { Metric } from '../../../core/detect/temporal/cross-validation';

export const BAG_NAMES: Record<Bag, string> = {
  events: 'Events',
  binned: 'Binned',
  weighted: 'Weighted',
  decay: 'Tuned decay',
  notes: 'With notes',
};

export const BAG_MEANINGS: Record<Bag, string> = {
  events: 'how often each diagnosis, drug and measurement occurred.',
  binned: 'the same count, kept apart for each stretch of days.',
  weighted: 'an event d days before the index date counts 1/d.',
  decay: 'it counts 1/d to the power 0, ½, 1 or 2, chosen within each training fold. Not in the paper.',
  notes: "weighted, with the definition's terms found in notes as further events. Not in the paper.",
};

export const METRIC_NAMES: Record<Metric, string> = {
  accuracy: 'Accuracy',
  auc: 'AUC',
  auprc: 'AUPRC',
  precision: 'Precision',
  recall: 'Recall',
  f1: 'F-score',
};
