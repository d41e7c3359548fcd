import type { Definition } from '../definition/schema';
import type { Day } from '../timeline/timeline';
import type { ChartMention } from './analysis';
import { namesDrug } from './cohort';
import { byDay, countUpTo } from './days';
import type { DatedRecord } from './records';
import type { Statement } from './statements';

/** A day on which the chart names the drug, or one given in its place, as in use. */
interface Naming {
  day: Day;
  name: string;
  /** It begins here, so it says nothing of earlier days. */
  begins: boolean;
}

/** How long before the drug is first named a class term can already mean it. */
const DAYS_AHEAD = 90;

/**
 * Decides what "DAPT" or "blood thinner" means at each place: the drug that its own sentence names, else whichever
 * of the drug and its replacements was last in use. One that does not mean the drug becomes an other drug.
 */
export function resolveClassTerms(statements: Statement[], records: DatedRecord[], definition: Definition): void {
  const { drug, otherDrugs } = definition;
  const rivals = new Set([drug.name, ...otherDrugs.filter(({ replaces }) => replaces).map(({ name }) => name)]);
  const isInUse = ({ name, byClass, counts, status }: ChartMention): boolean =>
    !byClass && status !== undefined && rivals.has(name) && (counts || status === 'held');
  const namings: Naming[] = records
    .filter(({ concept, name }) => (concept === 'drug' || concept === 'other-drug') && rivals.has(name))
    .map(({ day, name }) => ({ day, name, begins: true }));
  for (const { day, mentions, isRepeat } of statements) {
    if (isRepeat) continue;
    for (const { name, status } of mentions.filter(isInUse)) namings.push({ day, name, begins: status === 'started' });
  }
  namings.sort(byDay);

  function inUseOn(day: Day): string | undefined {
    const count = countUpTo(namings, day, (naming) => naming.day);
    if (count > 0) return namings[count - 1].name;
    const [first] = namings;
    return first && first.day - day <= (first.begins ? 1 : DAYS_AHEAD) ? first.name : undefined;
  }

  for (const statement of statements) {
    const { mentions, day } = statement;
    for (const mention of mentions.filter(({ byClass }) => byClass)) {
      const beside = mentions.filter(({ concept, byClass }) => concept === 'other-drug' && !byClass);
      const named =
        beside.find(({ name }) => rivals.has(name)) ??
        beside.find(
          ({ start }) =>
            start > mention.end && /^\s*(?:\(|with|:)\s*$/i.test(statement.note.text.slice(mention.end, start)),
        );
      const name = mentions.some(namesDrug) ? drug.name : (named?.name ?? inUseOn(day));
      if (name === drug.name) continue;
      Object.assign(mention, { concept: 'other-drug', name: name ?? 'an unnamed drug' });
    }
  }
}
