import type { ChartSummary } from '../../core/detect/analysis';
import { scoreOf } from '../../core/detect/score';
import type { QueueEntry } from './queue';
import { visibilityOf, type StudyState } from './state';

interface Choice {
  label: string;
  /** It follows from the scores, so it is not offered in a blind review. */
  scored?: boolean;
}

interface Filter extends Choice {
  keeps: (summary: ChartSummary, entry: QueueEntry) => boolean;
}

interface Sort extends Choice {
  /** Smaller comes first. Ties keep the order of the patients' ids. */
  key?: (summary: ChartSummary, state: StudyState) => number;
}

export const FILTERS = {
  all: { label: 'All charts', keeps: () => true },
  likely: { label: 'Suggested cases', scored: true, keeps: ({ rules }) => rules.exposure },
  unlikely: { label: 'Suggested non-cases', scored: true, keeps: ({ rules }) => !rules.exposure },
  explicit: { label: 'With explicit evidence', scored: true, keeps: ({ rules }) => rules.explicit },
  cases: { label: 'My cases', keeps: (_, { own }) => own?.verdict === 'case' },
  nonCases: { label: 'My non-cases', keeps: (_, { own }) => own?.verdict === 'non-case' },
  commented: { label: 'With my comment', keeps: (_, { own }) => Boolean(own?.comment) },
} satisfies Record<string, Filter>;

export const SORTS = {
  study: { label: "The study's order" },
  patient: { label: 'Patient number', key: () => 0 },
  highest: {
    label: 'Highest score first',
    scored: true,
    key: ({ features }, { predictions }) => -scoreOf(features, predictions.score),
  },
  lowest: {
    label: 'Lowest score first',
    scored: true,
    key: ({ features }, { predictions }) => scoreOf(features, predictions.score),
  },
  onset: {
    label: 'Earliest onset first',
    scored: true,
    key: ({ onset }) => (onset ? Date.parse(onset) : Number.MAX_SAFE_INTEGER),
  },
} satisfies Record<string, Sort>;

export interface QueueOptions {
  filter: keyof typeof FILTERS;
  sort: keyof typeof SORTS;
  /** Lists the charts that wait for a ruling. */
  adjudicating: boolean;
}

export const DEFAULT_QUEUE: QueueOptions = { filter: 'all', sort: 'study', adjudicating: false };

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
