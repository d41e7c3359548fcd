import type { Definition } from '../../../core/definition/schema';
import { UserError } from '../../../core/errors';
import { VERDICTS, type Verdict } from '../../../core/labels/event';
import { bareWord, CONCEPTS, parseVerdict } from '../../../core/labels/vocabulary';
import type { Concept } from '../../../core/text/annotation';
import type { ForeignLabel } from '../../../exchange/labels/foreign';

/** A verdict, or a mark: of a concept, or else of evidence. */
type Meaning = { verdict: Verdict } | { concept?: Concept };

const CHOICES = `${[...VERDICTS, 'evidence', ...CONCEPTS].join(', ')} or ignore`;

/** What a name means without being told. "Yes" is a verdict only where the file says that it answers that question. */
export function knownMeaning(
  { name, isVerdict }: Pick<ForeignLabel, 'name' | 'isVerdict'>,
  { event, drug }: Definition,
): Meaning | undefined {
  const is = (word: string): boolean => bareWord(word) === bareWord(name);
  const verdict = isVerdict ? parseVerdict(name) : VERDICTS.find(is);
  if (verdict || isVerdict) return verdict && { verdict };
  const concept = CONCEPTS.find(is) ?? (is(event.name) ? 'event' : is(drug.name) ? 'drug' : undefined);
  return concept || is('evidence') ? { concept } : undefined;
}

/** Gives each label's meaning, by `map` where that names it, or throws the reason why it has none. */
export function meanings(
  definition: Definition,
  map: Record<string, string> = {},
): (label: ForeignLabel) => Meaning | 'ignore' {
  const mapped = new Map(
    Object.entries(map).map(([name, word]): [string, Meaning | 'ignore'] => {
      const meaning = bareWord(word) === 'ignore' ? 'ignore' : knownMeaning({ name: word }, definition);
      if (!meaning) throw new UserError(`"${name}" cannot be mapped to "${word}". Map it to ${CHOICES}.`);
      return [name.trim().toLowerCase(), meaning];
    }),
  );
  return (label) => {
    const { name, fault, span, quote } = label;
    const meaning = mapped.get(name.trim().toLowerCase()) ?? knownMeaning(label, definition);
    if (meaning === 'ignore') return meaning;
    if (fault) throw new UserError(fault);
    const marksText = span !== undefined || quote !== undefined;
    if (meaning && (marksText || 'verdict' in meaning)) return meaning;
    throw new UserError(
      marksText
        ? `The label "${name}" means nothing in this study. With --map, say whether it is ${CHOICES}.`
        : `"${name}" is not a verdict. Write case, non-case or unsure, or say what it means with --map.`,
    );
  };
}
