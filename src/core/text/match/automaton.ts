import { UserError } from '../../errors';
import { parsePattern, type Element } from './pattern';
import type { Vocabulary } from './vocabulary';

/** A place in a phrase: either the word that comes next and the places after it, or the phrase's end. */
interface Place<Value> {
  id: number;
  word: number;
  next: Place<Value>[];
  value?: Value;
}

/** All the places that the words read so far lead to. */
export class State<Value> {
  /** The values of the phrases that end here, in the order they were added. */
  readonly values: Value[];
  private readonly places: Place<Value>[];
  private placesByWord?: Map<number, Place<Value>[]>;
  private readonly moves = new Map<number, State<Value>>();

  constructor(places: Iterable<Place<Value>>) {
    this.places = [...new Set(places)].sort((a, b) => a.id - b.id);
    this.values = this.places.flatMap((place) => (place.value === undefined ? [] : [place.value]));
  }

  /** The state after a word, which also stands for its `kinds`, such as "a number". Made when it is first needed. */
  after(word: number, kinds: number[] = NO_KINDS): State<Value> | undefined {
    const next = this.moves.get(word) ?? this.addMove(word, kinds);
    return next === NOWHERE ? undefined : next;
  }

  private addMove(word: number, kinds: number[]): State<Value> {
    const byWord = this.byWord();
    let next = NOWHERE as State<Value>;
    // Words that fit only through their kind share one state, or wildcards would multiply the states without end.
    if (!byWord.has(word)) next = (kinds.length > 0 && this.after(kinds[0], kinds.slice(1))) || next;
    else next = new State([word, ...kinds].flatMap((id) => byWord.get(id) ?? []).flatMap((place) => place.next));
    this.moves.set(word, next);
    return next;
  }

  nextWords(): Iterable<number> {
    return this.byWord().keys();
  }

  private byWord(): Map<number, Place<Value>[]> {
    if (this.placesByWord) return this.placesByWord;
    const byWord = new Map<number, Place<Value>[]>();
    for (const place of this.places) {
      if (place.value !== undefined) continue;
      const same = byWord.get(place.word);
      if (same) same.push(place);
      else byWord.set(place.word, [place]);
    }
    return (this.placesByWord = byWord);
  }
}

const END = -1;
const NO_KINDS: number[] = [];
const NOWHERE = new State<unknown>([]);

/** Named lists of phrases, which other phrases use as `<name>`. */
export type Lists = Record<string, string[]>;

/**
 * Compiles phrases into an automaton over words. Choices share what follows them and states are made lazily, so
 * neither start-up nor matching grows with the number of spellings that the phrases allow.
 * A `<name>` in `placeholders` is one token with that id. Any other that is not in `lists` is read as it is written.
 */
export function compilePhrases<Value>(
  groups: { phrases: string[]; value: Value }[],
  vocabulary: Vocabulary,
  lists: Lists = {},
  placeholders: Record<string, number> = {},
): State<Value> {
  let ids = 0;
  const parsedLists = new Map<string, Element[][]>();
  const open = new Set<string>();

  const before = (elements: Element[], next: Place<Value>[]): Place<Value>[] =>
    elements.reduceRight((rest, element) => placesOf(element, rest), next);

  const placesOf = (element: Element, next: Place<Value>[]): Place<Value>[] => {
    if (typeof element === 'string') return [{ id: ids++, word: vocabulary.add(element), next }];
    if ('choices' in element) return [...new Set(element.choices.flatMap((choice) => before(choice, next)))];
    const { list } = element;
    if (Object.hasOwn(placeholders, list)) return [{ id: ids++, word: placeholders[list], next }];
    if (!Object.hasOwn(lists, list)) return before(['<', ...parsePattern(list), '>'], next);
    if (open.has(list)) throw new UserError(`The list <${list}> is used inside itself.`);
    const choices = parsedLists.get(list) ?? lists[list].map(parsePattern);
    parsedLists.set(list, choices);
    open.add(list);
    const places = placesOf({ choices }, next);
    open.delete(list);
    return places;
  };

  return new State(
    groups.flatMap(({ phrases, value }) => {
      const end = [{ id: ids++, word: END, next: [], value }];
      return phrases.flatMap((phrase) => before(parsePattern(phrase), end));
    }),
  );
}
