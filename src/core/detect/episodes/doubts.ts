import type { Definition } from '../../definition/schema';
import { PhraseFinder } from '../../text/match/finder';
import { termMatcher } from '../../text/terms';
import type { Source } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import { hasCueNear } from '../cues';
import { between } from '../days';
import { hasNoteOn, type ChartFacts } from '../facts';
import { sourceOf, type Statement } from '../statements';
import { sameSite, type Occurrence } from './group';
import type { Hint } from './hints';
import type { Sign } from './signs';

/** Why something that was coded or described is not taken for an episode. */
export interface Doubt {
  kind: 'denied' | 'past' | 'not-the-patient' | 'only-feared' | 'ruled-out' | 'carried-over';
  source: Source;
}

export interface Circumstances {
  chart: ChartFacts;
  hints: Hint[];
  /** The occurrences reported before it that were borne out. */
  earlier: Occurrence[];
}

/** A note this many days from a code speaks for it. */
const CODE_REACH_DAYS = 2;
/** How long a work-up can take to show that the event was something else. */
const WORK_UP_DAYS = 14;
/** A negative test speaks for the event only this soon after it. */
const TEST_DAYS = 3;
const MOST_NOTES = 40;
const PRESUMED =
  /\b(?:presum\w+|probable|likely|(?:working|admitting|provisional) (?:diagnosis|dx)(?: of|:)?) (?:\w+ )?$/i;

export function createDoubter({
  event,
  language,
}: Definition): (occurrence: Occurrence, around: Circumstances) => Doubt | undefined {
  const lookAlikes = new PhraseFinder(
    event.lookAlikes.flatMap(({ terms, unless, site, given }) => [
      { phrases: unless, value: undefined },
      { phrases: terms, value: { site, isGiven: given.length > 0 ? termMatcher(given) : undefined } },
    ]),
    language.lists,
  );

  const isProof = termMatcher(event.proofs);

  function ruledOut(occurrence: Occurrence, { notes, records, statements }: ChartFacts): Doubt | undefined {
    const { day } = occurrence;
    if (between(records, day, day + WORK_UP_DAYS).some(({ concept }) => concept === 'treatment')) return undefined;
    if (occurrence.signs.some(({ statement: { note, span } }) => isProof(note.text.slice(span.start, span.end))))
      return undefined;
    const lastSigned = occurrence.signs.at(-1)?.day ?? day;
    for (const { day: written, event, note } of between(notes, Math.max(day, lastSigned - 1), day + WORK_UP_DAYS).slice(
      0,
      MOST_NOTES,
    )) {
      for (const { start, end, values } of lookAlikes.find(note.text)) {
        const lead = note.text.slice(Math.max(0, start - 30), start);
        const isHedged =
          /\b(?:not|no|denies|unlikely|doubt|vs|versus|or|than|could|may|might|possibl[ey]|initially|thought)\b[^.;\n]*$/i.test(
            lead,
          );
        const holds = (entry: (typeof values)[number]): boolean =>
          entry !== undefined &&
          sameSite(entry, occurrence) &&
          (!entry.isGiven || (written - day <= TEST_DAYS && entry.isGiven(note.text)));
        if (!values[0] || isHedged || !values.some(holds)) continue;
        const sentence = between(statements, written, written).find(
          (each) => each.note === note && each.span.start <= start && start < each.span.end,
        );
        // An "entry error" beside a drug and no event is the drug's.
        if (!sentence?.mentions.every(({ status }) => status))
          return { kind: 'ruled-out', source: { event, start, end } };
      }
    }
    return undefined;
  }

  return (occurrence, around) =>
    ruledOut(occurrence, around.chart) ??
    (occurrence.signs.length === 0 ? codeDoubt(occurrence, around) : withdrawn(occurrence, around.chart));
}

/** A working diagnosis that nobody saw falls when a later note denies it, and none finds a source. */
function withdrawn(occurrence: Occurrence, { statements }: ChartFacts): Doubt | undefined {
  const { signs, site } = occurrence;
  const isPresumed = ({ statement: { note }, source: { start = 0 } }: Sign): boolean =>
    PRESUMED.test(note.text.slice(Math.max(0, start - 40), start));
  if (site === undefined || !signs.every(isPresumed)) return undefined;
  const last = signs[signs.length - 1].day;
  const workUp = between(statements, last + 1, last + WORK_UP_DAYS);
  const findsSource = workUp.some(({ mentions }) =>
    mentions.some((each) => each.concept === 'other-cause' && each.counts),
  );
  for (const statement of findsSource ? [] : workUp) {
    const denial = statement.mentions.find(
      (each) =>
        each.name === occurrence.name &&
        each.context.includes('negated') &&
        !hasCueNear(statement, 'noFurther', each, 12),
    );
    if (denial) return { kind: 'ruled-out', source: sourceOf(denial) };
  }
  return undefined;
}

/** A code stands by itself, unless the notes of its time say otherwise or it only repeats an earlier episode's. */
function codeDoubt(occurrence: Occurrence, { chart, hints, earlier }: Circumstances): Doubt | undefined {
  const { from, to } = occurrence.onset;
  const mentionsUpTo = (last: number): { statement: Statement; mention: ChartMention }[] =>
    between(chart.statements, from - CODE_REACH_DAYS, last).flatMap((statement) =>
      statement.mentions
        .filter((each) => each.concept === 'event' && sameSite(each, occurrence))
        .map((mention) => ({ statement, mention })),
    );
  const near = mentionsUpTo(to + CODE_REACH_DAYS);
  // A suspicion is coded at once, and settled when its work-up ends.
  const isSuspected = near.some(({ mention }) => mention.context.includes('uncertain'));
  const followsAnother = earlier.some((each) => sameSite(each, occurrence));
  const doubts = (isSuspected && hints.length === 0 ? mentionsUpTo(to + WORK_UP_DAYS / 2) : near).flatMap(
    ({ statement, mention }) => {
      const kind = doubtFrom(statement, mention, followsAnother);
      const isSpecific = mention.site !== undefined && kind !== 'past' && kind !== 'only-feared';
      return kind && (isSpecific || hints.length === 0) ? { kind, source: sourceOf(mention) } : [];
    },
  );
  const original = earlier.findLast(({ site, signs }) => site === occurrence.site && signs.length > 0);
  if (doubts.length > 0) return doubts.find(({ kind }) => kind !== 'denied') ?? doubts[0];
  return original && hints.length === 0 && hasNoteOn(chart, from)
    ? { kind: 'carried-over', source: original.onsetSource }
    : undefined;
}

function doubtFrom(statement: Statement, mention: ChartMention, followsAnother: boolean): Doubt['kind'] | undefined {
  const { context } = mention;
  if (context.includes('other-person')) return 'not-the-patient';
  if (context.includes('negated')) {
    const grantsIt = hasCueNear(statement, 'noFurther', mention, 12);
    return grantsIt && !followsAnother ? undefined : 'denied';
  }
  if (context.includes('routine')) return 'denied';
  // One that counts has already gone to an earlier episode.
  if (!context.includes('hypothetical') && !context.includes('uncertain')) return 'past';
  return statement.noteKind === 'other' && mention.site ? 'only-feared' : undefined;
}
