/** Latin, Greek and Cyrillic. Any other character stands for itself, as punctuation does. */
const LAST_LETTER = 0x52f;

/** For each UTF-16 unit: a letter in lower case and without its accent, a digit, or 0 for anything else. */
export const FOLDED = new Uint16Array(0x10000);
for (let code = 0; code <= LAST_LETTER; code++) {
  const base = String.fromCharCode(code).normalize('NFD')[0].toLowerCase();
  if (/[\p{L}0-9]/u.test(base)) FOLDED[code] = base.charCodeAt(0);
}

export const LINE_FEED = 10;
export const CARRIAGE_RETURN = 13;

/** A table with 1 for each of the characters, for loops that test every character of a text. */
export function characterSet(characters: string): Uint8Array {
  const set = new Uint8Array(0x10000);
  for (const character of characters) set[character.charCodeAt(0)] = 1;
  return set;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

export function isLetter(code: number): boolean {
  return FOLDED[code] > 57;
}

export function isCapital(code: number): boolean {
  return code >= 65 && code <= 90;
}

export function isSmall(code: number): boolean {
  return code >= 97 && code <= 122;
}

export function isLineBreak(code: number): boolean {
  return code === LINE_FEED || code === CARRIAGE_RETURN;
}

export function isSpace(code: number): boolean {
  return code <= 32 || code === 0xa0 || (code >= 0x2000 && code <= 0x200b) || code === 0x202f || code === 0xfeff;
}

/** A hyphen between words reads as a space, so that "nose-bleed" and "nose bleed" are one phrase. */
export function isHyphen(code: number): boolean {
  return code === 45 || code === 0x2010 || code === 0x2011 || code === 0xad;
}

/** The UTF-16 unit at an offset, or 0 outside the text. Reading outside a string would slow every later read. */
export function codeAt(text: string, at: number): number {
  return at >= 0 && at < text.length ? text.charCodeAt(at) : 0;
}

/** Whether this is one of three or more full stops, which trail off or lead to an answer, and read as a dash. */
export function isInEllipsis(text: string, at: number): boolean {
  return text[at] === '.' && text.slice(Math.max(0, at - 2), at + 3).includes('...');
}

/** The end of the token at `start`: a run of letters, a run of digits, or one other character. */
export function tokenEnd(text: string, start: number): number {
  const first = text.charCodeAt(start);
  let end = start + 1;
  if (isLetter(first)) while (end < text.length && isLetter(text.charCodeAt(end))) end++;
  else if (isDigit(first)) while (end < text.length && isDigit(text.charCodeAt(end))) end++;
  return end;
}

/** The start of the run of letters, or of digits, that ends at `end`. */
export function tokenStart(text: string, end: number, floor = 0): number {
  const last = text.charCodeAt(end - 1);
  let start = end - 1;
  if (isLetter(last)) while (start > floor && isLetter(text.charCodeAt(start - 1))) start--;
  else if (isDigit(last)) while (start > floor && isDigit(text.charCodeAt(start - 1))) start--;
  return start;
}
