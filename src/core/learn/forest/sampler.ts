import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { hash32 } from '../../random';

/** One tree's random draws. They depend on the seed and the tree's number alone, and so not on the thread. */
export class Sampler {
  private readonly generator: { next(): number };

  constructor(seed: number, tree: number) {
    this.generator = xoroshiro128plus(hash32('tree', seed, tree) | 0);
    // The first outputs of this generator follow its seed closely.
    for (let i = 0; i < 8; i++) this.generator.next();
  }

  private below(limit: number): number {
    return ((this.generator.next() >>> 0) * limit * 2 ** -32) | 0;
  }

  /** Fills the places from `from` up to `to` with items drawn from `from` on, as Fisher and Yates's shuffle does. */
  shuffle(items: Int32Array, from: number, to: number): void {
    const size = items.length | 0;
    for (let i = from; i < to; i++) {
      const pick = i + this.below(size - i);
      const item = items[pick];
      items[pick] = items[i];
      items[i] = item;
    }
  }

  /** Counts how often each row comes up in as many draws as there are rows. */
  bootstrap(draws: Int32Array): void {
    draws.fill(0);
    for (let i = 0; i < draws.length; i++) draws[this.below(draws.length)]++;
  }
}
