import { UserError } from '../../errors';
import { parsePattern, type Element } from './pattern';
import { withSlips } from './slips';
import type { Vocabulary } from './vocabulary';

/** Named lists of phrases, which other phrases use as `<name>`. */
export type Lists = Record<string, string[]>;

/** A phrase in word ids: each step is a word, or a choice between phrases. */
type Steps = (number | Steps[])[];

/** A place in a phrase. Choices are opened only when a text gets that far, so their product is never written out. */
export class Place {
  private choices?: Place[];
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
    return this.at < this.steps.length ? (this.steps[this.at] as number) : undefined;
  }

  next(): Place {
    return (this.following ??= new Place(this.group, this.steps, this.at + 1, this.outer));
  }

  /** Adds the places that this one stands for, each before a word or at the phrase's end. */
  open(places: Set<Place>, passed: Set<Place>): void {
    const step = this.at < this.steps.length ? this.steps[this.at] : undefined;
    if (typeof step === 'number' || !(step ?? this.outer)) places.add(this);
    else if (!step) this.outer?.open(places, passed);
    else if (!passed.has(this)) {
      passed.add(this);
      this.choices ??= step.map((choice) => new Place(this.group, choice, 0, this.next()));
      for (const choice of this.choices) choice.open(places, passed);
    }
  }
}

/** Turns phrases into word ids. Each list is compiled once, however many phrases use it. */
export class PhraseCompiler {
  private readonly compiled = new Map<string, Steps[] | undefined>();

  /** A `<name>` in `placeholders` is one token with that id. Any other that is not in `lists` is read as written. */
  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly lists: Lists = {},
    private readonly placeholders: Record<string, number> = {},
  ) {}

  firstPlace(phrase: string, group: number): Place {
    return new Place(group, this.stepsOf(parsePattern(phrase)));
  }

  private stepsOf(elements: Element[]): Steps {
    return elements.map((element) => {
      if (typeof element === 'string') return this.vocabulary.add(element);
      if ('choices' in element) {
        const choices = element.slipsOf ? withSlips(element.slipsOf).map((word) => [word]) : element.choices;
        return choices.map((choice) => this.stepsOf(choice));
      }
      const { list } = element;
      if (Object.hasOwn(this.placeholders, list)) return this.placeholders[list];
      return Object.hasOwn(this.lists, list) ? this.listSteps(list) : [this.stepsOf(['<', ...parsePattern(list), '>'])];
    });
  }

  private listSteps(name: string): Steps[] {
    if (!this.compiled.has(name)) {
      this.compiled.set(name, undefined);
      this.compiled.set(
        name,
        this.lists[name].map((phrase) => this.stepsOf(parsePattern(phrase))),
      );
    }
    const steps = this.compiled.get(name);
    if (!steps) throw new UserError(`The list <${name}> is used inside itself.`);
    return steps;
  }
}
