import { NOWHERE, START, type Automaton } from '../match/automaton';
import type { Rule } from './lexicon';
import type { Tokens } from './tokens';

/** A rule's phrase in a sentence, over the tokens from `from` up to `to`. */
export interface Match {
  rule: Rule;
  from: number;
  to: number;
}

const NOT_TRIED = -1;

/** Finds one family's cues among a sentence's tokens. */
export class CueMatcher {
  /** By word id: the state after it as a first word. Most words start no cue, and this dismisses them at once. */
  private readonly firstStates: Int32Array;

  constructor(
    private readonly automaton: Automaton<Rule>,
    private readonly kinds: number[][],
  ) {
    this.firstStates = new Int32Array(kinds.length).fill(NOT_TRIED);
  }

  /** In the order of the text. None lies inside a longer one. */
  find({ words, count }: Tokens): Match[] {
    const { automaton, kinds, firstStates } = this;
    const matches: Match[] = [];
    for (let from = 0; from < count; from++) {
      const first = words[from];
      if (firstStates[first] === NOT_TRIED) firstStates[first] = automaton.after(START, first, kinds[first]);
      for (let state = firstStates[first], to = from + 1; state !== NOWHERE; to++) {
        const rules = automaton.values[state];
        if (rules) for (let i = 0; i < rules.length; i++) add(matches, rules[i], from, to);
        state = to < count ? automaton.after(state, words[to], kinds[words[to]]) : NOWHERE;
      }
    }
    return matches;
  }
}

/** Phrases arrive by their start, and from one start by their length. */
function add(matches: Match[], rule: Rule, from: number, phraseEnd: number): void {
  const to = Math.max(from + 1, phraseEnd - rule.peek);
  while (matches.length > 0) {
    const last = matches[matches.length - 1];
    if (last.to > to || (last.to === to && last.from < from)) return;
    if (last.from < from || last.to === to) break;
    matches.pop();
  }
  matches.push({ rule, from, to });
}
