import type { Span } from '../../timeline/timeline';
import { Automaton, NOWHERE, START, type PhraseGroup } from './automaton';
import { LINE_FEED, isHyphen, isSpace, tokenStart } from './characters';
import { PhraseCompiler, type Lists } from './places';
import { Sieve } from './sieve';
import { UNKNOWN, Vocabulary } from './vocabulary';

export interface Found<Value> extends Span {
  /** Of every group that has the phrase, in the groups' order. */
  values: Value[];
}

/** The most spaces and hyphens between two words of a phrase. */
const WIDEST_GAP = 12;

/** Finds whole-word phrases in any letter case: the leftmost first, then the longest, and none that overlap. */
export class PhraseFinder<Value> {
  private readonly vocabulary = new Vocabulary();
  private readonly automaton: Automaton<Value>;
  private sieve?: Sieve;

  constructor(groups: PhraseGroup<Value>[], lists?: Lists) {
    this.automaton = new Automaton(groups, new PhraseCompiler(this.vocabulary, lists));
  }

  find(text: string, from = 0, to = text.length): Found<Value>[] {
    const found: Found<Value>[] = [];
    let taken = 0;
    for (const end of (this.sieve ??= this.createSieve()).wordEnds(text, from, to)) {
      const phrase = end > taken && this.longestAt(text, tokenStart(text, end), to);
      if (!phrase) continue;
      found.push(phrase);
      taken = phrase.end;
    }
    return found;
  }

  longestAt(text: string, start: number, limit: number): Found<Value> | undefined {
    const { automaton, vocabulary } = this;
    let longest: Found<Value> | undefined;
    for (let at = start, state = START; at < limit; at = nextWordOfPhrase(text, vocabulary.end, limit)) {
      const word = vocabulary.read(text, at, text.length);
      if (word === UNKNOWN || (state = automaton.after(state, word)) === NOWHERE) break;
      const values = automaton.values[state];
      if (values) longest = { start, end: vocabulary.end, values };
    }
    return longest;
  }

  private createSieve(): Sieve {
    const { automaton } = this;
    const { words } = this.vocabulary;
    const sieve = new Sieve();
    for (const first of automaton.nextWords(START)) {
      const state = automaton.after(START, first);
      if (automaton.values[state]) sieve.keep(words[first]);
      else for (const second of automaton.nextWords(state)) sieve.keep(words[first], words[second]);
    }
    return sieve;
  }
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
