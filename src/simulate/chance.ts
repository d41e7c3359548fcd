import { seededRandom, shuffled, type Random, type SeedPart } from '../core/random';

export type Range = readonly [low: number, high: number];

/** The draws that a simulation makes, from one seeded stream. */
export class Chance {
  readonly unit: Random;

  constructor(...seed: SeedPart[]) {
    this.unit = seededRandom(...seed);
  }

  happens(probability: number): boolean {
    return this.unit() < probability;
  }

  /** A whole number, ends included. */
  between(low: number, high: number): number {
    return low + Math.floor(this.unit() * (high - low + 1));
  }

  within([low, high]: Range): number {
    return low + this.unit() * (high - low);
  }

  /** Box and Muller's transform. */
  normal(mean: number, deviation: number): number {
    return mean + deviation * Math.sqrt(-2 * Math.log(1 - this.unit())) * Math.cos(2 * Math.PI * this.unit());
  }

  /** A positive factor with a mean of 1 and a long upper tail. */
  factor(spread: number): number {
    return Math.exp(this.normal(-(spread ** 2) / 2, spread));
  }

  pick<T>(items: readonly T[]): T {
    return items[Math.floor(this.unit() * items.length)];
  }

  weighted<T extends { weight: number }>(items: readonly T[]): T {
    return atShare(items, this.unit());
  }

  /** Up to `count` different items. */
  some<T>(items: readonly T[], count: number): T[] {
    return shuffled(items, this.unit).slice(0, Math.max(0, count));
  }
}

/** The item found at `share` (0 to 1) of the way through the items' weights. */
export function atShare<T extends { weight: number }>(items: readonly T[], share: number): T {
  let left = share * items.reduce((sum, item) => sum + item.weight, 0);
  return items.find((item) => (left -= item.weight) < 0) ?? items[items.length - 1];
}
