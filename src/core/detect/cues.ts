import type { CourseCue } from '../definition/course-cues';
import type { Span } from '../timeline/timeline';
import type { ChartMention } from './analysis';
import type { Statement } from './statements';

/** Reaches are in characters. */
const DENIAL_REACH = 22;
const BLAME_REACH = 45;

export function cueBefore(statement: Statement, kind: CourseCue, span: Span, reach: number): Span | undefined {
  return statement.cues(kind).findLast(({ end }) => end <= span.start && span.start - end <= reach);
}

export function cueAfter(statement: Statement, kind: CourseCue, span: Span, reach: number): Span | undefined {
  return statement.cues(kind).find(({ start }) => start >= span.end && start - span.end <= reach);
}

export function hasCueNear(statement: Statement, kind: CourseCue, span: Span, reach: number): boolean {
  return statement.cues(kind).some(({ start, end }) => start - span.end <= reach && span.start - end <= reach);
}

export function isDenied(statement: Statement, span: Span): boolean {
  const denial = cueBefore(statement, 'denial', span, DENIAL_REACH);
  return denial !== undefined && !/[,;]/.test(statement.note.text.slice(denial.end, span.start));
}

/** The sentence's mentions of the drug, leaving out plans, warnings and other people's. */
export function drugMentions({ mentions }: Statement): ChartMention[] {
  return mentions.filter(
    ({ concept, status, context }) =>
      concept === 'drug' &&
      status !== 'planned' &&
      !context.includes('hypothetical') &&
      !context.includes('other-person'),
  );
}

/** The sentence says that the drug caused or worsened something, which is more than naming the two together. */
export function blamesDrug(statement: Statement): boolean {
  const { mentions, note } = statement;
  // In "I attribute the bleeding to Plavix", the event stands between the cue and the drug.
  const isAttributed = ({ concept, end }: ChartMention, drugStart: number): boolean =>
    concept === 'event' && /^ (?:to|on) (?:\w+ )?$/i.test(note.text.slice(end, drugStart));
  const isDirect = (start: number, end: number): boolean =>
    !/[,;]|\b(?:held|hold|stop\w*|off)\b/i.test(note.text.slice(start, end)) &&
    !mentions.some(
      (other) => other.start >= start && other.start < end && other.status === undefined && !isAttributed(other, end),
    );
  return drugMentions(statement).some((drug) => {
    const before = cueBefore(statement, 'blames', drug, BLAME_REACH);
    if (before && isDirect(before.end, drug.start) && !isDenied(statement, before)) return true;
    const after = cueAfter(statement, 'blamed', drug, BLAME_REACH);
    return after !== undefined && isDirect(drug.end, after.start) && !isDenied(statement, after);
  });
}
