import type { Definition } from '../../definition/schema';
import type { NoteReader } from '../../text/annotation';
import { PhraseFinder } from '../../text/match/finder';
import type { Episode } from '../analysis';
import { blamesDrug, isDenied } from '../cues';
import { between } from '../days';
import type { ChartFacts } from '../facts';
import { sourceOf } from '../statements';
import type { Occurrence } from './group';
import { createPrecursorFinder, WORK_UP_DAYS, type Precursor } from './precursors';

/** Finds what an episode is put down to: by a sentence, by its own code, or by what came just before it. */
export function createCauseFinder(
  definition: Definition,
  read: NoteReader,
): (occurrence: Occurrence, chart: ChartFacts) => Episode['cause'] {
  const { otherCauses, language } = definition;
  const precursorsOf = createPrecursorFinder(definition, read);
  const excluding = new Map(
    otherCauses
      .filter(({ excludes }) => excludes)
      .map(({ name, unless }) => [name, new PhraseFinder([{ phrases: unless, value: true }], language.lists)]),
  );

  /** "Spontaneous" or "not traumatic", said of the episode itself, outweighs an injury nearby. */
  const isOverruled = ({ name }: Precursor, { signs }: Occurrence): boolean =>
    signs.some(({ statement }) => {
      const { note, span, mentions } = statement;
      const own = mentions.filter((mention) => mention.name === name);
      if (own.length > 0 && own.every(({ context }) => context.includes('negated'))) return true;
      return excluding
        .get(name)
        ?.find(note.text, span.start, span.end)
        .some((found) => !isDenied(statement, found));
    });

  return (occurrence, chart) => {
    const { signs, codes, day } = occurrence;
    const stated = signs.flatMap(({ statement }) =>
      statement.evidence.flatMap((each) =>
        each.kind === 'other-cause' && each.cause ? { name: each.cause, source: sourceOf(each) } : [],
      ),
    );
    const codeEvents = new Set(codes.map(({ event }) => event));
    const coded = between(chart.records, codes[0]?.day ?? day, codes.at(-1)?.day ?? day)
      .filter(({ event, concept }) => concept === 'other-cause' && codeEvents.has(event))
      .map(({ name, event }) => ({ name, source: { event } }));
    const causes = [...stated, ...coded, ...(stated.length > 0 ? [] : precursorsOf(occurrence, chart))];
    const names = [...new Set(causes.map(({ name }) => name))].flatMap(
      (name) => causes.find((cause) => cause.name === name) ?? [],
    );
    const cause = names.find((each) => excluding.has(each.name) && !isOverruled(each, occurrence));
    if (!cause) {
      const shown = names.find(({ name }) => !excluding.has(name));
      return shown && { ...shown, excludes: false };
    }
    const isShared = between(chart.statements, day, day + WORK_UP_DAYS).some(
      (each) => !each.isRepeat && blamesDrug(each),
    );
    return { ...cause, excludes: !isShared, isShared };
  };
}
