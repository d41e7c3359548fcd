import {
  LINE_FEED,
  CARRIAGE_RETURN,
  codeAt,
  isCapital,
  isLetter,
  isLineBreak,
  isSmall,
  isSpace,
} from '../match/characters';

/** Beyond this, a line was not wrapped by a machine, and a run of blanks is not looked through. */
export const WIDEST_LINE = 120;

const LIST_MARKER = /(?:[-*+•·‣▪●◦–—#>☐☑☒□■✓✔]|\[[ xX]?\]|\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.(?!\d)|o {2})/y;
const LABEL = /[A-Za-z][A-Za-z/&' -]{0,40}:(?!\d)/y;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

export function isListItem(text: string, at: number): boolean {
  return matchesAt(LIST_MARKER, text, at);
}

/** Whether a line starts as "Melena:" does. In "or melena: no", the words before the colon end an earlier line. */
export function startsWithLabel(text: string, at: number): boolean {
  return matchesAt(LABEL, text, at) && (isCapital(codeAt(text, at)) || !text.slice(at, LABEL.lastIndex).includes(' '));
}

/** Whether a line ends here: at a line feed, or at a carriage return that has none after it. */
export function endsLine(text: string, at: number): boolean {
  const code = codeAt(text, at);
  return code === LINE_FEED || (code === CARRIAGE_RETURN && codeAt(text, at + 1) !== LINE_FEED);
}

/** The first offset from `from` that is not a blank within the line. */
export function skipBlanks(text: string, from: number): number {
  const limit = Math.min(text.length, from + WIDEST_LINE);
  let at = from;
  while (at < limit && isSpace(text.charCodeAt(at)) && !endsLine(text, at)) at++;
  return at;
}

/** The end of the text before `from`, without the blanks that trail it within the line. */
export function skipBlanksBack(text: string, from: number): number {
  const limit = Math.max(0, from - WIDEST_LINE);
  let at = from;
  while (at > limit && isSpace(text.charCodeAt(at - 1)) && !endsLine(text, at - 1)) at--;
  return at;
}

/** The start of the line that holds `end`, looked for no further back than the widest line. */
export function lineStart(text: string, end: number): number {
  const limit = Math.max(0, end - WIDEST_LINE);
  let at = end;
  while (at > limit && !isLineBreak(text.charCodeAt(at - 1))) at--;
  return at;
}

export function isLineEnd(text: string, at: number): boolean {
  return at >= text.length || isLineBreak(text.charCodeAt(at));
}

export function isInCapitals(text: string, start: number, end: number): boolean {
  let letters = 0;
  for (let at = start; at < end; at++) {
    if (isSmall(text.charCodeAt(at))) return false;
    if (isLetter(text.charCodeAt(at))) letters++;
  }
  return letters > 1;
}
