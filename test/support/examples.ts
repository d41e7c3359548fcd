import { featureNames } from '../../src/core/detect/feature-sets';
import type { Example } from '../../src/core/learn/methods';
import { seededRandom } from '../../src/core/random';

/** Made-up examples in which every group of features says something of the label, by `signal` from 0 to 1. */
export function madeUpExamples(size: number, { seed = 1, signal = 0.7, prevalence = 0.6 } = {}): Example[] {
  const random = seededRandom(seed, 'examples');
  return Array.from({ length: size }, (_, i) => {
    const isCase = random() < prevalence;
    const hint = () => (random() < signal ? isCase : random() < 0.5);
    const counts = (length: number) =>
      Array.from({ length }, (_, k) => Math.floor(random() * 3) + (k < 3 && hint() ? 3 : 0));
    const days = (length: number) => Array.from({ length }, () => (hint() ? Math.floor(random() * 30) : 10_000));
    const [temporal, explicit] = [hint(), hint()];
    return {
      patient: `P${i}`,
      isCase,
      rules: { temporal, explicit, either: temporal || explicit, exposure: hint() },
      features: {
        counts: counts(featureNames('counts').length),
        days: days(6),
        causeDays: days(3),
        explicit: explicit ? 1 : 0,
        exposure: counts(featureNames('exposure').length),
      },
    };
  });
}
