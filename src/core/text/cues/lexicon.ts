import type { CueRule, Family, Language } from '../language';
import { Automaton } from '../match/automaton';
import { isDigit, isLetter } from '../match/characters';
import { PhraseCompiler } from '../match/places';
import { UNKNOWN, Vocabulary } from '../match/vocabulary';

/** What a cue's phrase can hold beside words, each as `<name>`. They take the vocabulary's first ids. */
const PLACEHOLDERS = ['word', 'number', 'year', 'event', 'drug', 'cause', 'dash', 'mark', 'start', 'end'] as const;
export const TOKEN = Object.fromEntries(PLACEHOLDERS.map((name, i) => [name, i + 1])) as Record<
  (typeof PLACEHOLDERS)[number],
  number
>;

/** A rule with every field present, so that all rules have one shape in the loops that read them. */
export interface Rule extends Required<Pick<CueRule, 'reach' | 'peek' | 'commas' | 'weak' | 'unnamed' | 'order'>> {
  effect: CueRule['effect'];
  context: CueRule['context'];
  forward: boolean;
  backward: boolean;
}

export const WORD_CLASS = { counted: 1, conjunction: 2, alternative: 4, comma: 8, drug: 16 };

/** A language's cues, compiled. */
export class Lexicon {
  readonly vocabulary = new Vocabulary();
  readonly automata = new Map<Family, Automaton<Rule>>();
  /** By word id: the placeholders that it also fits, and its `WORD_CLASS` bits. */
  readonly kinds: number[][];
  readonly classes: Uint8Array;

  constructor(language: Language) {
    const { vocabulary } = this;
    PLACEHOLDERS.forEach(() => vocabulary.reserve());
    const compiler = new PhraseCompiler(vocabulary, language.lists, TOKEN);
    for (const [family, rules] of Object.entries(language.cues) as [Family, CueRule[]][]) {
      const groups = rules.map((rule) => ({ phrases: rule.phrases, value: completed(rule) }));
      this.automata.set(family, new Automaton(groups, compiler, [TOKEN.word, TOKEN.number]));
    }

    const idsOf = (words: string[]): number[] => words.map((word) => vocabulary.add(word));
    const [fillers, conjunctions, alternatives, [comma]] = [
      language.fillers,
      language.conjunctions,
      language.alternatives,
      [','],
    ].map(idsOf);
    this.kinds = vocabulary.words.map((word, id) => kindsOf(word, id));
    this.classes = Uint8Array.from(vocabulary.words, (word, id) =>
      isLetter(word.charCodeAt(0)) || [UNKNOWN, TOKEN.event, TOKEN.cause].includes(id) ? WORD_CLASS.counted : 0,
    );
    for (const id of fillers) this.classes[id] = 0;
    for (const id of conjunctions) this.classes[id] = WORD_CLASS.conjunction;
    for (const id of alternatives) this.classes[id] |= WORD_CLASS.alternative;
    this.classes[comma] = WORD_CLASS.comma;
    this.classes[TOKEN.drug] = WORD_CLASS.drug;
  }
}

function kindsOf(word: string, id: number): number[] {
  if (id === TOKEN.year || isDigit(word.charCodeAt(0))) return [TOKEN.number, TOKEN.word];
  return [UNKNOWN, TOKEN.number, TOKEN.cause].includes(id) || isLetter(word.charCodeAt(0)) ? [TOKEN.word] : [];
}

function completed(rule: CueRule): Rule {
  return {
    effect: rule.effect,
    context: rule.context,
    forward: rule.direction === 'forward' || rule.direction === 'both',
    backward: rule.direction === 'backward' || rule.direction === 'both',
    reach: rule.reach ?? 1000,
    peek: rule.peek ?? 0,
    commas: rule.commas ?? true,
    weak: rule.weak ?? false,
    unnamed: rule.unnamed ?? false,
    order: rule.order ?? false,
  };
}
