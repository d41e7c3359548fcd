import fc from 'fast-check';
import { expect, test } from 'vitest';
import { orderQueue } from '../../../src/core/labels/queue-order';
import { isTestPatient } from '../../../src/core/learn/split';
import { hashUnit } from '../../../src/core/random';

const patients = Array.from({ length: 300 }, (_, i) => `P${i}`);
const probability = (patient: string) => hashUnit('model', patient);
const ids = (queue: { patient: string }[]) => queue.map(({ patient }) => patient);

test('the random order follows the seed, and keeps its order as charts are added', () => {
  const order = (some: string[], seed: number) => ids(orderQueue(some, 'random', seed, probability));
  const first = patients.slice(0, 100);
  expect(order(patients.toReversed(), 1).filter((patient) => first.includes(patient))).toEqual(order(first, 1));
  expect(order(first, 2)).not.toEqual(order(first, 1));
});

test.each(['likely', 'informative'] as const)('%s leaves test charts where chance put them', (order) => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const asked: string[] = [];
      const queue = orderQueue(patients, order, seed, (patient) => (asked.push(patient), probability(patient)));
      const tested = (places: typeof queue) => places.map((place) => isTestPatient(seed, place.patient) && place);
      expect(tested(queue)).toEqual(tested(orderQueue(patients, 'random', seed, probability)));
      expect(asked.some((patient) => isTestPatient(seed, patient))).toBe(false);
      expect(ids(queue.filter(({ picked }) => picked === order)).sort()).toEqual(asked.sort());
    }),
    { numRuns: 10 },
  );
});

test('most likely first sorts by probability', () => {
  const shown = ids(orderQueue(patients, 'likely', 1, probability).filter(({ picked }) => picked === 'likely')).map(
    probability,
  );
  expect(shown).toEqual(shown.toSorted((a, b) => b - a));
});

test('most informative first starts with the charts that the model doubts', () => {
  const isDoubtful = (patient: string) => probability(patient) < 0.2;
  const queue = orderQueue(patients, 'informative', 1, (patient) => (isDoubtful(patient) ? 0.5 : 0.995));
  const first = ids(queue.filter(({ picked }) => picked === 'informative')).slice(0, 20);
  expect(first.filter(isDoubtful).length).toBeGreaterThanOrEqual(16);
});

test('without a model the order is random, and says so', () => {
  expect(orderQueue(patients, 'likely', 1, () => null)).toEqual(orderQueue(patients, 'random', 1, probability));
});

test('test charts keep coming when the model changes after every verdict', () => {
  const reviewed = new Set<string>();
  while (reviewed.size < 90) {
    const queue = orderQueue(
      patients,
      'informative',
      1,
      (patient) => hashUnit(reviewed.size, patient),
      (patient) => reviewed.has(patient),
    );
    reviewed.add(ids(queue).find((patient) => !reviewed.has(patient))!);
  }
  const tested = (some: string[]) => some.filter((patient) => isTestPatient(1, patient));
  expect(tested([...reviewed])).toEqual(tested(ids(orderQueue(patients, 'random', 1, probability)).slice(0, 90)));
});
