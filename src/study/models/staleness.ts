import type { LabelEvent } from '../../core/labels/event';
import { hash32 } from '../../core/random';
import { count } from '../../core/words';
import type { ChartEntry } from '../analysis/chart-index';
import type { Study } from '../study';
import { correctionsOf, type LabelledChart } from './labelled';
import type { SeenLabel, TrainedModel } from './model-file';

/** Remembered, since every verdict asks again about every training chart. */
const readings = new WeakMap<ChartEntry, number>();

export function seenLabels(training: LabelledChart[], events: readonly LabelEvent[]): SeenLabel[] {
  return training.map(({ chart, isCase }) => {
    const { patient, hash, summary } = chart;
    const reading = readings.get(chart) ?? hash32(hash, JSON.stringify([summary.features, summary.rules]));
    readings.set(chart, reading);
    const corrections = correctionsOf(events, patient).map((span) => JSON.stringify(span));
    return { patient, isCase, reading: hash32(reading, ...corrections.sort()) };
  });
}

export interface LabelChanges {
  added: number;
  removed: number;
  changed: number;
  /** The verdict is the same, but the chart, its analysis or its corrections are not. */
  reread: number;
}

export function labelChanges(before: SeenLabel[], after: SeenLabel[]): LabelChanges {
  const earlier = new Map(before.map((label) => [label.patient, label]));
  const changes = { added: 0, removed: 0, changed: 0, reread: 0 };
  for (const { patient, isCase, reading } of after) {
    const label = earlier.get(patient);
    if (!label) changes.added++;
    else if (label.isCase !== isCase) changes.changed++;
    else if (label.reading !== reading) changes.reread++;
  }
  return { ...changes, removed: before.length - (after.length - changes.added) };
}

export function describeChanges({ added, removed, changed, reread }: LabelChanges): string[] {
  return [
    added && count(added, 'new label'),
    changed && count(changed, 'changed label'),
    removed && count(removed, 'withdrawn label'),
    reread && count(reread, 'changed or corrected chart'),
  ].filter((part) => part !== 0);
}

/** What has changed since a model was trained; empty when it is up to date. */
export function changesSince(model: TrainedModel, study: Study, seen: SeenLabel[]): string[] {
  if (model.fitted.seed !== study.settings.seed) return ['a new seed, and so a new test set'];
  return [
    ...(model.definition.version === study.definitionVersion ? [] : ['a changed definition']),
    ...(model.fitted.targetPpv === study.settings.targetPpv ? [] : ['a new target PPV']),
    ...describeChanges(labelChanges(model.seen, seen)),
  ];
}
