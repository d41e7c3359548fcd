import type { Definition } from '../definition/schema';
import type { Span } from '../timeline/timeline';
import { isDrug, type Annotation, type Mention, type NoteReader } from './annotation';
import { readContext, readStatus } from './context';
import { Lexicon } from './cues/lexicon';
import { createCauseFinder, createDictionary, type Term } from './dictionary';
import { readEvidence } from './evidence';
import { SENTENCE_REACH, Sentences } from './layout/sentences';
import { readSignature } from './signature';
import { Surroundings } from './surroundings';

/** Finds a note's mentions first, then reads only the sentences that hold them. */
export function createReader(definition: Definition): NoteReader {
  const { language } = definition;
  const dictionary = createDictionary(definition);
  const withCauses = createCauseFinder(definition);
  const sentences = new Sentences(language);
  const around = new Surroundings(language, new Lexicon(language), sentences);

  const readSentence = (text: string, sentence: Span, terms: Term[], annotation: Annotation): void => {
    const scopes = around.sentence;
    const tokens = scopes.read(text, sentence, terms);
    const mentions = terms.map((term, i) => {
      const mention = unread(term, sentence);
      around.focus(term, tokens[i]);
      if (isDrug(term)) {
        readStatus(mention, around);
        mention.signature = readSignature(text, scopes, tokens[i]);
      } else readContext(mention, around);
      if (term.concept === 'event') mention.site ??= scopes.deciding('site', tokens[i])?.rule.effect;
      annotation.mentions.push(mention);
      return mention;
    });
    for (const evidence of readEvidence(mentions, tokens, scopes)) annotation.evidence.push(evidence);
  };

  return (text, targets) => {
    const annotation: Annotation = { mentions: [], evidence: [] };
    around.open(text);
    for (const { sentence, terms } of bySentence(text, dictionary(text, targets), sentences)) {
      readSentence(text, sentence, targets ? terms : withCauses(text, sentence, terms), annotation);
    }
    return annotation;
  };
}

/** The sentences that hold mentions, each with its own. */
function bySentence(text: string, terms: Term[], sentences: Sentences): { sentence: Span; terms: Term[] }[] {
  const groups = [];
  for (let first = 0, next = 0, floor = 0; first < terms.length; first = next) {
    const anchor = terms[first];
    const start = sentences.startOf(text, anchor.start, Math.min(floor, anchor.start));
    const ceiling = anchor.start + SENTENCE_REACH;
    let end = sentences.endOf(text, anchor.end, ceiling);
    // A full stop inside a mention, as in "G.I. bleed", does not end the sentence.
    for (next++; next < terms.length && terms[next].start < Math.min(end, ceiling); next++) {
      if (terms[next].end > end) end = sentences.endOf(text, terms[next].end, ceiling);
    }
    groups.push({ sentence: { start, end }, terms: terms.slice(first, next) });
    floor = end;
  }
  return groups;
}

/** Every field is set from the start, so that all mentions have one shape. */
function unread({ start, end, concept, name, site, keyword, namedConcept, byClass }: Term, sentence: Span): Mention {
  return {
    start,
    end,
    concept,
    name,
    counts: true,
    context: [],
    cues: [],
    sentence,
    site,
    keyword,
    namedConcept,
    status: undefined,
    signature: undefined,
    byClass,
  };
}
