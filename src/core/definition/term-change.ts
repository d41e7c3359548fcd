import { UserError } from '../errors';
import type { Definition, DefinitionFile } from './schema';

/** What a new term can stand for. `name` is that of one of the definition's entries. */
export interface Meaning {
  kind: 'event' | 'concept' | 'drug' | 'other-drug' | 'other-cause';
  name: string;
}

/** A term to add or, with no meaning, a phrase to exclude. */
export interface TermChange {
  phrase: string;
  meaning?: Meaning;
}

/** A term is a few words: anything longer is a patient's story, which does not belong in a definition. */
const MOST_WORDS = 8;
const MOST_CHARACTERS = 80;

export function meaningsOf({ event, drug, otherDrugs, otherCauses }: Definition): Meaning[] {
  const all = (kind: Meaning['kind'], entries: { name: string }[]): Meaning[] =>
    entries.map(({ name }) => ({ kind, name }));
  return [
    ...all('event', [event]),
    ...all('concept', event.concepts),
    ...all('drug', [drug]),
    ...all('other-cause', otherCauses),
    ...all('other-drug', otherDrugs),
  ];
}

/** Words as they were selected or typed, made into a term. */
export function cleanPhrase(words: string): string {
  const phrase = words.replace(/\s+/g, ' ').trim();
  if (phrase.length > MOST_CHARACTERS || phrase.split(' ').length > MOST_WORDS) {
    throw new UserError(`A term has at most ${MOST_WORDS} words and ${MOST_CHARACTERS} characters.`);
  }
  if (!/\p{L}/u.test(phrase)) throw new UserError('A term needs at least one letter.');
  if (/[{}]|<[a-z-]+>/i.test(phrase)) throw new UserError('A term cannot hold braces or a word in angle brackets.');
  return phrase.replace(/^[\s.,;:"“”]+|[\s.,;:!?"“”]+$/g, '');
}

/** The part of a definition that makes the change. */
export function changeAsDefinition({ phrase, meaning }: TermChange): DefinitionFile {
  const terms = [cleanPhrase(phrase)];
  if (!meaning) return { exclude: terms };
  const entries = [{ name: meaning.name, terms }];
  return {
    event: { event: { keywords: terms } },
    concept: { event: { concepts: entries } },
    drug: { drug: { terms } },
    'other-drug': { otherDrugs: entries },
    'other-cause': { otherCauses: entries },
  }[meaning.kind];
}
