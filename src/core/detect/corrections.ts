import type { Definition } from '../definition/schema';
import type { SpanLabel } from '../labels/event';
import { overlaps } from '../labels/spans';
import { CONTEXTS, DRUG_STATUSES, isDrug, type Annotation, type Concept, type Mention } from '../text/annotation';
import type { Span } from '../timeline/timeline';

/** Lays a reviewer's marks on one note over what the reader found there, in the order given. */
export function corrected(found: Annotation, marks: SpanLabel[], definition: Definition): Annotation {
  let { mentions, evidence } = found;
  for (const mark of marks) {
    if (mark.action === 'cite') continue;
    const isMarked = (mention: Mention): boolean =>
      overlaps(mention, mark) && (mark.action === 'add' || (mark.concept ?? mention.concept) === mention.concept);
    const before = mentions.filter(isMarked);
    const sentence = mentions.find((mention) => overlaps(mention.sentence, mark))?.sentence;
    const kept = mark.action === 'add' ? [added(mark, sentence, definition)] : mark.action === 'correct' ? before : [];
    const after = kept.map((mention) => ({ ...withReading(mention, mark.reading), isCorrected: true }));
    mentions = [...mentions.filter((mention) => !isMarked(mention)), ...after].sort((a, b) => a.start - b.start);
    // Evidence falls with a mention that it rested on.
    if (!after.some(({ counts }) => counts)) {
      const kinds = before.map(({ concept }) => concept);
      const restsOn = (kind: string): boolean =>
        kinds.includes('event') || kinds.includes(kind === 'other-cause' ? 'other-cause' : 'drug');
      evidence = evidence.filter((each) => !(overlaps(each, mark) && restsOn(each.kind)));
    }
  }
  return { mentions, evidence };
}

function added(
  { start, end, concept = 'event' }: SpanLabel,
  sentence: Span | undefined,
  definition: Definition,
): Mention {
  const names: Record<Concept, string> = {
    event: definition.event.name,
    drug: definition.drug.name,
    'other-drug': 'another drug',
    'other-cause': 'another cause',
  };
  const mention = { start, end, concept, name: names[concept], counts: true, context: [], cues: [] };
  return { ...mention, sentence: sentence ?? { start, end }, keyword: concept === 'event' };
}

function withReading(mention: Mention, reading: string | undefined): Mention {
  const context = CONTEXTS.filter((each) => each === reading);
  if (!isDrug(mention)) return { ...mention, cues: [], context, counts: context.length === 0 };
  const status = context.length > 0 ? 'not-taking' : (DRUG_STATUSES.find((each) => each === reading) ?? 'taking');
  return { ...mention, cues: [], context, status, counts: status === 'taking' || status === 'started' };
}
