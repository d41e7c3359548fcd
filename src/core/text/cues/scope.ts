import type { Span } from '../../timeline/timeline';
import type { Target } from '../annotation';
import type { Family } from '../language';
import { NOWHERE, START } from '../match/automaton';
import { WORD_CLASS, type Lexicon, type Rule } from './lexicon';
import { Tokens } from './tokens';

/** A rule's phrase in a sentence, over the tokens from `from` up to `to`. */
export interface Match {
  rule: Rule;
  from: number;
  to: number;
}

const NONE: Match[] = [];

/** The cues of one sentence at a time, and which of them governs a token. */
export class Scopes {
  readonly tokens: Tokens;
  private readonly byFamily = new Map<Family, Match[]>();

  constructor(private readonly lexicon: Lexicon) {
    this.tokens = new Tokens(lexicon);
  }

  /** Reads a sentence, and returns each mention's token. */
  read(text: string, sentence: Span, mentions: Target[]): number[] {
    const places = this.tokens.read(text, sentence, mentions);
    const { words, count } = this.tokens;
    const { automaton, kinds } = this.lexicon;
    this.byFamily.clear();
    for (let from = 0; from < count; from++) {
      for (let at = from, state = START; at < count; at++) {
        state = automaton.after(state, words[at], kinds[words[at]]);
        if (state === NOWHERE) break;
        const rules = automaton.values[state];
        for (let i = 0; i < rules.length; i++) this.add(rules[i], from, Math.max(from, at - rules[i].peek) + 1);
      }
    }
    return places;
  }

  /** In the order of the text. None lies inside a longer one. */
  matches(family: Family): Match[] {
    return this.byFamily.get(family) ?? NONE;
  }

  /**
   * The cue that decides a token: one whose phrase holds it, or else the nearest that reaches it. Of two that are
   * equally near, the one after it wins, as "stopped" does in "on Plavix, stopped today".
   */
  deciding(family: Family, token: number, named = false): Match | undefined {
    const matches = this.matches(family);
    let next = 0;
    while (next < matches.length && matches[next].from <= token) next++;
    let previous = next - 1;
    for (; previous >= 0 && matches[previous].to > token; previous--) {
      const { rule } = matches[previous];
      if (rule.effect && !(rule.unnamed && named)) return matches[previous];
    }
    const before = this.reachingForward(matches, next - 1, token, named);
    const after = this.reachingBackward(matches, next, token, named);
    if (!before || !after) return before ?? after;
    return this.distance(before.to, token) < this.distance(token + 1, after.from) ? before : after;
  }

  private reachingForward(matches: Match[], last: number, token: number, named: boolean): Match | undefined {
    for (let i = last; i >= 0; i--) {
      const { rule, to } = matches[i];
      if (!rule.forward || (rule.unnamed && named)) continue;
      if (!rule.effect) {
        if (rule.weak && this.listGoesOn(matches, i)) continue;
        return undefined;
      }
      if (this.tokens.wordsIn(to, token) > rule.reach) continue;
      if (rule.commas || this.tokens.commasIn(to, token) === 0) return matches[i];
    }
    return undefined;
  }

  private reachingBackward(matches: Match[], first: number, token: number, named: boolean): Match | undefined {
    let found: Match | undefined;
    for (let i = first; i < matches.length; i++) {
      const { rule, from } = matches[i];
      if (found && from > found.from) break;
      if (!rule.backward || (rule.unnamed && named)) continue;
      const reaches = this.tokens.wordsIn(token + 1, from) <= rule.reach && this.isOneList(token + 1, from, rule);
      if (!rule.effect || reaches) found = matches[i];
    }
    return found?.rule.effect ? found : undefined;
  }

  /** A cue reaches back over commas only in a closed list: "A, B and C were absent", but not "A, C was absent". */
  private isOneList(from: number, to: number, rule: Rule): boolean {
    const { tokens } = this;
    if (tokens.commasIn(from, to) === 0) return true;
    if (!rule.commas) return false;
    for (let at = to - 1; !tokens.isOf(at, WORD_CLASS.comma); at--) {
      if (tokens.isOf(at, WORD_CLASS.conjunction))
        return tokens.commasIn(0, to) > 1 || !tokens.isOf(at - 1, WORD_CLASS.comma);
    }
    return false;
  }

  /** Whether an "or" comes after a weak cue and before the next firm one. */
  private listGoesOn(matches: Match[], weak: number): boolean {
    let firm = weak;
    while (firm < matches.length && (matches[firm].rule.weak || !matches[firm].rule.forward)) firm++;
    const end = firm < matches.length ? matches[firm].from : this.tokens.count;
    return this.tokens.anyOf(matches[weak].from, end, WORD_CLASS.alternative);
  }

  private distance(from: number, to: number): number {
    return this.tokens.wordsIn(from, to) + this.tokens.commasIn(from, to);
  }

  /** Phrases arrive by their start, and from one start by their length. */
  private add(rule: Rule, from: number, to: number): void {
    const matches = this.byFamily.get(rule.family);
    if (!matches) return void this.byFamily.set(rule.family, [{ rule, from, to }]);
    const last = matches[matches.length - 1];
    if (last.to > to || (last.to === to && last.from < from)) return;
    while (matches.at(-1)?.from === from && matches[matches.length - 1].to < to) matches.pop();
    matches.push({ rule, from, to });
  }
}
