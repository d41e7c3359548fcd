import type { ChartSummary } from '../../core/detect/analysis';
import { scoreOf } from '../../core/detect/score';
import type { QueueEntry } from './queue';
import type { StudyState } from './state';

interface Choice {
  label: string;
  /** It follows from the scores, so it is not offered in a blind review. */
  scored?: boolean;
}

export interface Filter extends Choice {
  keeps: (summary: ChartSummary, entry: QueueEntry) => boolean;
}

export interface Sort extends Choice {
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
