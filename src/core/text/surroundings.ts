import type { Span } from '../timeline/timeline';
import { CONTEXTS, type Context, type Cue, type DrugStatus } from './annotation';
import type { Lexicon, Rule } from './cues/lexicon';
import type { Match } from './cues/matches';
import { Scopes } from './cues/scope';
import type { Term } from './dictionary';
import type { Family, Language } from './language';
import { Sections, type Heading } from './layout/sections';
import type { Sentences } from './layout/sentences';

/** What some words say of a mention. */
export interface Reading extends Span {
  effect: string;
  rule?: Rule;
}

const FAMILY_OF: Record<Context, Family> = {
  negated: 'assertion',
  uncertain: 'assertion',
  hypothetical: 'prospect',
  historical: 'time',
  'other-person': 'person',
  routine: 'routine',
};

function familyOf(effect: Context | DrugStatus): Family {
  return CONTEXTS.includes(effect as Context) ? FAMILY_OF[effect as Context] : 'status';
}

/** Answers for a mention from its own sentence and, where that is silent, from the heading over it. */
export class Surroundings {
  readonly sentence: Scopes;
  private readonly sections: Sections;
  private readonly leadIn: Scopes;
  private heading?: Heading;
  private leadInRead?: Heading;
  private text = '';
  private token = 0;
  private named = false;
  private inherent?: Cue;

  constructor(language: Language, lexicon: Lexicon, sentences: Sentences) {
    this.sentence = new Scopes(lexicon);
    this.leadIn = new Scopes(lexicon);
    this.sections = new Sections(language, sentences);
  }

  open(text: string): void {
    this.text = text;
    this.sections.open(text);
  }

  /** Turns to a mention of the sentence that was last read. */
  focus(term: Term, token: number): void {
    const { starts } = this.sentence.tokens;
    const heading = this.sections.over(starts[token]);
    this.heading = heading?.inline && heading.rule?.brief && heading.end < starts[0] ? undefined : heading;
    this.token = token;
    this.named = term.namedConcept === true;
    this.inherent = term.inherent;
  }

  says(family: Family): Reading | undefined {
    const own = this.sentence.deciding(family, this.token, this.named);
    // A heading that runs on within the sentence ends the scope of the cues before it.
    if (own && this.sentence.tokens.ends[own.to - 1] > (this.heading?.start ?? 0)) return readingOf(own, this.sentence);
    if (this.heading?.rule || this.heading?.inline === false) return this.headingSays(this.heading, family);
    return this.inherent && familyOf(this.inherent.effect) === family ? this.inherent : undefined;
  }

  private headingSays(heading: Heading, family: Family): Reading | undefined {
    const { leadIn } = this;
    if (heading.rule) {
      const { effect, unnamed } = heading.rule;
      if (unnamed && this.named) return undefined;
      return effect && familyOf(effect) === family ? { start: heading.start, end: heading.end, effect } : undefined;
    }
    if (this.leadInRead !== heading) leadIn.read(this.text, heading, []);
    this.leadInRead = heading;
    const match = leadIn.deciding(family, leadIn.tokens.count - 1, this.named);
    return match && readingOf(match, leadIn);
  }
}

function readingOf({ rule, from, to }: Match, { tokens }: Scopes): Reading {
  const { start, end } = tokens.cueSpan(from, to);
  return { start, end, effect: rule.effect ?? '', rule };
}
