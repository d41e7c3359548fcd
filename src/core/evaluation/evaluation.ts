import type { SampleSummary } from '../labels/sample-estimates';
import type { Point } from '../stats/curves';
import type { Interval, Measure } from '../stats/intervals';
import type { Confusion } from '../stats/metrics';
import type { Estimate } from '../stats/weighted';

export type MethodGroup = 'Published rules' | 'Published SVMs' | 'Published score' | 'Chartlight' | 'Baseline';

/** A row of the table. Measures are fractions, and null where nothing is in their denominator. */
export interface MethodResult extends Record<Measure, number | null> {
  name: string;
  title: string;
  group: MethodGroup;
  counts: Confusion;
  intervals: Record<Measure, Interval | null>;
  /** Null for the best method itself. `p` is McNemar's exact p, after Holm's adjustment over the table. */
  versusBest: { f1Difference: Estimate | null; p: number } | null;
}

/** How well a method that gives a number ranks the test charts. */
export interface Ranking {
  name: string;
  title: string;
  auc: number;
  auprc: number;
  roc: Point[];
  precisionRecall: Point[];
  /** Null for a score that no calibration has made a probability. */
  calibration: { brier: number; points: Point[] } | null;
  /** Test AUC against the number of training labels. */
  learning: Point[];
}

export interface Funnel {
  patients: number;
  exposed: number;
  /** On the drug at some time, with an event code at some time. */
  exposedWithEvent: number;
  flagged: number;
  labelled: number;
  cases: number;
}

export interface Tally {
  cases: number;
  nonCases: number;
}

export interface LabelCounts {
  training: Tally;
  test: Tally & {
    pickedByHand: number;
    /** No model picks a test chart, but a change of seed can turn a chart that one picked into a test chart. */
    pickedByModel: number;
    scoresVisible: number;
    /** Made elsewhere, so that how their charts were picked is not known. */
    imported: number;
    /** Drawn by a stratified sample, whose weights the table does not use. */
    stratified: number;
  };
  /** What is left out of the table. */
  unsure: number;
  conflicts: number;
  unflagged: number;
}

/** The model in use beside the one before it. */
export interface ModelComparison {
  current: ModelFigures;
  previous: ModelFigures;
  /** Test charts that the two default methods call differently. */
  changedCalls: number;
  /** The current model's test F1 less the previous one's. */
  f1Difference: Estimate | null;
}

export interface ModelFigures {
  id: string;
  labels: number;
  crossValidatedAuc: Record<'svm' | 'forest', number>;
  testAuc: Record<'svm' | 'forest', number | null>;
  /** Of its default method. */
  test: MethodResult;
}

export interface ModelStatus {
  id: string;
  labels: number;
  /** The row of the table that decides unreviewed charts. */
  defaultMethod: string;
  /** Why that is the default, and whether the target PPV can be reached. */
  choice: string;
  comparison: ModelComparison | null;
}

/** Everything that the report, the dashboard and the command line show. Holds no patient's id or text. */
export interface Evaluation {
  simulated: boolean;
  funnel: Funnel;
  labels: LabelCounts;
  methods: MethodResult[];
  /** The row with the highest test F1; null without a test case. */
  best: string | null;
  rankings: Ranking[];
  model: ModelStatus | null;
  samples: SampleSummary[];
  /** What keeps figures out of the evaluation, and what would bring them in. */
  missing: string[];
  /** What a reader must know before trusting the figures. */
  cautions: string[];
  methodsParagraph: string;
}
