import { FOLDED } from './characters';

/** The id of every word that the vocabulary lacks. */
export const UNKNOWN = 0;

const RIGHT_QUOTE = 0x2019;
const APOSTROPHE = 39;

function fold(code: number): number {
  return FOLDED[code] || (code === RIGHT_QUOTE ? APOSTROPHE : code);
}

export function hashWord(text: string, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + fold(text.charCodeAt(at))) | 0;
  return hash;
}

/** Gives words small ids, whatever their case, and looks them up in place without cutting a string from the text. */
export class Vocabulary {
  readonly words: string[] = [''];
  /** An open-addressed table of ids, kept at most a quarter full. */
  private slots = new Int32Array(1024);

  constructor(words: string[] = []) {
    for (const word of words) this.add(word);
  }

  has(text: string, start: number, end: number): boolean {
    return this.idOf(text, start, end) !== UNKNOWN;
  }

  add(word: string): number {
    const known = this.idOf(word, 0, word.length);
    if (known !== UNKNOWN) return known;
    this.words.push(word);
    if (this.words.length * 4 > this.slots.length) {
      this.slots = new Int32Array(this.slots.length * 4);
      for (let id = 1; id < this.words.length; id++) this.place(id);
    } else this.place(this.words.length - 1);
    return this.words.length - 1;
  }

  idOf(text: string, start: number, end: number): number {
    const { slots, words } = this;
    const mask = slots.length - 1;
    for (let slot = spread(hashWord(text, start, end)) & mask; slots[slot] !== UNKNOWN; slot = (slot + 1) & mask) {
      if (isWordAt(words[slots[slot]], text, start, end)) return slots[slot];
    }
    return UNKNOWN;
  }

  private place(id: number): void {
    const word = this.words[id];
    const mask = this.slots.length - 1;
    let slot = spread(hashWord(word, 0, word.length)) & mask;
    while (this.slots[slot] !== UNKNOWN) slot = (slot + 1) & mask;
    this.slots[slot] = id;
  }
}

/** Fibonacci hashing, since similar words have neighbouring hashes. */
function spread(hash: number): number {
  return Math.imul(hash, 0x9e3779b1) >>> 8;
}

function isWordAt(word: string, text: string, start: number, end: number): boolean {
  if (word.length !== end - start) return false;
  for (let i = 0; i < word.length; i++) if (fold(word.charCodeAt(i)) !== fold(text.charCodeAt(start + i))) return false;
  return true;
}
