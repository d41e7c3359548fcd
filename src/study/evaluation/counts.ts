import type { Funnel, LabelCounts, Tally } from '../../core/evaluation/evaluation';
import type { LabelEvent } from '../../core/labels/event';
import type { Sample } from '../../core/labels/sample';
import type { LabelledChart } from '../models/labelled';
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
export function labelCounts({ labelled }: Material, test: LabelledChart[], samples: Sample[]): LabelCounts {
  const stratified = new Set(samples.flatMap(({ design, waves }) => (design === 'stratified' ? waves.flat() : [])));
  const withAny = (holds: (event: LabelEvent) => boolean): number =>
    test.filter(({ events }) => events.some(holds)).length;
  return {
    training: tally(labelled.training),
    test: {
      ...tally(test),
      pickedByHand: withAny(({ picked }) => picked === 'hand'),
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
