import type { Definition } from '../definition/schema';
import type { Cue, Mention, Target } from './annotation';
import type { PhraseGroup } from './match/automaton';
import { PhraseFinder } from './match/finder';

/** What the dictionary knows of a mention, before the words around it are read. */
export interface Term extends Target, Pick<Mention, 'name' | 'site' | 'keyword' | 'namedConcept' | 'byClass'> {
  /** It is a mention only in a sentence that names the event. */
  onlyBesideEvent?: boolean;
  /** The context that a target's own words give it, as "chronic" does. */
  inherent?: Cue;
}

/** Finds terms in a text, in order. With `targets`, it only names those spans. */
export type Dictionary = (text: string, targets?: Target[]) => Term[];

type Entry = Omit<Term, 'start' | 'end'> | 'excluded' | 'only-beside-event';
type Group = PhraseGroup<Entry>;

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
    const found: Term[] = [];
    for (const { start, end, values } of terms.find(text)) {
      const entry = values[0];
      if (typeof entry === 'string') continue;
      const { concept, name, site, namedConcept, byClass } = entry;
      const keyword = namedConcept ? keywords.find(text, start, end).length > 0 : entry.keyword;
      const onlyBesideEvent = values[values.length - 1] === 'only-beside-event';
      found.push({ start, end, concept, name, site, keyword, namedConcept, byClass, onlyBesideEvent });
    }
    return found;
  };

  /** A target takes its name and site from a term of its own concept within it, if there is one. */
  const describe = (text: string, { start, end, concept }: Target): Term => {
    const words = text.slice(start, Math.min(end, start + LONGEST_TERM));
    const known = find(words).find((term) => term.concept === concept);
    const [own] = inherents
      .find(words)
      .flatMap(({ values: [{ effect }], ...cue }) =>
        effect ? [{ start: start + cue.start, end: start + cue.end, effect }] : [],
      );
    return { name: names[concept], ...known, start, end, concept, onlyBesideEvent: false, inherent: own };
  };

  return (text, targets) =>
    targets?.map((target) => describe(text, target)).sort((a, b) => a.start - b.start || b.end - a.end) ?? find(text);
}

/** Where two groups hold the same phrase, the earlier one wins. */
function groupsOf({ drug, otherDrugs, event, otherCauses, exclude, language }: Definition): Group[] {
  const group = (phrases: string[], value: Entry): Group => ({ phrases, value });
  return [
    group(exclude, 'excluded'),
    group(drug.terms, { concept: 'drug', name: drug.name }),
    ...otherDrugs.map(({ name, terms }) => group(terms, { concept: 'other-drug', name })),
    group(drug.classTerms, { concept: 'drug', name: drug.name, byClass: true }),
    ...event.concepts.map(({ name, site, terms }) =>
      group(terms, { concept: 'event', name, site, namedConcept: true }),
    ),
    group(event.keywords, { concept: 'event', name: event.name, keyword: true, namedConcept: false }),
    ...otherCauses.map(({ name, terms }) => group(terms, { concept: 'other-cause', name })),
    group(language.onlyBesideEvent, 'only-beside-event'),
  ];
}
