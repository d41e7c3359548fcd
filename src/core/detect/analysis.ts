import type { Concept, Evidence, Mention } from '../text/annotation';
import type { TimeExpression } from '../text/time/expressions';
import type { Day, Source } from '../timeline/timeline';

export interface Rules {
  temporal: boolean;
  explicit: boolean;
  either: boolean;
  exposure: boolean;
}

export interface Features {
  /** Counts of event codes, concepts, keywords, drug mentions and their signatures. */
  counts: number[];
  /** The six time features: codes, concepts, keywords over all pairs, then the same with no other cause between. */
  days: number[];
  /** Days from the nearest other cause to an event, for codes, concepts and keywords. */
  causeDays: number[];
  explicit: 0 | 1;
  /** The exposure rule's features. */
  exposure: number[];
}

/** What is cached for every chart of a study. Small, and free of note text. */
export interface ChartSummary {
  exposed: boolean;
  withEvent: boolean;
  flagged: boolean;
  rules: Rules;
  /** `YYYY-MM-DD`: the onset of the first episode that meets the exposure rule. */
  onset: string | null;
  features: Features;
}

/** A mention in the light of the whole chart: class terms are resolved, and repeats point at their original. */
export interface ChartMention extends Mention {
  event: number;
  /** A reviewer has said how it is to be read. */
  isCorrected?: boolean;
  /** Where a copied-forward sentence first stood. */
  repeatOf?: Source;
  /** The words that date it, with the days they allow. */
  time?: TimeExpression;
}

export interface ChartEvidence extends Evidence {
  event: number;
  repeatOf?: Source;
}

/** A structured event that the definition knows. */
export interface ChartRecord {
  event: number;
  concept: Concept | 'measurement' | 'treatment';
  name: string;
  site?: string;
}

export interface ExposurePeriod {
  from: Day;
  /** The last day on the drug. */
  to: Day;
  /** `open`: nothing says that it ended, so `to` is only the last day it can be assumed. */
  end: 'held' | 'stopped' | 'order-ended' | 'open';
  /** False when the chart only shows that the drug was in use by `from`, and not when it began. */
  startKnown: boolean;
  startSource: Source;
  endSource?: Source;
}

export interface Episode {
  /** Such as "GI bleed". */
  name: string;
  site?: string;
  onset: Day;
  /** The mention or code that gave the onset comes first. */
  sources: Source[];
  /** `isShared`: the cause would exclude it, but a clinician blames the drug as well. */
  cause?: { name: string; excludes: boolean; isShared?: boolean; source: Source };
  /** It meets the exposure rule. */
  qualifies: boolean;
}

/** Part of a sentence shown to the reviewer, linked to what it rests on. */
export interface Phrase {
  text: string;
  source?: Source;
}

export interface ChartAnalysis {
  summary: ChartSummary;
  mentions: ChartMention[];
  evidence: ChartEvidence[];
  records: ChartRecord[];
  periods: ExposurePeriod[];
  /** Periods on each of the definition's other drugs, by name. */
  otherPeriods: Record<string, ExposurePeriod[]>;
  episodes: Episode[];
  /** The exposure rule's finding, as one sentence. */
  finding: Phrase[];
}
