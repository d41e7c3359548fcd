import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Uniform in [0, 1). */
export type Random = () => number;
export type SeedPart = string | number;

/** A 32-bit hash: FNV-1a with MurmurHash3's finaliser. Stored studies depend on its values, so they never change. */
export function hash32(...parts: SeedPart[]): number {
  const text = parts.join('\u0000');
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A fixed number in [0, 1) for these parts, such as a seed, a purpose and a patient. */
export function hashUnit(...parts: SeedPart[]): number {
  return hash32(...parts) / 2 ** 32;
}

/** A stream of its own for each list of parts, so that one use of a seed never disturbs another. */
export function seededRandom(...parts: SeedPart[]): Random {
  const generator = xoroshiro128plus(hash32(...parts) | 0);
  // The first outputs of this generator follow its seed closely.
  for (let i = 0; i < 8; i++) generator.next();
  return () => uniformFloat64(generator);
}

export function shuffled<T>(items: Iterable<T>, random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
