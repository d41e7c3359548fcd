import type { Days } from '../../text/time/calendar';
import { findTimes } from '../../text/time/expressions';
import type { Day, Span } from '../../timeline/timeline';
import type { ChartMention } from '../analysis';
import type { Statement } from '../statements';

/** What the next words say of a drug without naming it: "Recommended Plavix. He declines." */
export interface Sequel {
  kind: 'never' | 'refusal' | 'lapse' | 'hold' | 'stop' | 'start' | 'take';
  written?: Days;
}

/** How far after a drug, in characters, "it" can still mean that drug. */
const REACH = 130;
const USUAL_SUPPLY_DAYS = 90;
const UNREAL = /\b(?:if|not|never|unless|before|has he|has she)\b[\w ]{0,14}$/i;
const STILL_TAKEN =
  /\b(?:still (?:takes|taking)|kept (?:on )?taking|continue[sd] (?:taking|to take)) it\b(?! (?:until|till|through))/i;
const RESUMES_SOON =
  /\b(?:resume|restart|back on)(?: it)? (?:(?:today|tonight|tomorrow|the (?:next|following) day)|in (\d+) days)\b/i;

/** It reaches to the end of the next sentence, and not past a line's end or another drug. */
function sequelSpan({ note, mentions }: Statement, { end }: ChartMention): Span {
  const rest = note.text.slice(end, end + REACH);
  const reach = /^[^\n]*?(?:\.\s[^\n]*?(?:\.\s|\n|$)|\n|$)/.exec(rest)?.[0].length ?? 0;
  const other = mentions.find(({ start, status }) => status && start > end + ' and '.length);
  return { start: end, end: Math.min(end + reach, other?.start ?? Infinity) };
}

export function sequelOf(statement: Statement, mention: ChartMention, isInUse: boolean): Sequel | undefined {
  const { note, day } = statement;
  const span = sequelSpan(statement, mention);
  const cues = statement.cuesIn(span);
  // In the next sentence, only its opening words can point back.
  const isLinked = ({ start }: Span): boolean => start < statement.span.end + 32;
  if (cues('neverIt').some(isLinked)) return { kind: 'never' };
  if (!isInUse && cues('refusedIt').some(isLinked)) return { kind: 'refusal' };
  const words = note.text.slice(span.start, span.end);
  const goesOn = STILL_TAKEN.exec(words);
  if (goesOn && !UNREAL.test(words.slice(0, goesOn.index))) return { kind: 'take' };
  const emptied = supplyEnd(note.text, span, day);
  if (emptied) return { kind: 'stop', written: emptied };
  const ended = cues('endedIt').find(isLinked);
  if (!ended || UNREAL.test(note.text.slice(mention.end, ended.start))) return undefined;
  const [next] = findTimes(note.text, { start: ended.end, end: span.end }, { today: day, limit: day });
  const until = mention.time?.kind === 'until' ? mention.time : undefined;
  const written = next && next.start - ended.end <= 25 ? next : until;
  if (!written) return { kind: 'lapse' };
  // "Has not taken it today" is a missed dose.
  return { kind: written.from < day - 1 ? 'stop' : 'hold', written };
}

/** "Off Plavix for the scope. Back on it tomorrow." */
export function resumptionAfter(statement: Statement, mention: ChartMention): Sequel | undefined {
  const { start, end } = sequelSpan(statement, mention);
  const words = statement.note.text.slice(start, end);
  const found = RESUMES_SOON.exec(words);
  if (!found || UNREAL.test(words.slice(0, found.index))) return undefined;
  const day = statement.day + Number(found[1] ?? 1);
  return { kind: 'start', written: { from: day, to: day } };
}

/** When the pills of "last filled 3/2, 30 day supply" ran out, if that was long ago. */
function supplyEnd(text: string, span: Span, today: Day): Days | undefined {
  const words = text.slice(span.start, span.end);
  const fill = /^[^.]{0,30}\blast (?:re)?(?:fill(?:ed)?|dispensed|picked up|collected)\b/i.exec(words);
  if (!fill) return undefined;
  const [filled] = findTimes(text, { start: span.start + fill[0].length, end: span.end }, { today, limit: today });
  if (filled?.kind !== 'at') return undefined;
  const supply = Number(/(\d+)[ -]?(?:days?\b(?! ago)|tab|pill)/i.exec(words)?.[1] ?? USUAL_SUPPLY_DAYS);
  // Someone who skips doses makes a bottle last up to twice as long.
  return filled.to + 2 * supply < today ? { from: filled.from + supply, to: filled.to + supply } : undefined;
}
