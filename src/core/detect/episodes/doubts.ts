import type { Definition } from '../../definition/schema';
import { PhraseFinder } from '../../text/match/finder';
import type { Day, Source } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import { hasCueNear, isDenied } from '../cues';
import { between } from '../days';
import type { DatedRecord } from '../records';
import { sourceOf, type Statement } from '../statements';
import { sameSite, type Occurrence } from './group';

/** Why something that was coded or described is not taken for an episode. */
export interface Doubt {
  kind: 'denied' | 'past' | 'not-the-patient' | 'ruled-out' | 'carried-over';
  source: Source;
}

export interface ChartFacts {
  statements: Statement[];
  records: DatedRecord[];
  noteDays: Set<Day>;
}

/** A note this many days from a code speaks for it. */
const CODE_REACH_DAYS = 2;
/** How long a work-up can take to show that the event was something else. */
const WORK_UP_DAYS = 14;

export function createDoubter({
  event,
  language,
}: Definition): (occurrence: Occurrence, earlier: Occurrence[], chart: ChartFacts) => Doubt | undefined {
  const lookAlikes = new PhraseFinder(
    event.lookAlikes.flatMap(({ terms, unless, site }) => [
      { phrases: unless, value: undefined },
      { phrases: terms, value: { site } },
    ]),
    language.lists,
  );

  function ruledOut(occurrence: Occurrence, { statements, records }: ChartFacts): Doubt | undefined {
    const { day } = occurrence;
    if (between(records, day, day + WORK_UP_DAYS).some(({ concept }) => concept === 'treatment')) return undefined;
    const lastSigned = occurrence.signs.at(-1)?.day ?? day;
    const read = new Set<number>();
    for (const statement of between(statements, day, day + WORK_UP_DAYS)) {
      const mention = statement.mentions.find((each) => each.concept === 'event' && sameSite(each, occurrence));
      if (!mention || read.has(mention.event) || statement.day < lastSigned - 1) continue;
      read.add(mention.event);
      for (const { start, end, values } of lookAlikes.find(statement.note.text)) {
        const lead = statement.note.text.slice(Math.max(0, start - 30), start);
        const isHedged =
          /\b(?:not|unlikely|doubt|vs|versus|or|than|could|may|might|possibl[ey]|initially|thought)\b[^.;\n]*$/i.test(
            lead,
          );
        if (values[0] && sameSite(values[0], occurrence) && !isHedged)
          return { kind: 'ruled-out', source: { event: mention.event, start, end } };
      }
    }
    return undefined;
  }

  return (occurrence, earlier, chart) =>
    ruledOut(occurrence, chart) ?? (occurrence.signs.length === 0 ? codeDoubt(occurrence, earlier, chart) : undefined);
}

/** A code stands by itself, unless the notes of its time say otherwise or it only repeats an earlier episode's. */
function codeDoubt(
  occurrence: Occurrence,
  earlier: Occurrence[],
  { statements, noteDays }: ChartFacts,
): Doubt | undefined {
  const { from, to } = occurrence.onset;
  let doubt: Doubt | undefined;
  for (const statement of between(statements, from - CODE_REACH_DAYS, to + CODE_REACH_DAYS)) {
    for (const mention of statement.mentions) {
      if (mention.concept !== 'event' || !sameSite(mention, occurrence)) continue;
      const kind = doubtFrom(
        statement,
        mention,
        earlier.some((each) => sameSite(each, occurrence)),
      );
      if (kind && (!doubt || kind === 'past')) doubt = { kind, source: sourceOf(mention) };
    }
  }
  const original = earlier.findLast(({ site, signs }) => site === occurrence.site && signs.length > 0);
  return doubt ?? (original && noteDays.has(from) ? { kind: 'carried-over', source: original.onsetSource } : undefined);
}

function doubtFrom(statement: Statement, mention: ChartMention, followsAnother: boolean): Doubt['kind'] | undefined {
  const { context } = mention;
  if (context.includes('other-person')) return 'not-the-patient';
  if (context.includes('negated')) {
    const grantsIt = hasCueNear(statement, 'noFurther', mention, 12) && !isDenied(statement, mention);
    return grantsIt && !followsAnother ? undefined : 'denied';
  }
  if (context.includes('routine')) return 'denied';
  // A warning or a suspicion leaves the code standing. One that counts has already gone to an earlier episode.
  return context.includes('hypothetical') || context.includes('uncertain') ? undefined : 'past';
}
