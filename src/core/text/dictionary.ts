import type { Definition } from '../definition/schema';
import type { Mention } from './annotation';
import { PhraseFinder } from './match/finder';

/** What the dictionary knows of a mention, before the words around it are read. */
export type Term = Pick<
  Mention,
  'start' | 'end' | 'concept' | 'name' | 'site' | 'keyword' | 'namedConcept' | 'byClass'
>;
type Entry = Omit<Term, 'start' | 'end'>;

/** Finds a definition's terms. Where two lists hold the same phrase, the earlier of those below wins. */
export function createDictionary({
  drug,
  otherDrugs,
  event,
  otherCauses,
  exclude,
  language,
}: Definition): (text: string) => Term[] {
  const group = (phrases: string[], value: Entry | null): { phrases: string[]; value: Entry | null } => ({
    phrases,
    value,
  });
  const terms = new PhraseFinder(
    [
      group(exclude, null),
      group(drug.terms, { concept: 'drug', name: drug.name }),
      ...otherDrugs.map(({ name, terms }) => group(terms, { concept: 'other-drug', name })),
      group(drug.classTerms, { concept: 'drug', name: drug.name, byClass: true }),
      ...event.concepts.map(({ name, site, terms }) =>
        group(terms, { concept: 'event', name, site, namedConcept: true }),
      ),
      group(event.keywords, { concept: 'event', name: event.name, keyword: true, namedConcept: false }),
      ...otherCauses.map(({ name, terms }) => group(terms, { concept: 'other-cause', name })),
    ],
    language.lists,
  );
  const keywords = new PhraseFinder([{ phrases: event.keywords, value: true }], language.lists);

  return (text) => {
    const found: Term[] = [];
    for (const { start, end, values } of terms.find(text)) {
      if (!values[0]) continue;
      const { concept, name, site, namedConcept, byClass } = values[0];
      const keyword = namedConcept ? keywords.find(text, start, end).length > 0 : values[0].keyword;
      found.push({ start, end, concept, name, site, keyword, namedConcept, byClass });
    }
    return found;
  };
}
