import { tokenStart } from './characters';
import { IntegerMap } from './integer-map';
import { BLOCK, hashOf, wordHasher } from './word-hashes';

const MASK = (1 << 16) - 1;
/** What the table says of a word's hash: the word may be a whole phrase, or may be the first of several. */
const ALONE = 1;
const FIRST = 2;

/** Passes over nearly all of a text quickly, and keeps the few words at which a phrase may start. */
export class Sieve {
  private readonly table = new Uint8Array(MASK + 1);
  /** The hashes of a phrase's first two words, the second being 0 where any will do. */
  private readonly openings = new IntegerMap();

  /** Keeps `first` wherever `second` follows it, or everywhere when there is no second word. */
  keep(first: string, second = ''): void {
    const hash = hashOf(first);
    const next = hashOf(second);
    this.table[hash & MASK] |= next === 0 ? ALONE : FIRST;
    if (this.openings.get(hash, next) < 0) this.openings.set(hash, next, 1);
  }

  /** The ends of the words that are kept. */
  wordEnds(text: string, from: number, to: number): number[] {
    const found: number[] = [];
    for (let start = from, end; start < to; start = end) {
      end = to - start <= BLOCK ? to : tokenStart(text, start + BLOCK, start + BLOCK / 2);
      this.sift(wordHasher.read(text.slice(start, end)), start, end < to, found);
    }
    return found;
  }

  private sift(words: number, offset: number, goesOn: boolean, found: number[]): void {
    const { hashes, ends } = wordHasher;
    const { table, openings } = this;
    for (let word = 0; word < words; word++) {
      const hash = hashes[word];
      const marks = table[hash & MASK];
      if (marks === 0) continue;
      const alone = marks & ALONE && openings.get(hash, 0) > 0;
      // The word after a block's last is not known yet.
      const opens = marks & FIRST && (word + 1 < words ? openings.get(hash, hashes[word + 1]) > 0 : goesOn);
      if (alone || opens) found.push(offset + ends[word]);
    }
  }
}
