import type { Definition } from '../definition/schema';
import type { Span } from '../timeline/timeline';
import type { Cue, Mention, Target } from './annotation';
import type { PhraseGroup } from './match/automaton';
import { PhraseFinder } from './match/finder';

/** What the dictionary knows of a mention, before the words around it are read. */
export interface Term extends Target, Pick<Mention, 'name' | 'site' | 'keyword' | 'namedConcept' | 'byClass'> {
  /** The context that a target's own words give it, as "chronic" does. */
  inherent?: Cue;
}

/** Finds terms in a text, in order. With `targets`, it only names those spans. */
export type Dictionary = (text: string, targets?: Target[]) => Term[];

type Entry = Omit<Term, 'start' | 'end'> | 'excluded';

const LONGEST_TERM = 200;

export function createDictionary(definition: Definition): Dictionary {
  const { drug, event, language } = definition;
  const terms = new PhraseFinder(groupsOf(definition), language.lists);
  const keywords = new PhraseFinder([{ phrases: event.keywords, value: true }], language.lists);
  const inherents = new PhraseFinder(
    language.inherent.map((rule) => ({ phrases: rule.phrases, value: rule })),
    language.lists,
  );
  const names = { event: event.name, drug: drug.name, 'other-cause': 'other cause', 'other-drug': 'other drug' };

  const find = (text: string): Term[] => {
    const found = termsIn(terms, text, 0, text.length);
    for (const term of found)
      if (term.namedConcept) term.keyword = keywords.find(text, term.start, term.end).length > 0;
    return found;
  };

  /** A target takes its name and site from a term of its own concept within it, if there is one. */
  const describe = (text: string, { start, end, concept }: Target): Term => {
    const limit = Math.min(end, start + LONGEST_TERM);
    const known = find(text.slice(start, limit)).find((term) => term.concept === concept);
    const [inherent] = inherents
      .find(text, start, limit)
      .flatMap(({ values: [{ effect }], ...span }) => (effect ? [{ ...span, effect }] : []));
    return { name: names[concept], ...known, start, end, concept, inherent };
  };

  return (text, targets) =>
    targets?.map((target) => describe(text, target)).sort((a, b) => a.start - b.start || b.end - a.end) ?? find(text);
}

/** Adds to a sentence's terms the causes that are too common to mark unless the event is named beside them. */
export function createCauseFinder({
  exclude,
  language,
}: Definition): (text: string, sentence: Span, terms: Term[]) => Term[] {
  const causes = new PhraseFinder(
    [group(exclude, 'excluded'), ...language.causesBesideEvent.map(causeGroup)],
    language.lists,
  );
  return (text, { start, end }, terms) => {
    if (!terms.some((term) => term.concept === 'event')) return terms;
    const isFree = (cause: Term): boolean => terms.every((term) => term.end <= cause.start || cause.end <= term.start);
    const found = termsIn(causes, text, start, end).filter(isFree);
    return found.length > 0 ? [...terms, ...found].sort((a, b) => a.start - b.start) : terms;
  };
}

function termsIn(finder: PhraseFinder<Entry>, text: string, from: number, to: number): Term[] {
  const terms: Term[] = [];
  for (const { start, end, values } of finder.find(text, from, to)) {
    if (values[0] === 'excluded') continue;
    const { concept, name, site, keyword, namedConcept, byClass } = values[0];
    terms.push({ start, end, concept, name, site, keyword, namedConcept, byClass });
  }
  return terms;
}

/** Where two groups hold the same phrase, the earlier one wins. */
function groupsOf({ drug, otherDrugs, event, otherCauses, exclude }: Definition): PhraseGroup<Entry>[] {
  return [
    group(exclude, 'excluded'),
    group(drug.terms, { concept: 'drug', name: drug.name }),
    ...otherDrugs.map(({ name, terms }) => group(terms, { concept: 'other-drug', name })),
    group(drug.classTerms, { concept: 'drug', name: drug.name, byClass: true }),
    ...event.concepts.map(({ name, site, terms }) =>
      group(terms, { concept: 'event', name, site, namedConcept: true }),
    ),
    group(event.keywords, { concept: 'event', name: event.name, keyword: true, namedConcept: false }),
    ...otherCauses.map(causeGroup),
  ];
}

function causeGroup({ name, terms }: { name: string; terms: string[] }): PhraseGroup<Entry> {
  return group(terms, { concept: 'other-cause', name });
}

function group(phrases: string[], value: Entry): PhraseGroup<Entry> {
  return { phrases, value };
}
