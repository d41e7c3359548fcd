import { FOLDED } from './characters';
import { IntegerMap } from './integer-map';

/** The id of every word that the vocabulary lacks. */
export const UNKNOWN = 0;

const RIGHT_QUOTE = 0x2019;
const APOSTROPHE = 39;

/**
 * Gives words small ids, whatever their case, and looks them up in place without cutting a string from the text.
 * A word is known by two independent 32-bit hashes, which two words share too rarely to matter.
 */
export class Vocabulary {
  readonly words: string[] = [''];
  /** Where the token that was last read ends. */
  end = 0;
  private readonly ids = new IntegerMap();
  private first = 0;
  private second = 0;

  constructor(words: string[] = []) {
    for (const word of words) this.add(word);
  }

  /** Takes an id for a placeholder, which no text can spell. */
  reserve(): number {
    return this.words.push('') - 1;
  }

  /** Adds a word's first token. */
  add(word: string): number {
    const known = this.read(word, 0, word.length);
    if (known !== UNKNOWN) return known;
    this.ids.set(this.first, this.second, this.words.length);
    return this.words.push(word) - 1;
  }

  hasWordAt(text: string, start: number): boolean {
    return start < text.length && this.read(text, start, text.length) !== UNKNOWN;
  }

  /** The id of the token at `start`: a run of letters, a run of digits, or one other character. */
  read(text: string, start: number, limit: number): number {
    const folded = FOLDED;
    const lead = text.charCodeAt(start);
    let first = folded[lead] || (lead === RIGHT_QUOTE ? APOSTROPHE : lead);
    let second = first;
    let end = start + 1;
    if (folded[lead] !== 0) {
      for (const digits = first <= 57; end < limit; end++) {
        const code = folded[text.charCodeAt(end)];
        if (code === 0 || code <= 57 !== digits) break;
        first = (Math.imul(first, 31) + code) | 0;
        second = Math.imul(second, 0x01000193) ^ code;
      }
    }
    this.first = first;
    this.second = second;
    this.end = end;
    return Math.max(UNKNOWN, this.ids.get(first, second));
  }
}
