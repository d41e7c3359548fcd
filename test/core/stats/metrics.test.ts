import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { brier, calibrationCurve, precisionRecallCurve, rocCurve } from '../../../src/core/stats/curves';
import { intervalsOf, jeffreys, MEASURES } from '../../../src/core/stats/intervals';
import { auc, auprc, confusion, ratesOf } from '../../../src/core/stats/metrics';
import { f1Difference, holm, mcNemar } from '../../../src/core/stats/paired';
import { weightedPpv, weightedSensitivity } from '../../../src/core/stats/weighted';
import peers from './fixtures/evaluation.json';

/** Matches the same shape with every number equal to nine decimals. */
function near(value) {
  if (typeof value === 'number') return expect.closeTo(value, 9);
  if (Array.isArray(value)) return value.map(near);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, near(part)]));
}

const axes = (points) => ({ x: points.map(({ x }) => x), y: points.map(({ y }) => y) });

describe.each(peers.studies)('against scikit-learn, SciPy and statsmodels, study %#', (peer) => {
  const { truth, scores, other } = peer;
  const called = scores.map((score) => score >= 0.5);

  it('gives the same rates and intervals', () => {
    expect(ratesOf(confusion(truth, called))).toEqual(near(peer.rates));
    expect(intervalsOf(confusion(truth, called))).toEqual(near(peer.intervals));
  });

  it('gives the same curves and areas', () => {
    expect([auc(truth, scores), auprc(truth, scores), brier(truth, scores)]).toEqual(
      near([peer.auc, peer.auprc, peer.brier]),
    );
    expect(axes(rocCurve(truth, scores))).toEqual(near(peer.roc));
    expect(axes(precisionRecallCurve(truth, scores).slice(1))).toEqual(near(peer.precisionRecall));
    expect(axes(calibrationCurve(truth, scores, 4, 1))).toEqual(near(peer.calibration));
  });

  it('gives the same paired comparison', () => {
    expect(mcNemar(truth, called, other).p).toEqual(near(peer.mcNemar));
    expect(f1Difference(truth, called, other)!.value).toEqual(near(peer.f1Difference));
  });
});

it('joins a thin calibration band to its neighbour', () => {
  const probabilities = [0.1, 0.1, 0.4, 0.6, 0.6, 0.9];
  expect(calibrationCurve([0, 0, 0, 1, 1, 1], probabilities, 4, 2)).toEqual(
    near([
      { x: 0.1, y: 0 },
      { x: 0.625, y: 0.75 },
    ]),
  );
});

it("adjusts p-values as statsmodels' Holm does", () => {
  expect(holm(peers.holm.p)).toEqual(near(peers.holm.adjusted));
});

it("gives statsmodels' Jeffreys interval", () => {
  for (const [hits, n, ...limits] of peers.jeffreys) expect(jeffreys(hits / n, n)).toEqual(near(limits));
});

it("weights a sample as scikit-learn's sample_weight does", () => {
  const cells = peers.weighted.cells.map(([called, patients, reviewed, cases]) => ({
    called: called === 1,
    patients,
    reviewed,
    caseRate: cases / reviewed,
  }));
  expect(weightedPpv(cells)!.value).toEqual(near(peers.weighted.ppv));
  expect(weightedSensitivity(cells)!.value).toEqual(near(peers.weighted.sensitivity));
});

it("gives the clopidogrel paper's cohort an F1 of 91.7% when everyone is called a case", () => {
  expect(ratesOf({ tp: 1921, fp: 347, fn: 0, tn: 0 })).toMatchObject({ f1: expect.closeTo(0.917, 3), npv: null });
});

it('gives null or a figure inside its interval for any calls, never NaN', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()), { maxLength: 12 }), (charts) => {
      const [truth, first, second] = [0, 1, 2].map((column) => charts.map((chart) => chart[column]));
      const counts = confusion(truth, first);
      const figures = MEASURES.map((name) => ({ value: ratesOf(counts)[name], interval: intervalsOf(counts)[name] }));
      for (const { value, interval } of [...figures, f1Difference(truth, first, second) ?? figures[0]]) {
        if (value === null) expect(interval).toBeNull();
        else expect(interval![0] <= value && value <= interval![1]).toBe(true);
      }
      expect(mcNemar(truth, first, second).p).toBeGreaterThan(0);
      expect(auc(truth, first.map(Number))).not.toBeNaN();
    }),
  );
});
