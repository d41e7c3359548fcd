import type { CodeLists } from '../../../core/definition/schema';
import { BY_PREFIX, codeKey } from '../../../core/detect/codes';
import { parsePattern, type Element } from '../../../core/text/match/pattern';
import { systemName } from '../../../core/timeline/systems';
import { SHAPES } from '../codings';

/** Writes "`value` matches `pattern`" in one dialect. */
export type Matches = (value: string, pattern: string) => string;

/** The OMOP vocabularies that the importer reads as each system. */
const VOCABULARIES: Record<string, string[]> = {
  icd9: ['ICD9CM'],
  icd10: ['ICD10', 'ICD10CM', 'ICD10GM', 'ICD10CN'],
  snomed: ['SNOMED'],
  rxnorm: ['RxNorm'],
  atc: ['ATC'],
  ndc: ['NDC'],
};

/**
 * A definition's text reaches the SQL only through here. Anything but a letter or a digit stands for any character,
 * so no quote, backslash or variable can get in, and both dialects read the pattern alike.
 */
const literal = (text: string): string => text.replace(/[^A-Za-z\d]/g, '.');

/** A pattern for a name in lower case that holds one of the terms as whole words. */
export function termsPattern(terms: string[]): string {
  const sequence = (elements: Element[]): string =>
    elements
      .map((element, i) => {
        const gap = i ? '[ -]*' : '';
        if (typeof element === 'string') return gap + literal(element.toLowerCase());
        return 'list' in element ? `${gap}<>` : `${gap}(${[...new Set(element.choices.map(sequence))].join('|')})`;
      })
      .join('');
  return `(^|[^a-z])(${terms.map((term) => sequence(parsePattern(term))).join('|')})([^a-z]|$)`;
}

function listsBySystem(lists: CodeLists[]): Map<string, Set<string>> {
  const patterns = new Map<string, Set<string>>();
  for (const [written, codes] of lists.flatMap((list) => Object.entries(list))) {
    const system = systemName(written);
    const ending = BY_PREFIX.has(system) && !/who$/i.test(written) ? '' : '$';
    const known = patterns.get(system) ?? new Set<string>();
    for (const code of codes) patterns.set(system, known.add(literal(codeKey(system, code)) + ending));
  }
  return patterns;
}

/** What `codeKey` does, in SQL. */
function keyInSql(system: string, column: string): string {
  const bare = `upper(replace(trim(${column}), '.', ''))`;
  if (system !== 'ndc') return bare;
  const parts = [5, 4, 2].map((digits, i) => `lpad(split_part(${bare}, '-', ${i + 1}), ${digits}, '0')`);
  return `CASE WHEN ${column} LIKE '%-%' THEN ${parts.join(' || ')} ELSE lpad(${bare}, 11, '0') END`;
}

export interface CodeTests {
  conceptIds: string[];
  /** Conditions on a row of CONCEPT. */
  ofConcept: string[];
  /** Conditions on a source value, whose system is told by its shape as on import. */
  ofSource(column: string): string[];
}

export function codeTests(lists: CodeLists[], kind: 'diagnosis' | 'drug', matches: Matches): CodeTests {
  const patterns = listsBySystem(lists);
  const listed = (system: string, column: string): string =>
    matches(keyInSql(system, column), `^(${[...(patterns.get(system) ?? [])].join('|')})`);
  const systems = Object.keys(VOCABULARIES).filter((system) => patterns.has(system));
  const shapesOf = (system: string): string[] =>
    SHAPES[kind]
      .filter(([, shaped]) => system.startsWith(shaped))
      .map(([{ source }]) => source.replaceAll('[\\d', '[0-9').replaceAll('\\d', '[0-9]').replaceAll('\\.', '[.]'));
  return {
    conceptIds: [...(patterns.get('omop') ?? [])].flatMap((id) => /^\d+(?=\$$)/.exec(id) ?? []),
    ofConcept: systems.map(
      (system) => `(vocabulary_id IN ('${VOCABULARIES[system].join("', '")}') AND ${listed(system, 'concept_code')})`,
    ),
    ofSource: (column) =>
      systems
        .filter((system) => shapesOf(system).length)
        .map(
          (system) =>
            `(${matches(`upper(trim(${column}))`, shapesOf(system).join('|'))} AND ${listed(system, column)})`,
        ),
  };
}
