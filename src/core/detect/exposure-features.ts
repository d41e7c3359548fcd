import type { ChartEvidence, ExposurePeriod } from './analysis';
import { between } from './days';
import type { RuleResult, Weighed } from './exposure-rule';
import { isExposed } from './exposure/timing';
import type { EXPOSURE_FEATURES } from './feature-sets';
import type { DatedRecord } from './records';

type Feature = (typeof EXPOSURE_FEATURES)[number];

/** Treating an episode, or stopping the drug for it, comes within this many days of its report. */
const RESPONSE_DAYS = 7;

/** Counts are on a log scale, so that a long chart is no outlier. */
export function exposureFeatures(
  { weighed, dismissed, periods }: RuleResult,
  evidence: ChartEvidence[],
  records: DatedRecord[],
): Record<Feature, number> {
  const exposed = weighed.filter(({ timing }) => isExposed(timing));
  const counted = (test: (each: Weighed) => unknown): number => Math.log1p(weighed.filter(test).length);
  const any = (test: (each: Weighed) => unknown): number => Number(exposed.some(test));
  const sentences = (kind: ChartEvidence['kind']): number =>
    Math.log1p(evidence.filter((each) => each.kind === kind && !each.repeatOf).length);
  const notes = new Set(exposed.flatMap(({ occurrence }) => occurrence.signs.map(({ source }) => source.event)));
  return {
    'meets the exposure rule': any(({ episode }) => episode.qualifies),
    'episodes that meet the rule': counted(({ episode }) => episode.qualifies),
    'episodes on the drug with an excluding cause': counted(
      ({ episode, timing }) => isExposed(timing) && !episode.qualifies,
    ),
    'episodes before the drug': counted(({ timing }) => timing.standing === 'before'),
    'episodes after the wash-out': counted(({ timing }) => timing.standing === 'after'),
    'event codes that the notes do not bear out': Math.log1p(dismissed.length),
    'notes that describe an episode on the drug': Math.log1p(notes.size),
    'an episode on the drug is both coded and described': any(
      ({ occurrence }) => occurrence.signs.length && occurrence.codes.length,
    ),
    'an episode on the drug was treated': any(({ occurrence: { day } }) =>
      between(records, day, day + RESPONSE_DAYS).some(({ concept }) => concept === 'treatment'),
    ),
    'the drug was held or stopped during an episode': any(endedTheDrug),
    'sentences that put the event down to the drug': sentences('causal'),
    'sentences that put the event down to something else': sentences('other-cause'),
    'nearness of an episode to exposure': weighed.reduce((most, each) => Math.max(most, nearness(each)), 0),
    'days of exposure': Math.log1p(
      periods.reduce((sum: number, { from, to }: ExposurePeriod) => sum + to - from + 1, 0),
    ),
  };
}

function endedTheDrug({ timing: { period, onset }, occurrence }: Weighed): boolean {
  if (period?.end !== 'held' && period?.end !== 'stopped') return false;
  return period.to >= onset && period.to <= occurrence.day + RESPONSE_DAYS;
}

/** 1 on the drug, a half at 30 days from it, and 0 with no exposure. */
function nearness({ timing: { period, onset, standing } }: Weighed): number {
  if (!period) return Number(standing === 'stated');
  return 30 / (30 + Math.max(0, period.from - onset, onset - period.to));
}
