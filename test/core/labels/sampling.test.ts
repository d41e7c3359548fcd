import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { summariseSample } from '../../../src/core/labels/sample-estimates';
import { allocate, withWave } from '../../../src/core/labels/sampling';
import { drawn, population, verdictsOf } from '../stats/simulation';

const patients = population(0.02);
const truth = verdictsOf(patients);
const sum = (values: number[]) => values.reduce((a, b) => a + b, 0);
const only = (ids: string[]) => new Map(ids.map((id) => [id, truth.get(id)]));

describe('drawing', () => {
  it('deals every chart, never overfills a stratum and never takes a chart back', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 }),
        fc.nat(200),
        (sizes, n) => {
          const [shares, next] = [allocate(sizes, n), allocate(sizes, n + 1)];
          expect(sum(shares)).toBe(Math.min(n, sum(sizes)));
          expect(shares.every((share, i) => share <= next[i] && next[i] <= sizes[i])).toBe(true);
          if (n >= sizes.length) expect(Math.min(...shares)).toBeGreaterThan(0);
        },
      ),
    );
  });

  it('draws the same patients in two waves as in one, and others with another seed', () => {
    const ids = (seed: number, waves: number[]) => drawn(patients, 'stratified', seed, waves).waves.flat().sort();
    expect(ids(1, [30, 50])).toEqual(ids(1, [80]));
    expect(new Set(ids(1, [30, 50])).size).toBe(80);
    expect(ids(2, [80])).not.toEqual(ids(1, [80]));
  });

  it('mixes the strata within a wave', () => {
    const strata = drawn(patients, 'stratified', 1, [100]).waves[0].map((patient) => patient[0]);
    expect(strata.filter((stratum, i) => stratum !== strata[i - 1]).length).toBeGreaterThan(50);
  });
});

describe('estimating', () => {
  const sample = drawn(patients, 'stratified', 1, [150]);
  const order = sample.waves.flat();

  it('gives no estimate until every stratum has verdicts', () => {
    const summary = summariseSample(sample, only(order.filter((id) => id[0] !== '4')), 0.05);
    expect(summary.methods).toEqual([]);
    expect(summary.toReview).toBe(summary.strata[4].drawn);
  });

  it('is exact once everyone is reviewed', () => {
    const [{ ppv }] = summariseSample(withWave(sample, 9999), truth, 0.05).methods;
    const called = patients.filter(({ calls }) => calls === '1');
    const exact = expect.closeTo(called.filter(({ isCase }) => isCase).length / called.length, 12);
    expect(ppv).toEqual({ value: exact, interval: [exact, exact], moreCharts: 0 });
  });

  it('is not tilted by likely cases that were labelled ahead of their turn', () => {
    const inTurn = order.slice(0, 60);
    const picked = order.slice(100).filter((id) => truth.get(id) === 'case');
    const summary = summariseSample(sample, only([...inTurn, ...picked]), 0.05);
    expect(summary.methods).toEqual(summariseSample(sample, only(inTurn), 0.05).methods);
    expect(summary.outOfTurn).toBe(picked.length);
  });

  it('leaves an unsure chart out rather than counting it as a non-case', () => {
    const verdicts = only(order).set(order[0], 'unsure');
    const { strata, unsettled } = summariseSample(sample, verdicts, 0.05);
    expect([sum(strata.map(({ reviewed }) => reviewed)), unsettled]).toEqual([149, 1]);
  });

  it('does not claim certainty because no missed case turned up', () => {
    const perfect = patients.map((patient) => ({ ...patient, isCase: patient.calls === '1' }));
    const [{ sensitivity }] = summariseSample(sample, verdictsOf(perfect), 0.05).methods;
    expect(sensitivity!.value).toBe(1);
    expect(sensitivity!.interval[0]).toBeLessThan(0.95);
  });

  it('does not promise a narrow interval because the first few charts all agree', () => {
    const begun = drawn(patients, 'random', 1, [150]);
    const allCases = new Map(begun.waves[0].slice(0, 8).map((id) => [id, 'case']));
    expect(summariseSample(begun, allCases, 0.04).methods[0].ppv!.moreCharts).toBeGreaterThan(0);
  });

  it('says how many more charts a margin needs, and that many give about that margin', () => {
    const { moreCharts } = summariseSample(sample, truth, 0.03).methods[0].ppv!;
    const [low, high] = summariseSample(withWave(sample, moreCharts), truth, 0.03).methods[0].ppv!.interval;
    expect(moreCharts).toBeGreaterThan(100);
    expect((high - low) / 2).toBeCloseTo(0.03, 2);
  });
});
