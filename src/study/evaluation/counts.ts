import type { Funnel, LabelCounts, Tally } from '../../core/evaluation/evaluation';
import type { LabelEvent } from '../../core/labels/event';
import type { Sample } from '../../core/labels/sample';
import { decisions } from '../../core/labels/state';
import type { LabelledChart } from '../models/labelled';
import type { Study } from '../study';
import type { Material } from './material';

export function funnelOf({ charts, labelled, inCohort }: Material): Funnel {
  const exposed = charts.filter(({ summary }) => summary.exposed);
  const settled = [...labelled.training, ...labelled.test].filter(({ chart }) => inCohort(chart));
  return {
    patients: charts.length,
    exposed: exposed.length,
    exposedWithEvent: exposed.filter(({ summary }) => summary.withEvent).length,
    flagged: charts.filter(({ summary }) => summary.flagged).length,
    labelled: settled.length,
    cases: tally(settled).cases,
  };
}

/** `test` are the test labels that the table counts. */
export function labelCounts(
  study: Study,
  { labelled, events }: Material,
  test: LabelledChart[],
  samples: Sample[],
): LabelCounts {
  const stratified = new Set(samples.flatMap(({ design, waves }) => (design === 'stratified' ? waves.flat() : [])));
  // The verdicts under a ruling count too: they say how the chart came to be reviewed.
  const answers = decisions(events, study.definition.id);
  const withAny = (holds: (event: LabelEvent) => boolean): number =>
    test.filter(({ chart }) => answers.get(chart.patient)?.some(holds)).length;
  return {
    training: tally(labelled.training),
    test: {
      ...tally(test),
      pickedByHand: withAny(({ picked }) => picked === 'hand'),
      pickedByModel: withAny(({ picked }) => picked === 'likely' || picked === 'informative'),
      scoresVisible: withAny(({ scoresVisible }) => scoresVisible),
      imported: withAny(({ picked }) => picked === 'import'),
      stratified: withAny(({ picked, patient }) => picked === 'sample' && stratified.has(patient)),
    },
    unsure: labelled.unsure.length,
    conflicts: labelled.conflicts.length,
    unflagged: labelled.test.length - test.length,
  };
}

function tally(charts: LabelledChart[]): Tally {
  const cases = charts.filter(({ isCase }) => isCase).length;
  return { cases, nonCases: charts.length - cases };
}
