import { FOLDED, isDigit } from './characters';

const MASK = (1 << 18) - 1;
/** What the table says of a hash: a word that needs no second one, a word that does, or two words in a row. */
const [ALONE, FIRST, PAIR] = [1, 2, 4];
/** Text is copied in a buffer that is kept for the next note, up to this many characters. */
const KEPT_BUFFER = 1 << 20;

/** A character as one byte: 0 between words, and otherwise its kind in the top two bits and a hash in the rest. */
function symbolOf(code: number): number {
  const folded = FOLDED[code];
  return folded === 0 ? 0 : (isDigit(folded) ? 0x40 : 0x80) | (folded & 0x3f);
}

const SYMBOLS = Uint8Array.from({ length: 256 }, (_, byte) => (byte < 0x80 ? symbolOf(byte) : byte));
const encoder = new TextEncoder();
const kept = new Uint8Array(KEPT_BUFFER);

/** The text at one byte a character and with a 0 after it, since a typed array reads much faster than a string. */
function bytesOf(text: string): Uint8Array {
  const bytes = text.length * 3 < KEPT_BUFFER ? kept : new Uint8Array(text.length + 4);
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read !== text.length || written !== text.length) {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      bytes[at] = code < 0x80 ? code : symbolOf(code);
    }
  }
  bytes[text.length] = 0;
  return bytes;
}

function hashOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = (Math.imul(hash, 31) + symbolOf(word.charCodeAt(at))) | 0;
  return hash;
}

function pairOf(first: number, second: number): number {
  return (Math.imul(first, 0x01000193) + second) & MASK;
}

/** Passes over nearly all of a text quickly, and keeps the few words at which a phrase may start. */
export class Sieve {
  private readonly table = new Uint8Array(MASK + 1);

  /** Keeps `first` wherever `second` follows it, or everywhere when there is no second word. */
  keep(first: string, second = ''): void {
    const [hash, next] = [hashOf(first), hashOf(second)];
    if (hash === 0) return;
    this.table[hash & MASK] |= next === 0 ? ALONE : FIRST;
    if (next !== 0) this.table[pairOf(hash, next)] |= PAIR;
  }

  /** The ends of the words that are kept. */
  wordEnds(text: string): number[] {
    const { table } = this;
    const [bytes, symbols, length] = [bytesOf(text), SYMBOLS, text.length];
    const ends: number[] = [];
    // This loop sees every character of every note, so it has no branch at the ends of words. `same` is all ones
    // within a word: there it hides the rolling hash from the table, and elsewhere it starts the hash afresh.
    for (let at = 0, hash = 0, previous = 0; at <= length; at++) {
      const symbol = symbols[bytes[at]];
      const same = (((symbol ^ previous) >> 6) - 1) >> 31;
      const marks = table[hash & ~same & MASK] & 3;
      if (marks !== 0 && previous !== 0 && (symbol ^ previous) >> 6 !== 0) {
        if (marks & ALONE || table[pairOf(hash, nextHash(bytes, at, length))] & PAIR) ends.push(at);
      }
      hash = ((((hash << 5) - hash) & same) + symbol) | 0;
      previous = symbol;
    }
    return ends;
  }
}

function nextHash(bytes: Uint8Array, from: number, length: number): number {
  let at = from;
  while (at < length && SYMBOLS[bytes[at]] === 0) at++;
  let hash = 0;
  for (const kind = SYMBOLS[bytes[at]] >> 6; at < length && SYMBOLS[bytes[at]] >> 6 === kind; at++) {
    hash = (Math.imul(hash, 31) + SYMBOLS[bytes[at]]) | 0;
  }
  return hash;
}
