import type { Definition } from '../definition/schema';
import type { Concept, Context, DrugStatus } from '../text/annotation';
import { capitalise } from '../words';
import type { SpanLabel, Verdict } from './event';

/** Letters and digits only, so that "Non-case", "non case" and "NON_CASE" are one word. */
export function bareWord(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const VERDICT_WORDS: Record<Verdict, string[]> = {
  case: ['case', 'yes', 'y', 'true', 'positive'],
  'non-case': ['noncase', 'notacase', 'notcase', 'nocase', 'no', 'n', 'false', 'negative'],
  unsure: ['unsure', 'notsure', 'uncertain', 'unclear'],
};

/** A verdict as people write it in a table. */
export function parseVerdict(text: string): Verdict | undefined {
  const digit = /^([01])([.,]0+)?$/.exec(text.trim());
  if (digit) return digit[1] === '1' ? 'case' : 'non-case';
  // "case?" is a doubt, not a case.
  if (text.includes('?')) return text.trim() === '?' ? 'unsure' : undefined;
  return (Object.keys(VERDICT_WORDS) as Verdict[]).find((verdict) => VERDICT_WORDS[verdict].includes(bareWord(text)));
}

export const CONCEPTS: Concept[] = ['event', 'drug', 'other-cause', 'other-drug'];

export function conceptName(concept: Concept, { event, drug }: Definition): string {
  const names = {
    event: event.name,
    drug: drug.name,
    'other-cause': `another cause of ${event.name}`,
    'other-drug': 'another drug',
  };
  return capitalise(names[concept]);
}

const CONTEXTS: Record<Context, string> = {
  negated: 'Denied or ruled out',
  uncertain: 'Only suspected',
  historical: 'In the past',
  hypothetical: 'A risk or a warning',
  'other-person': 'About someone else',
  routine: 'Routine or expected',
};

const STATUSES: Record<DrugStatus, string> = {
  taking: 'Being taken',
  started: 'Started',
  held: 'Held',
  stopped: 'Stopped',
  'not-taking': 'Not being taken',
  planned: 'Only planned',
};

export const READINGS: Record<string, string> = { ...CONTEXTS, ...STATUSES };

/** The ways that a mention of this concept can be read, in a reviewer's words. */
export function readingsOf(concept: Concept): { reading?: string; label: string }[] {
  const listed = (words: object): { reading: string; label: string }[] =>
    Object.entries(words).map(([reading, label]: [string, string]) => ({ reading, label }));
  if (concept === 'drug' || concept === 'other-drug') return listed(STATUSES);
  return [{ label: 'The patient had it at this time' }, ...listed(CONTEXTS)];
}

/** Such as "Added a mention (Bleeding, in the past)". */
export function describeMark({ action, concept, reading }: SpanLabel, definition: Definition): string {
  const done = {
    cite: 'Cited as evidence',
    add: 'Added a mention',
    reject: 'Rejected a highlight',
    correct: 'Corrected a highlight',
  }[action];
  const how = reading ? `, ${(READINGS[reading] ?? reading).toLowerCase()}` : '';
  return concept ? `${done} (${conceptName(concept, definition)}${how})` : done;
}
