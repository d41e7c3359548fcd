import type { Definition } from '../../definition/schema';
import { PhraseFinder } from '../../text/match/finder';
import { termMatcher } from '../../text/terms';
import { middle } from '../../text/time/calendar';
import type { Day, Source } from '../../timeline/timeline';
import type { ChartMention, Episode } from '../analysis';
import { blamesDrug, cueBefore, isDenied } from '../cues';
import { between } from '../days';
import type { ChartFacts } from '../facts';
import { sourceOf, type Statement } from '../statements';

import type { Occurrence } from './group';

type Cause = NonNullable<Episode['cause']>;

/** Another cause at a time, as a note or a record words it. */
interface Precursor {
  name: string;
  words: string;
  /** Undefined when it is told with the event, and has no date of its own. */
  day?: Day;
  /** It is known to have come before the event. */
  isFirst: boolean;
  source: Source;
}

/** The days after an episode's first report in which notes still work out its cause. */
const WORK_UP_DAYS = 7;

/** Finds what an episode is put down to: by a sentence, by its own code, or by what came just before it. */
export function createCauseFinder({
  otherCauses,
  language,
}: Definition): (occurrence: Occurrence, chart: ChartFacts) => Cause | undefined {
  const known = new Map(
    otherCauses.map(({ name, excludes, unless, settings }) => [
      name,
      {
        excludes,
        unless: new PhraseFinder([{ phrases: unless, value: true }], language.lists),
        settings: settings.map((each) => ({
          ...each,
          applies: each.after.length > 0 ? termMatcher(each.after) : undefined,
        })),
      },
    ]),
  );
  const longestSetting = Math.max(
    0,
    ...otherCauses.flatMap(({ settings }) => settings.map(({ withinDays }) => withinDays)),
  );
  const causeOf = (name: string, source: Source): Cause => ({
    name,
    excludes: known.get(name)?.excludes ?? false,
    source,
  });

  function explains({ name, words, day, isFirst }: Precursor, { site, onset }: Occurrence): boolean {
    return (known.get(name)?.settings ?? []).some(
      ({ applies, sites, withinDays, anyOrder }) =>
        (isFirst || anyOrder) &&
        (site === undefined || sites.includes(site)) &&
        (day === undefined || (day <= onset.to && onset.from - day <= withinDays)) &&
        applies?.(words) !== false,
    );
  }

  function isOverruled({ name }: Cause, { signs }: Occurrence): boolean {
    return signs.some(({ statement }) => {
      const { start, end } = statement.span;
      return known
        .get(name)
        ?.unless.find(statement.note.text, start, end)
        .some((found) => !isDenied(statement, found));
    });
  }

  return (occurrence, chart) => {
    const { signs, codes, day, onset } = occurrence;
    const stated = signs.flatMap(({ statement }) =>
      statement.evidence.flatMap((each) =>
        each.kind === 'other-cause' && each.cause ? causeOf(each.cause, sourceOf(each)) : [],
      ),
    );
    const coded = codes.flatMap((code) =>
      between(chart.records, code.day, code.day)
        .filter(({ event, concept }) => event === code.event && concept === 'other-cause')
        .map(({ name, event }) => causeOf(name, { event })),
    );
    const implied =
      stated.length > 0
        ? []
        : precursors(occurrence, chart, Math.max(onset.from, day - longestSetting) - longestSetting)
            .filter((each) => explains(each, occurrence))
            .map(({ name, source }) => causeOf(name, source));
    const causes = [...stated, ...coded, ...implied];
    const excluding = causes.find((cause) => cause.excludes && !isOverruled(cause, occurrence));
    if (!excluding) return causes.find(({ excludes }) => !excludes);
    const isShared = between(chart.statements, day, day + WORK_UP_DAYS).some(
      (each) => !each.isRepeat && blamesDrug(each),
    );
    return { ...excluding, excludes: !isShared, isShared };
  };
}

/** The other causes in the notes that first describe an occurrence, and in the notes and records leading up to it. */
function precursors({ day, signs, onset }: Occurrence, chart: ChartFacts, since: Day): Precursor[] {
  const found: Precursor[] = [];
  for (const statement of between(chart.statements, since, day + 1)) {
    if (statement.isRepeat) continue;
    for (const mention of statement.mentions) {
      if (mention.concept !== 'other-cause' || mention.context.some((context) => context !== 'historical')) continue;
      if (!mention.time && !mention.counts) continue;
      const when = mention.time ? middle(mention.time) : statement.day < day ? statement.day : undefined;
      found.push({
        name: mention.name,
        words: statement.note.text.slice(mention.start, mention.end),
        day: when,
        isFirst: (when ?? day) < day || cameFirst(statement, mention, signs[0]?.source),
        source: sourceOf(mention),
      });
    }
  }
  // A procedure on the day itself is as likely the treatment as the cause.
  for (const { concept, name, event, day: done } of between(chart.records, since, middle(onset))) {
    const record = chart.timeline.events[event];
    if (concept === 'other-cause' && record.kind === 'procedure')
      found.push({ name, words: record.name ?? '', day: done, isFirst: done < middle(onset), source: { event } });
  }
  return found;
}

/** Notes tell things in order: a cause comes before the event in the text, or after it with a word such as "after". */
function cameFirst(statement: Statement, cause: ChartMention, event: Source | undefined): boolean {
  if (cueBefore(statement, 'follows', cause, 30)) return true;
  return !event || (event.event === cause.event && cause.start < (event.start ?? 0));
}
