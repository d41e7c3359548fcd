import { FOLDED, isDigit } from './characters';

/** The most characters that are hashed in one call. */
export const BLOCK = (1 << 16) - 2;

/** A character as one byte: 0 between words, and otherwise its kind in the top two bits and a hash in the rest. */
function symbolOf(code: number): number {
  const folded = FOLDED[code];
  return folded === 0 ? 0 : (isDigit(folded) ? 0x40 : 0x80) | (folded & 0x3f);
}

export function hashOf(word: string): number {
  let hash = 0;
  for (let at = 0; at < word.length; at++) hash = (Math.imul(hash, 31) + symbolOf(word.charCodeAt(at))) | 0;
  return hash;
}

interface WordHasher {
  hashes: Int32Array;
  ends: Int32Array;
  /** Fills `hashes` and `ends` for the words of a block of text, and returns their number. */
  read(block: string): number;
}

/** The arrays are constants of one closure, which lets the compiler drop their checks and triples the speed. */
function createWordHasher(): WordHasher {
  // An index masked with this is known to be in range, so it is not checked.
  const LAST = 0xffff;
  const symbols = Uint8Array.from({ length: 256 }, (_, byte) => (byte < 0x80 ? symbolOf(byte) : byte));
  const bytes = new Uint8Array(LAST + 1);
  const hashes = new Int32Array(LAST + 1);
  const ends = new Int32Array(LAST + 1);
  const encoder = new TextEncoder();

  /** One byte a character, since a typed array reads faster than a string. */
  const copy = (block: string): void => {
    const { read, written } = encoder.encodeInto(block, bytes);
    if (read === block.length && written === read) return;
    for (let at = 0; at < block.length; at++) {
      const code = block.charCodeAt(at);
      bytes[at] = code < 0x80 ? code : symbolOf(code);
    }
  };

  /** Sees every character of every note, so it has no branch: it always writes, and moves on where a word ended. */
  const hashWords = (length: number): number => {
    let words = 0;
    bytes[length] = 0;
    for (let at = 0, hash = 0, previousKind = 0; at <= length; at = (at + 1) | 0) {
      const symbol = symbols[bytes[at & LAST]];
      const kind = symbol >> 6;
      const sameMask = ((kind ^ previousKind) - 1) >> 31;
      hashes[words & LAST] = hash;
      ends[words & LAST] = at;
      words = (words + (((previousKind + 3) >> 2) & ~sameMask)) | 0;
      hash = ((((hash << 5) - hash) & sameMask) + symbol) | 0;
      previousKind = kind;
    }
    return words;
  };

  const read = (block: string): number => {
    copy(block);
    return hashWords(block.length);
  };
  return { hashes, ends, read };
}

export const wordHasher = createWordHasher();
