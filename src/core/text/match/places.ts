import { UserError } from '../../errors';
import { parsePattern, type Element } from './pattern';
import type { Vocabulary } from './vocabulary';

/** Named lists of phrases, which other phrases use as `<name>`. */
export type Lists = Record<string, string[]>;

/** A phrase in word ids: each step is a word, or a choice between phrases. */
type Steps = (number | Steps[])[];

/** A place in a phrase. Choices are opened only when a text gets that far, so their product is never written out. */
export class Place {
  private opened?: Place[];
  private following?: Place;

  constructor(
    /** The index of the group that the phrase belongs to. */
    readonly group: number,
    private readonly steps: Steps,
    private readonly at = 0,
    /** Where to go on when these steps, which are one choice, run out. */
    private readonly outer?: Place,
  ) {}

  /** The word that comes next, or undefined at the phrase's end. Only for places that `open` gave. */
  get word(): number | undefined {
    return this.steps[this.at] as number | undefined;
  }

  next(): Place {
    return (this.following ??= new Place(this.group, this.steps, this.at + 1, this.outer));
  }

  /** The places that this one stands for, each before a word or at the phrase's end. */
  open(): Place[] {
    if (this.at === this.steps.length) return this.outer ? this.outer.open() : [this];
    const step = this.steps[this.at];
    if (typeof step === 'number') return [this];
    return (this.opened ??= [...new Set(step.flatMap((choice) => new Place(this.group, choice, 0, this.next()).open()))]);
  }
}

/**
 * The first place of each phrase. A `<name>` in `placeholders` is one token with that id. Any other that is not in
 * `lists` is read as it is written.
 */
export function firstPlaces(groups: string[][], vocabulary: Vocabulary, lists: Lists, placeholders: Record<string, number>): Place[] {
  const compiled = new Map<string, Steps[] | undefined>();

  const listSteps = (name: string): Steps[] => {
    if (!compiled.has(name)) {
      compiled.set(name, undefined);
      compiled.set(name, lists[name].map((phrase) => stepsOf(parsePattern(phrase))));
    }
    const steps = compiled.get(name);
    if (!steps) throw new UserError(`The list <${name}> is used inside itself.`);
    return steps;
  };

  const stepsOf = (elements: Element[]): Steps =>
    elements.map((element) => {
      if (typeof element === 'string') return vocabulary.add(element);
      if ('choices' in element) return element.choices.map(stepsOf);
      const { list } = element;
      if (Object.hasOwn(placeholders, list)) return placeholders[list];
      return Object.hasOwn(lists, list) ? listSteps(list) : [stepsOf(['<', ...parsePattern(list), '>'])];
    });

  return groups.flatMap((phrases, group) => phrases.map((phrase) => new Place(group, stepsOf(parsePattern(phrase)))));
}
