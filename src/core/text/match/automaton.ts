import { IntegerMap } from './integer-map';
import type { PhraseCompiler, Place } from './places';

export interface PhraseGroup<Value> {
  phrases: string[];
  value: Value;
}

/** The state in which no phrase can go on, and the state before any word. */
export const NOWHERE = 0;
export const START = 1;

const NO_KINDS: number[] = [];

/**
 * Matches phrases word by word. A state is all the places that the words so far lead to, and is made when a text
 * first reaches it (a lazy subset construction), so a step costs the same however many phrases there are.
 */
export class Automaton<Value> {
  /** By state: the values of the groups with a phrase that ends there, in the groups' order. */
  readonly values: (Value[] | undefined)[] = [];
  /** By state and word: the places that wait for that word. */
  private readonly waiting: Map<number, Place[]>[] = [];
  /** By state: a bit for each word that it waits for, by the word's id modulo 32. It spares most look-ups. */
  private readonly wanted: number[] = [];
  private readonly moves = new IntegerMap();

  constructor(
    private readonly groups: PhraseGroup<Value>[],
    compiler: PhraseCompiler,
    /** The ids that stand for a kind of word. */
    private readonly wildcards: number[] = [],
  ) {
    this.addState([]);
    this.addState(groups.flatMap(({ phrases }, group) => phrases.map((phrase) => compiler.firstPlace(phrase, group))));
  }

  /** The state after a word, which also stands for its `kinds`, such as "a number". */
  after(state: number, word: number, kinds: number[] = NO_KINDS): number {
    if ((this.wanted[state] & (1 << (word & 31))) === 0) return NOWHERE;
    const known = this.moves.get(state, word);
    return known >= 0 ? known : this.addMove(state, word, kinds);
  }

  nextWords(state: number): Iterable<number> {
    return this.waiting[state].keys();
  }

  private addMove(state: number, word: number, kinds: number[]): number {
    const waiting = this.waiting[state];
    let next = NOWHERE;
    if (waiting.has(word)) {
      const places: Place[] = [];
      for (const id of [word, ...kinds]) for (const place of waiting.get(id) ?? []) places.push(place.next());
      next = this.addState(places);
    } else if (kinds.length > 0) {
      // Words that fit only through their kind share one state, or wildcards would multiply the states without end.
      next = this.after(state, kinds[0], kinds.slice(1));
    }
    this.moves.set(state, word, next);
    return next;
  }

  private addState(places: Place[]): number {
    const ended = new Set<number>();
    const waiting = new Map<number, Place[]>();
    const opened = new Set<Place>();
    const passed = new Set<Place>();
    for (const place of places) place.open(opened, passed);
    for (const place of opened) {
      const { word } = place;
      if (word === undefined) ended.add(place.group);
      else if (!waiting.get(word)?.push(place)) waiting.set(word, [place]);
    }
    const groups = [...ended].sort((a, b) => a - b);
    this.values.push(groups.length > 0 ? groups.map((group) => this.groups[group].value) : undefined);
    let wanted = 0;
    for (const word of waiting.keys()) wanted |= this.wildcards.includes(word) ? -1 : 1 << (word & 31);
    this.wanted.push(wanted);
    return this.waiting.push(waiting) - 1;
  }
}
