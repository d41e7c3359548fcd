import type { Span } from '../../timeline/timeline';
import { compilePhrases, type Lists, type State } from './automaton';
import { FOLDED, LINE_FEED, codeAt, isDigit, isHyphen, isSpace, tokenEnd, tokenStart } from './characters';
import { UNKNOWN, Vocabulary, hashWord } from './vocabulary';

export interface Found<Value> extends Span {
  /** Of every group that has the phrase, in the groups' order. */
  values: Value[];
}

const FILTER_MASK = (1 << 17) - 1;
/** The most spaces and hyphens between two words of a phrase. */
const WIDEST_GAP = 12;

/** Finds whole-word phrases in any letter case: the leftmost first, then the longest, and none that overlap. */
export class PhraseFinder<Value> {
  private readonly vocabulary = new Vocabulary();
  private readonly start: State<Value>;
  /** Marks the hashes of the words that can begin a phrase. */
  private readonly firstWords = new Uint8Array(FILTER_MASK + 1);

  constructor(groups: { phrases: string[]; value: Value }[], lists?: Lists) {
    this.start = compilePhrases(groups, this.vocabulary, lists);
    for (const id of this.start.nextWords()) {
      const word = this.vocabulary.words[id];
      this.firstWords[hashWord(word, 0, word.length) & FILTER_MASK] = 1;
    }
    this.firstWords[0] = 0;
  }

  find(text: string, from = 0, to = text.length): Found<Value>[] {
    const found: Found<Value>[] = [];
    for (let at = from; (at = endOfCandidate(text, at, to, this.firstWords)) >= 0;) {
      const phrase = this.longestAt(text, tokenStart(text, at), to);
      if (phrase) {
        found.push(phrase);
        at = phrase.end;
      }
    }
    return found;
  }

  longestAt(text: string, start: number, to: number): Found<Value> | undefined {
    let state: State<Value> | undefined = this.start;
    let longest: Found<Value> | undefined;
    for (let at = start; at < to;) {
      const end = tokenEnd(text, at);
      const word = this.vocabulary.idOf(text, at, end);
      if (word === UNKNOWN || !(state = state.after(word))) break;
      if (state.values.length > 0) longest = { start, end, values: state.values };
      at = nextWordOfPhrase(text, end, to);
    }
    return longest;
  }
}

/**
 * The end of the next word that may begin a phrase, or -1. This loop sees every character of every note, so it has
 * no branch at the ends of words: a rolling hash is masked to zero between them, and looked up at each step.
 */
function endOfCandidate(text: string, from: number, to: number, firstWords: Uint8Array): number {
  const folded = FOLDED;
  let hash = 0;
  for (let at = from; at < to; at++) {
    const code = folded[text.charCodeAt(at)];
    hash = ((hash << 5) - hash + code) & (-code >> 31);
    if (firstWords[hash & FILTER_MASK] !== 0) {
      const next = folded[codeAt(text, at + 1)];
      if (next === 0 || isDigit(next) !== isDigit(code)) return at + 1;
    }
  }
  return -1;
}

/** A phrase may be wrapped onto the next line, but does not cross a blank line or run into a list's next item. */
function nextWordOfPhrase(text: string, from: number, to: number): number {
  let wrapped = false;
  for (let at = from; at < to && at <= from + WIDEST_GAP; at++) {
    const code = text.charCodeAt(at);
    if (wrapped && (code === LINE_FEED || isHyphen(code))) return to;
    if (code === LINE_FEED) wrapped = true;
    else if (!isSpace(code) && !isHyphen(code)) return wrapped && startsLineOfItsOwn(text, at) ? to : at;
  }
  return to;
}

/** "Rectal" at the end of one line and "Bleeding" at the start of the next are not one phrase. */
function startsLineOfItsOwn(text: string, at: number): boolean {
  return /^[A-Z][a-z]/.test(text.slice(at, at + 2));
}
