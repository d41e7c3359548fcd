import { SIGNATURE_PARTS } from '../text/annotation';
import type { Features } from './analysis';

/** The paper's four, then ours. */
export const FEATURE_SETS = ['counts', 'time', 'explicit', 'time-explicit', 'exposure'] as const;
export type FeatureSet = (typeof FEATURE_SETS)[number];

const SOURCES = ['code', 'concept', 'keyword'];

/** In the order of `Features.exposure`. */
export const EXPOSURE_FEATURES = [
  'meets the exposure rule',
  'episodes that meet the rule',
  'episodes on the drug with an excluding cause',
  'episodes before the drug',
  'episodes after the wash-out',
  'event codes that the notes do not bear out',
  'notes that describe an episode on the drug',
  'an episode on the drug is both coded and described',
  'an episode on the drug was treated',
  'the drug was held or stopped during an episode',
  'sentences that put the event down to the drug',
  'sentences that put the event down to something else',
  'nearness of an episode to exposure',
  'days of exposure',
] as const;

const NAMES: Record<keyof Features, readonly string[]> = {
  counts: [
    ...SOURCES.map((source) => `event ${source}s`),
    'drug mentions',
    ...SIGNATURE_PARTS.map((part) => `drug mentions with a ${part}`),
  ],
  days: ['', ', no other cause between'].flatMap((end) => SOURCES.map((source) => `days from drug to ${source}${end}`)),
  causeDays: SOURCES.map((source) => `days from other cause to ${source}`),
  explicit: ['explicit evidence'],
  exposure: EXPOSURE_FEATURES,
};

const GROUPS: Record<FeatureSet, (keyof Features)[]> = {
  counts: ['counts'],
  time: ['days', 'causeDays'],
  explicit: ['explicit'],
  'time-explicit': ['days', 'causeDays', 'explicit'],
  exposure: ['exposure', 'explicit'],
};

/** Not scaled: a learner scales inside its training data. */
export function featureVector(features: Features, set: FeatureSet): number[] {
  return GROUPS[set].flatMap((group) => features[group]);
}

export function featureNames(set: FeatureSet): string[] {
  return GROUPS[set].flatMap((group) => NAMES[group]);
}
