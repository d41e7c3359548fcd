import { expect, test } from 'vitest';
import { builtin } from '../../../src/core/learn/builtin';
import { describeDefault } from '../../../src/core/learn/describe';
import { fitMethod } from '../../../src/core/learn/fit-method';
import { fitMethods, refit } from '../../../src/core/learn/fit-methods';
import {
  decider,
  fittedMethodsSchema,
  fittedMethodsToJson,
  LEARNED_METHODS,
  predictor,
  type Example,
} from '../../../src/core/learn/methods';
import { auc, confusion, ratesOf } from '../../../src/core/stats/metrics';
import { madeUpExamples } from '../../support/examples';

const fit = (examples: Example[], job = {}) =>
  fitMethods(examples, { learner: builtin, seed: 1, targetPpv: 0.95 }, job);
const truthOf = (examples: Example[]) => examples.map(({ isCase }) => isCase);
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

test('on new examples every method ranks well and is calibrated, and the default meets its target', async () => {
  const [training, unseen] = [madeUpExamples(300, { signal: 0.6 }), madeUpExamples(800, { seed: 2, signal: 0.6 })];
  const fitted = await fit(training);
  for (const name of LEARNED_METHODS) {
    const probabilities = unseen.map(({ features }) => predictor(fitted, name)(features).probability);
    expect(auc(truthOf(unseen), probabilities), name).toBeGreaterThan(0.75);
    const confident = [...unseen.keys()].filter((i) => probabilities[i] > 0.5);
    const gap = mean(confident.map((i) => probabilities[i] - +unseen[i].isCase));
    expect(Math.abs(gap), name).toBeLessThan(0.07);
  }
  const { ppv } = ratesOf(confusion(truthOf(unseen), unseen.map(decider(fitted, fitted.defaultMethod))));
  expect(ppv).toBeGreaterThan(0.92);

  const strict = { ppv: 0.96, recall: 0.3, f1: 0.46, reachesTarget: true };
  const nearMiss = { ppv: 0.949, recall: 1, f1: 1, reachesTarget: false };
  const rules = { ...fitted.rules, explicit: strict, exposure: nearMiss };
  expect(describeDefault({ ...fitted, rules, defaultMethod: 'explicit' })).toContain(
    'only 30% of cases, where the exposure rule finds 100% at a PPV of 94.9%',
  );

  const again = refit(fitted, 'svm', training, builtin);
  expect(again(unseen[0].features)).toBe(predictor(fitted, 'svm')(unseen[0].features).value);
  expect(fittedMethodsSchema.parse(JSON.parse(JSON.stringify(fittedMethodsToJson(fitted))))).toEqual(fitted);
});

test('with labels that are pure chance, no method beats chance and the target is out of reach', async () => {
  const unseen = madeUpExamples(1000, { seed: 9, signal: 0 });
  const fitted = await fit(madeUpExamples(200, { signal: 0 }));
  for (const name of LEARNED_METHODS) {
    const values = unseen.map(({ features }) => predictor(fitted, name)(features).value);
    expect(auc(truthOf(unseen), values), name).toBeLessThan(0.56);
    expect(fitted.methods[name].auc, name).toBeLessThan(0.62);
    expect(fitted.methods[name].cutOff, name).toBeNull();
  }
  expect(describeDefault(fitted)).toContain('95% cannot be reached');
});

test('features that are all constant give the base rate', async () => {
  const examples = madeUpExamples(60);
  const fitted = await fit(examples.map(({ patient, isCase }) => ({ ...examples[0], patient, isCase })));
  const baseRate = mean(truthOf(examples).map(Number));
  for (const name of LEARNED_METHODS) {
    for (const probability of [
      predictor(fitted, name)(examples[1].features).probability,
      ...fitted.methods[name].outOfFold,
    ]) {
      expect(Math.abs(probability - baseRate), name).toBeLessThan(0.06);
    }
  }
});

test.each([
  [4, 1],
  [40, 0],
  [0, 0],
  [9, 30],
])('%i cases and %i non-cases are too few', async (cases, nonCases) => {
  const examples = madeUpExamples(cases + nonCases).map((example, i) => ({ ...example, isCase: i < cases }));
  await expect(fit(examples)).rejects.toThrow(`needs 10 cases and 10 non-cases; has ${cases} and ${nonCases}`);
});

test('fitting can be cancelled', async () => {
  const cancel = new AbortController();
  const job = { signal: cancel.signal, progress: () => cancel.abort() };
  await expect(fit(madeUpExamples(60), job)).rejects.toMatchObject({ name: 'AbortError' });
});

test('a large study is tuned on a sample, and still gives every chart a held-out probability', async () => {
  const examples = madeUpExamples(4000, { prevalence: 0.005 });
  const { outOfFold } = await fitMethod('svm-explicit', examples, { learner: builtin, seed: 1, targetPpv: 0.95 });
  expect(outOfFold.filter((probability) => probability < 0.05)).toHaveLength(4000);
});
