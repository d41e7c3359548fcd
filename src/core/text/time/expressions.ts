import type { Span } from '../../timeline/timeline';
import type { Days } from './calendar';
import { FORMS, type Now, type TimeKind } from './forms';

/** Words that give a time, with the days they allow. For `since` and `for`, those are the days it may have begun. */
export interface TimeExpression extends Span, Days {
  kind: TimeKind;
}

const WORD_START = '(?<![\\w/.])';
const ANY_FORM = new RegExp(`${WORD_START}(?:${FORMS.map(({ pattern }) => pattern).join('|')})`, 'gi');
const EACH_FORM = FORMS.map((form) => ({ ...form, regex: new RegExp(form.pattern, 'iy') }));
/** Every form has one of these, and most sentences have none. */
const HINT =
  /\d|day|morning|night|week|wk|month|year|hour|yest|this |last |child|pregn|kid|teen|ties|long|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|autumn|winter|christmas/i;
const LEAD =
  /\b(?:(since|from|starting|beginning|as of)|(until|till|through|thru|up to))\s+(?:(?:about|around|on|in|at least)\s+)?$/i;
const RANGE_JOINT = /^\s*(?:-|–|to)\s*$/i;
const LEAD_REACH = 24;

/** The times written within `span`, in order. */
export function findTimes(text: string, span: Span, now: Now): TimeExpression[] {
  const words = text.slice(span.start, span.end);
  const times: TimeExpression[] = [];
  if (!HINT.test(words)) return times;
  ANY_FORM.lastIndex = 0;
  for (let found; (found = ANY_FORM.exec(words));) {
    const time = readAt(words, found.index, now);
    if (!time) continue;
    ANY_FORM.lastIndex = time.end;
    const previous = times.at(-1);
    const [start, end] = [span.start + time.start, span.start + time.end];
    const endsRange = previous && RANGE_JOINT.test(text.slice(previous.end, start));
    times.push({ ...time, start, end, kind: endsRange ? 'until' : time.kind });
  }
  return times;
}

function readAt(words: string, start: number, now: Now): TimeExpression | undefined {
  const before = words.slice(Math.max(0, start - LEAD_REACH), start);
  for (const { regex, kind, needs, days } of EACH_FORM) {
    regex.lastIndex = start;
    const match = regex.exec(words);
    if (!match || needs?.test(before) === false) continue;
    const groups = match.slice(1).map((group) => group?.toLowerCase());
    const allowed = days(groups, now);
    if (!allowed) continue;
    const lead = kind ? null : LEAD.exec(before);
    return {
      ...allowed,
      // "In March", said on 10 March, is not the rest of the month.
      to: allowed.from <= now.today && !lead?.[2] ? Math.min(allowed.to, now.today) : allowed.to,
      start: start - (lead?.[0].length ?? 0),
      end: regex.lastIndex,
      kind: kind ?? (lead ? (lead[1] ? 'since' : 'until') : 'at'),
    };
  }
  return undefined;
}
