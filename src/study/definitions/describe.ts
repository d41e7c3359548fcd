import type { CodeLists, Definition } from '../../core/definition/schema';
import { createAnalyser } from '../../core/detect/analyse';
import { count } from '../../core/words';
import { loadDefinition } from '../definition';
import { openStudy } from '../study';

/** A named definition, else a study's, else the default; compiled, so that a faulty phrase shows now. */
export async function checkedDefinition(
  reference: string | undefined,
  studyDir: string | undefined,
): Promise<Definition> {
  const isStudys = reference === undefined && studyDir !== undefined;
  const definition = isStudys ? (await openStudy(studyDir)).definition : await loadDefinition(reference, '.');
  createAnalyser(definition);
  return definition;
}

/** Rows of a label and a value. */
export function describeDefinition({
  id,
  title,
  drug,
  event,
  otherCauses,
  otherDrugs,
  washoutDays,
}: Definition): string[][] {
  const names = (entries: { name: string }[]): string => entries.map(({ name }) => name).join(', ') || 'none';
  const codes = (entries: { codes: CodeLists }[]): string =>
    count(entries.flatMap((entry) => Object.values(entry.codes).flat()).length, 'code');
  return [
    ['Definition', `${title} (${id})`],
    ['Drug', `${drug.name}: ${count(drug.terms.length, 'term pattern')}, ${codes([drug])}`],
    [
      'Event',
      `${event.name}: ${count(event.keywords.length, 'keyword pattern')}, ${count(event.concepts.length, 'concept')}, ${codes(event.codes)}`,
    ],
    ['Wash-out', count(washoutDays, 'day')],
    ['Causes that exclude', names(otherCauses.filter(({ excludes }) => excludes))],
    ['Causes only shown', names(otherCauses.filter(({ excludes }) => !excludes))],
    ['Other drugs', names(otherDrugs)],
  ];
}
