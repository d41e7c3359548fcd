import type { CourseCue } from '../definition/course-cues';
import type { Span } from '../timeline/timeline';
import type { ChartMention } from './analysis';
import type { Statement } from './statements';

/** Reaches are in characters. */
const DENIAL_REACH = 22;
const BLAME_REACH = 60;
const LINKING_WORDS = new Set([
  '',
  ...`a an the his her their to on of and plus with from by being taking use therapy treatment combination effect effects chronic ongoing
  recent platelet inhibition dysfunction which that is was are were be been has have may might could likely probably possibly clearly certainly
  also most very surely undoubtedly definitely no doubt almost significantly substantially largely mainly mostly partly partially at least in part
  uninterrupted continued concurrent`.split(/\s+/),
]);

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
  /** Between the cue and the drug stand only linking words, other drugs, and the event that is "attributed to" it. */
  const isDirect = (start: number, end: number): boolean => {
    let [words, at] = ['', start];
    for (const other of mentions.filter((each) => each.start >= start && each.end <= end)) {
      const isAttributed = other.concept === 'event' && /^ (?:to|on) /i.test(note.text.slice(other.end, end));
      if (other.status || isAttributed)
        [words, at] = [isAttributed ? '' : `${words} ${note.text.slice(at, other.start)}`, other.end];
    }
    return `${words} ${note.text.slice(at, end)}`
      .toLowerCase()
      .split(/[\s()/+&-]+/)
      .every((word) => LINKING_WORDS.has(word));
  };
  return drugMentions(statement).some((drug) => {
    const before = cueBefore(statement, 'blames', drug, BLAME_REACH);
    if (before && isDirect(before.end, drug.start) && !isDenied(statement, before)) return true;
    const after = cueAfter(statement, 'blamed', drug, BLAME_REACH);
    return after !== undefined && isDirect(drug.end, after.start) && !isDenied(statement, after);
  });
}
