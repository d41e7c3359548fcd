// How often 95% intervals hold the truth, on simulated cohorts. Used by the coverage test and by the benchmark.
import { summariseSample } from '../../../src/core/labels/sample-estimates';
import { stratify, withWave } from '../../../src/core/labels/sampling';
import { seededRandom } from '../../../src/core/random';
import { intervalsOf, MEASURES } from '../../../src/core/stats/intervals';
import { confusion, ratesOf } from '../../../src/core/stats/metrics';
import { f1Difference } from '../../../src/core/stats/paired';

const holds = (interval, truth: number) => Number(interval ? interval[0] <= truth && truth <= interval[1] : false);

/** Test sets of `charts` from a cohort with the clopidogrel paper's share of cases, called by two linked methods. */
export function testSetCoverage(charts: number, runs: number) {
  const random = seededRandom('test sets', charts);
  const cases = 0.847;
  const methods = [
    { recall: 0.9, specificity: 0.7 },
    { recall: 0.8, specificity: 0.6 },
  ];
  const [rates, otherRates] = methods.map(({ recall, specificity }) =>
    ratesOf({
      tp: cases * recall,
      fn: cases * (1 - recall),
      tn: (1 - cases) * specificity,
      fp: (1 - cases) * (1 - specificity),
    }),
  );
  const covered = { ppv: 0, recall: 0, specificity: 0, npv: 0, f1: 0, f1Difference: 0 };
  for (let run = 0; run < runs; run++) {
    const truth = Array.from({ length: charts }, () => random() < cases);
    const difficulty = truth.map(random);
    const [first, second] = methods.map(({ recall, specificity }) =>
      truth.map((isCase, i) => {
        const draw = random() < 0.7 ? difficulty[i] : random();
        return isCase ? draw < recall : draw > specificity;
      }),
    );
    const intervals = intervalsOf(confusion(truth, first));
    for (const name of MEASURES) covered[name] += holds(intervals[name], rates[name]!) / runs;
    covered.f1Difference += holds(f1Difference(truth, first, second)?.interval, rates.f1! - otherRates.f1!) / runs;
  }
  return covered;
}

/** Groups of patients, each with its share of cases. The one method finds 90% of cases, and none at score 0. */
export function population(unflaggedCaseRate: number) {
  const random = seededRandom('population');
  const groups = [
    { flagged: true, score: 6.5, patients: 400, cases: 0.93 },
    { flagged: true, score: 4, patients: 250, cases: 0.75 },
    { flagged: true, score: 1, patients: 150, cases: 0.5 },
    { flagged: false, score: 2, patients: 400, cases: 0.15 },
    { flagged: false, score: 0, patients: 1200, cases: unflaggedCaseRate },
  ];
  return groups.flatMap(({ flagged, score, patients, cases }, group) =>
    Array.from({ length: patients }, (_, i) => {
      const isCase = random() < cases;
      const called = score > 0 && random() < (isCase ? 0.9 : 0.25);
      return { patient: `${group}-${i}`, flagged, score, isCase, calls: called ? '1' : '0' };
    }),
  );
}

export const verdictsOf = (patients) =>
  new Map(patients.map(({ patient, isCase }) => [patient, isCase ? 'case' : 'non-case']));

export function drawn(patients, design, seed: number, waves: number[]) {
  const methods = [{ name: 'method', title: 'Method' }];
  const strata = stratify(patients, design, seed, 1);
  const empty = { format: 1, number: 1, design, flaggedOnly: false, seed, methods, strata, waves: [] };
  return waves.reduce((sample, charts) => withWave(sample, charts), empty);
}

export function sampleCoverage(patients, design, waves: number[], runs: number) {
  const truth = ratesOf(
    confusion(
      patients.map(({ isCase }) => isCase),
      patients.map(({ calls }) => calls === '1'),
    ),
  );
  const verdicts = verdictsOf(patients);
  const covered = { ppv: 0, sensitivity: 0 };
  for (let run = 0; run < runs; run++) {
    const [{ ppv, sensitivity }] = summariseSample(drawn(patients, design, run, waves), verdicts, 1).methods;
    covered.ppv += holds(ppv?.interval, truth.ppv!) / runs;
    covered.sensitivity += holds(sensitivity?.interval, truth.recall!) / runs;
  }
  return covered;
}
