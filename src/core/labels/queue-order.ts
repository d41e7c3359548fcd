import { isTestPatient } from '../learn/split';
import { hashUnit } from '../random';
import type { Picked } from './event';

export type Order = Extract<Picked, 'random' | 'likely' | 'informative'>;

export interface QueuePlace {
  patient: string;
  picked: Picked;
}

/**
 * Lower comes first; `lot` is the chart's own random number. Informative charts are drawn with a chance in proportion
 * to the model's doubt, p(1 − p). Taking strictly the most doubtful ones fills the
 * training set with one kind of chart, and learns more slowly than random order.
 */
const PRIORITY: Record<Exclude<Order, 'random'>, (probability: number, lot: number) => number> = {
  likely: (probability) => -probability,
  informative: (probability, lot) => -Math.log1p(-lot) / Math.max(probability * (1 - probability), Number.EPSILON),
};

/**
 * The order in which to review `patients`. It starts from the seeded random order, and a model only rearranges the
 * charts that it may pick among their own places: test charts, and charts with no probability, stay where chance put
 * them. `probabilityOf` is never asked about a test chart.
 *
 * Pass reviewed charts too. They use up the model's first places, so test charts keep coming at their own rate
 * however often the queue is ordered again.
 */
export function orderQueue(
  patients: readonly string[],
  order: Order,
  seed: number,
  probabilityOf: (patient: string) => number | null | undefined,
  isReviewed: (patient: string) => boolean = () => false,
): QueuePlace[] {
  const lots = patients.map((patient) => hashUnit(seed, 'queue', patient));
  const queue = [...patients.keys()]
    .sort((a, b) => lots[a] - lots[b] || (patients[a] < patients[b] ? -1 : 1))
    .map((i): QueuePlace => ({ patient: patients[i], picked: 'random' }));
  if (order === 'random') return queue;

  const ranked: { place: number; patient: string; priority: number }[] = [];
  queue.forEach(({ patient }, place) => {
    const probability = isTestPatient(seed, patient) ? null : probabilityOf(patient);
    if (typeof probability !== 'number') return;
    const priority = PRIORITY[order](probability, hashUnit(seed, 'doubt', patient));
    ranked.push({ place, patient, priority: isReviewed(patient) ? -Number.MAX_VALUE : priority });
  });
  ranked
    .toSorted((a, b) => a.priority - b.priority)
    .forEach(({ patient }, rank) => (queue[ranked[rank].place] = { patient, picked: order }));
  return queue;
}
