import type { SampleSummary } from '../labels/sample-estimates';
import { count } from '../words';
import type { LabelCounts, ModelComparison, Tally } from './evaluation';
import { points, pointsRange, targetPercent } from './figures';

/** Below this many of a class, the intervals that rest on it span some 35 points. */
const FEW_OF_A_CLASS = 30;

export const RECALL_IS_NOT_SENSITIVITY =
  'Recall is among flagged charts. It is not sensitivity in the population, which takes a validation sample.';

export const RESULT_COLUMNS = ['Method', 'PPV', 'Recall', 'Specificity', 'NPV', 'F1', 'F1 vs highest', 'p'];

export const total = ({ cases, nonCases }: Tally): number => cases + nonCases;

/** "756 charts (640 cases, 116 non-cases)". */
export function describeTally(tally: Tally, noun: string): string {
  return `${count(total(tally), noun)} (${count(tally.cases, 'case')}, ${count(tally.nonCases, 'non-case')})`;
}

/** Always said, even when both counts are zero. */
export function describeTestLabels({ test }: LabelCounts): string {
  const [hand, visible] = [test.pickedByHand, test.scoresVisible].map((n) => `${count(n, 'was', 'were')}`);
  return `Of ${describeTally(test, 'test label')}, ${hand} picked by hand and ${visible} made with scores visible.`;
}

export function describeLeftOut({ unsure, conflicts, unflagged }: LabelCounts): string {
  const parts = [
    [unsure, count(unsure, 'unsure chart')],
    [conflicts, count(conflicts, 'disputed chart')],
    [unflagged, `${count(unflagged, 'test label')} outside the flagged cohort`],
  ].flatMap(([n, words]) => (n ? [words] : []));
  return parts.length ? `Left out of the table: ${parts.join(', ')}.` : '';
}

/** What about the test labels could make the table look better or worse than the truth. */
export function labelCautions({ test }: LabelCounts): string[] {
  const of = (n: number): string => count(n, 'test label was', 'test labels were');
  const cautions: [boolean, string][] = [
    [
      test.pickedByModel > 0,
      `${of(test.pickedByModel)} picked by a model under another seed. Such charts do not estimate PPV.`,
    ],
    [
      test.pickedByHand > 0,
      `${of(test.pickedByHand)} picked by hand. Charts picked by hand do not estimate PPV; a validation sample does.`,
    ],
    [
      test.scoresVisible > 0,
      `${of(test.scoresVisible)} made with scores visible, which can draw a reviewer towards a method's answer.`,
    ],
    [
      test.imported > 0,
      `${of(test.imported)} imported, so how they were made is not known. They estimate PPV only if their charts were picked at random.`,
    ],
    [
      test.stratified > 0,
      `${of(test.stratified)} drawn by a stratified sample, and the table does not weight them. Report that sample's estimates.`,
    ],
    [
      total(test) > 0 && Math.min(test.cases, test.nonCases) < FEW_OF_A_CLASS,
      `With ${count(test.cases, 'case')} and ${count(test.nonCases, 'non-case')} in the test set, some figures are rough: read their intervals.`,
    ],
  ];
  return cautions.filter(([applies]) => applies).map(([, caution]) => caution);
}

export function missingTestLabels({ test }: LabelCounts): string[] {
  if (total(test) === 0)
    return ['No test chart has a label yet, so there is nothing to measure. Review more flagged charts.'];
  if (test.cases > 0 && test.nonCases > 0) return [];
  return [`The test set has no ${test.cases ? 'non-case' : 'case'} yet, so some measures and all curves are left out.`];
}

/** Whether retraining helped, claiming no more than the interval allows. */
export function describeChange({ f1Difference, changedCalls, previous, current }: ModelComparison): string {
  if (!f1Difference) return 'There are too few test labels to compare the model with the one before.';
  const [low, high] = f1Difference.interval;
  const verdict = low > 0 ? 'better than' : high < 0 ? 'worse than' : 'not clearly better or worse than';
  const size = `${points(f1Difference.value)} points of test F1, with a 95% interval of ${pointsRange([low, high])}`;
  const calls = changedCalls
    ? `The default method is ${verdict} that of the model before: ${size}.`
    : 'The default method makes the same calls on the test set as before.';
  const [before, now] = [previous, current].map(({ testAuc }) => testAuc.svm?.toFixed(3));
  return now ? `${calls} The SVM, which orders the queue, had a test AUC of ${before} and has ${now}.` : calls;
}

export function describeSample({ number, design, flaggedOnly, strata, waves }: SampleSummary): string {
  const patients = strata.reduce((sum, stratum) => sum + stratum.patients, 0);
  const drawn = waves.reduce((sum, wave) => sum + wave, 0);
  const how = design === 'random' ? 'at random' : 'stratified by score';
  const from = count(patients, flaggedOnly ? 'flagged patient' : 'patient');
  return `Sample ${number}: ${count(drawn, 'chart')} of ${from}, ${how}, in ${count(waves.length, 'wave')}`;
}

export function describeSampleProgress({ toReview, unsettled, outOfTurn, notBlind, methods }: SampleSummary): string {
  return [
    toReview ? `${count(toReview, 'chart is', 'charts are')} still to review.` : 'Every chart drawn is reviewed.',
    unsettled ? `${count(unsettled, 'is', 'are')} unsure or disputed, and left out.` : '',
    outOfTurn
      ? `${count(outOfTurn, 'was', 'were')} labelled out of turn, and will count when those before are done.`
      : '',
    notBlind ? `${count(notBlind, 'was', 'were')} labelled with scores visible.` : '',
    methods.length ? '' : 'Estimates appear when every stratum has a few charts that count.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function sampleColumns(sample: SampleSummary): string[] {
  const more = `More charts for ±${targetPercent(sample.margin)}`;
  return ['PPV', more, sensitivityName(sample), more];
}

/** A sample of flagged patients says nothing of the cases that the cohort rule missed. */
function sensitivityName({ flaggedOnly }: SampleSummary): string {
  return flaggedOnly ? 'Recall among flagged' : "Sensitivity among the study's patients";
}
