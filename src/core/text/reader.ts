import type { Definition } from '../definition/schema';
import type { Evidence, Mention, NoteReader } from './annotation';
import { createDictionary } from './dictionary';
import { PhraseFinder } from './match/finder';

const REACH = 300;

export function createReader(definition: Definition): NoteReader {
  const findTerms = createDictionary(definition);
  const negations = new PhraseFinder([{ phrases: definition.language.negation, value: true }]);
  return (text, targets) => {
    const terms = targets?.map((target) => ({ ...target, name: target.concept })) ?? findTerms(text);
    const mentions = terms.map((term): Mention => {
      const before = /[^.\n]*$/.exec(text.slice(Math.max(0, term.start - REACH), term.start))?.[0] ?? '';
      const after = /^[^.\n]*\.?/.exec(text.slice(term.end, term.end + REACH))?.[0] ?? '';
      const sentence = { start: term.start - before.trimStart().length, end: term.end + after.length };
      const cues = negations
        .find(text, sentence.start, term.start)
        .map(({ start, end }) => ({ start, end, effect: 'negated' as const }));
      const counts = cues.length === 0;
      const isDrug = term.concept === 'drug' || term.concept === 'other-drug';
      const status = isDrug ? (counts ? 'taking' : 'not-taking') : undefined;
      return { ...term, counts, context: counts ? [] : ['negated'], cues, sentence, status };
    });
    const withDrug = new Set(mentions.filter((m) => m.concept === 'drug' && m.counts).map((m) => m.sentence.start));
    const evidence = mentions
      .filter((m) => m.concept === 'event' && m.counts && withDrug.delete(m.sentence.start))
      .map((m): Evidence => ({ ...m.sentence, kind: 'co-mention' }));
    return { mentions, evidence };
  };
}
