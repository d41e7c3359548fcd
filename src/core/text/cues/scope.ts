import type { Span } from '../../timeline/timeline';
import type { Target } from '../annotation';
import type { Family } from '../language';
import { WORD_CLASS, type Lexicon, type Rule } from './lexicon';
import { CueMatcher, type Match } from './matches';
import { Tokens } from './tokens';

/** A family's cues, and the number of the sentence that they were found in. */
interface FamilyCues {
  matcher: CueMatcher;
  sentence: number;
  matches: Match[];
}

/** The cues of one sentence at a time, and which of them governs a token. */
export class Scopes {
  readonly tokens: Tokens;
  private readonly families: Record<Family, FamilyCues>;
  private sentence = 0;

  constructor(lexicon: Lexicon) {
    this.tokens = new Tokens(lexicon);
    const families = [...lexicon.automata].map(([family, automaton]) => [
      family,
      { matcher: new CueMatcher(automaton, lexicon.kinds), sentence: 0, matches: [] },
    ]);
    this.families = Object.fromEntries(families) as Record<Family, FamilyCues>;
  }

  /** Reads a sentence, and returns each mention's token. */
  read(text: string, sentence: Span, mentions: Target[]): number[] {
    this.sentence++;
    return this.tokens.read(text, sentence, mentions);
  }

  /** A family is looked for only when a mention in the sentence needs it. */
  matches(family: Family): Match[] {
    const cues = this.families[family];
    if (cues.sentence !== this.sentence) cues.matches = cues.matcher.find(this.tokens);
    cues.sentence = this.sentence;
    return cues.matches;
  }

  /**
   * The cue that decides a token: one whose phrase holds it, or else the nearest that reaches it. Of two that are
   * equally near, the one after it wins, as "stopped" does in "on Plavix, stopped today".
   */
  deciding(family: Family, token: number, named = false): Match | undefined {
    const matches = this.matches(family);
    if (matches.length === 0) return undefined;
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
}
