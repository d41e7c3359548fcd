import type { QueueEntry } from './queue';
import { FILTERS, SORTS, type Filter, type QueueOptions, type Sort } from './queue-options';
import { visibilityOf, type StudyState } from './state';

/** Filters and sorts one group. Charts reached this way no longer come at random, and are recorded as hand-picked. */
export function arrange(state: StudyState, entries: QueueEntry[], options: QueueOptions): QueueEntry[] {
  if (options.filter === 'all' && options.sort === 'study') return entries;
  const filter: Filter = FILTERS[options.filter];
  const sort: Sort = SORTS[options.sort];
  const rank = new Map(state.index.charts.map(({ patient }, i) => [patient, i]));
  const kept = entries.flatMap((entry) => {
    const position = rank.get(entry.patient) ?? 0;
    const { summary } = state.index.charts[position];
    const hidden = (filter.scored || sort.scored) && !visibilityOf(state, entry.patient).scores;
    if (hidden || !filter.keeps(summary, entry)) return [];
    return [
      {
        entry: entry.own ? entry : { ...entry, picked: 'hand' as const },
        position,
        key: sort.key?.(summary, state) ?? 0,
      },
    ];
  });
  if (sort.key) kept.sort((a, b) => a.key - b.key || a.position - b.position);
  return kept.map(({ entry }) => entry);
}
