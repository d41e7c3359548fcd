import { weightedPpv, weightedSensitivity, type Cell, type Estimate } from '../stats/weighted';
import type { Verdict } from './event';
import type { Sample, SampleDesign } from './sample';
import { allocate } from './sampling';

export interface StratumTally {
  name: string;
  patients: number;
  drawn: number;
  /** Charts with a verdict of case or non-case that count towards the estimates. */
  reviewed: number;
  cases: number;
}

export interface SampleEstimate extends Estimate {
  /** Charts to draw, beyond those drawn, for the interval to shrink to the wanted margin, if the rates hold. */
  moreCharts: number;
}

/** What a validation sample shows so far. Holds no patient's id. */
export interface SampleSummary {
  number: number;
  design: SampleDesign;
  flaggedOnly: boolean;
  waves: number[];
  strata: StratumTally[];
  toReview: number;
  /** Unsure or disputed, and so left out. */
  unsettled: number;
  /** Labelled, but not counted until the charts before them in their stratum are. */
  outOfTurn: number;
  /** Labelled with scores visible, as a chart may have been before it was drawn. */
  notBlind: number;
  /** The wanted half-width of an interval. */
  margin: number;
  /** Empty until every stratum has a few reviewed charts. */
  methods: { name: string; title: string; ppv: SampleEstimate | null; sensitivity: SampleEstimate | null }[];
}

const LEAST_PER_STRATUM = 5;

interface Finding {
  calls: string;
  isCase: boolean;
}

interface StratumCell extends Cell {
  stratum: number;
}

/** `verdicts` has `unsure` for a disputed chart too. `notBlind` are the patients labelled with scores visible. */
export function summariseSample(
  sample: Sample,
  verdicts: Map<string, Verdict>,
  margin: number,
  notBlind = new Set<string>(),
): SampleSummary {
  const order = sample.waves.flat();
  const reviews = sample.strata.map(({ members }) => reviewOf(members, order, verdicts));
  const strata = reviews.map(({ drawn, findings }, i) => ({
    name: sample.strata[i].name,
    patients: sample.strata[i].members.length,
    drawn,
    reviewed: findings.length,
    cases: findings.filter(({ isCase }) => isCase).length,
  }));
  const begun = reviews.every(({ findings, finished }) => findings.length >= (finished ? 1 : LEAST_PER_STRATUM));
  const methods = begun ? sample.methods : [];
  const toReview = order.filter((patient) => !verdicts.has(patient)).length;
  const unsettled = order.filter((patient) => verdicts.get(patient) === 'unsure').length;
  return {
    number: sample.number,
    design: sample.design,
    flaggedOnly: sample.flaggedOnly,
    waves: sample.waves.map((wave) => wave.length),
    strata,
    toReview,
    unsettled,
    outOfTurn: order.length - toReview - unsettled - reviews.flatMap(({ findings }) => findings).length,
    notBlind: order.filter((patient) => notBlind.has(patient)).length,
    margin,
    methods: methods.map((method, m) => {
      const cells = strata.flatMap((tally, stratum) =>
        [true, false].map((called): StratumCell => {
          const inCell = ({ calls }: { calls: string }): boolean => (calls[m] === '1') === called;
          const found = reviews[stratum].findings.filter(inCell);
          const cases = found.filter(({ isCase }) => isCase).length;
          const caseRate = found.length > 0 ? cases / found.length : tally.cases / tally.reviewed;
          const patients = sample.strata[stratum].members.filter(inCell).length;
          return { stratum, called, patients, reviewed: found.length, caseRate };
        }),
      );
      const [ppv, sensitivity] = [weightedPpv, weightedSensitivity].map((estimator) => {
        const estimate = estimator(cells);
        return estimate && { ...estimate, moreCharts: moreCharts(estimator, cells, strata, margin) };
      });
      return { ...method, ppv, sensitivity };
    }),
  };
}

/**
 * A stratum counts up to its first chart without a verdict. Later ones may have been labelled because a model or a
 * person picked them, and would tilt the estimate while their neighbours are still missing.
 */
function reviewOf(
  members: Sample['strata'][number]['members'],
  order: string[],
  verdicts: Map<string, Verdict>,
): { drawn: number; findings: Finding[]; finished: boolean } {
  const callsOf = new Map(members.map(({ patient, calls }) => [patient, calls]));
  const drawn = order.filter((patient) => callsOf.has(patient));
  const gap = drawn.findIndex((patient) => !verdicts.has(patient));
  const findings = drawn
    .slice(0, gap < 0 ? undefined : gap)
    .filter((patient) => verdicts.get(patient) !== 'unsure')
    .map((patient) => ({ calls: callsOf.get(patient) ?? '', isCase: verdicts.get(patient) === 'case' }));
  return { drawn: drawn.length, findings, finished: gap < 0 };
}

/** Bisects for the smallest further wave that gives the margin. Reviewing everyone always does. */
function moreCharts(
  estimator: (cells: Cell[]) => Estimate | null,
  cells: StratumCell[],
  strata: StratumTally[],
  margin: number,
): number {
  const sizes = strata.map(({ patients }) => patients);
  const drawn = strata.reduce((sum, stratum) => sum + stratum.drawn, 0);
  const isNarrow = (reviewed: Cell[]): boolean => {
    const [low, high] = estimator(reviewed)?.interval ?? [0, 0];
    return (high - low) / 2 <= margin;
  };
  const suffices = (charts: number): boolean => {
    const shares = allocate(sizes, charts);
    const expected = cells.map((cell) => {
      const { patients, reviewed } = strata[cell.stratum];
      const partOfRest = patients > reviewed ? (shares[cell.stratum] - reviewed) / (patients - reviewed) : 0;
      // Half a case and half a non-case more: a few charts that all agree do not promise that the rest will.
      const caseRate = (cell.caseRate * cell.reviewed + 0.5) / (cell.reviewed + 1);
      return { ...cell, caseRate, reviewed: cell.reviewed + partOfRest * (cell.patients - cell.reviewed) };
    });
    return isNarrow(expected);
  };
  if (isNarrow(cells)) return 0;
  let [least, most] = [drawn, sizes.reduce((sum, size) => sum + size, 0)];
  while (least < most) {
    const middle = Math.floor((least + most) / 2);
    if (suffices(middle)) most = middle;
    else least = middle + 1;
  }
  return least - drawn;
}
