import { UserError } from '../../errors';
import { isHyphen, isSpace, tokenEnd } from './characters';

/** A word, a reference to a named list (`<name>`), or a choice between sequences. */
export type Element = string | { list: string } | { choices: Element[][] };

/** Choices inside one word multiply, so their number is limited. */
const MOST_SPELLINGS = 1000;
const PART = /<([a-z][a-z-]*)>/g;

/** Parses a phrase in which `{a|b}` is a choice, `{a|}` is optional, and `<name>` is a named list. */
export function parsePattern(pattern: string): Element[] {
  let spellings = 0;
  const sequence = (text: string): Element[] =>
    text.includes('{') ? splitOutsideBraces(text, ' ').flatMap(chunk) : plainElements(text);

  /** Letters that touch the braces, as in `bleed{s|ing}`, become part of each choice. */
  const chunk = (text: string): Element[] => {
    const open = text.indexOf('{');
    const close = closingBrace(text, open);
    if (close < 0) return plainElements(text);
    const choices = splitOutsideBraces(text.slice(open + 1, close), '|');
    if ((spellings += choices.length) > MOST_SPELLINGS) {
      throw new UserError(`The phrase "${pattern}" has more than ${MOST_SPELLINGS} choices. Split it into several.`);
    }
    return [{ choices: choices.map((choice) => sequence(text.slice(0, open) + choice + text.slice(close + 1))) }];
  };
  return sequence(pattern);
}

function plainElements(text: string): Element[] {
  if (!text.includes('<')) return wordsOf(text);
  return text.split(PART).flatMap((part, i): Element[] => (i % 2 ? [{ list: part }] : wordsOf(part)));
}

function wordsOf(text: string): string[] {
  const words: string[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = tokenEnd(text, start);
    const code = text.charCodeAt(start);
    if (!isSpace(code) && !isHyphen(code)) words.push(text.slice(start, end));
  }
  return words;
}

function closingBrace(text: string, open: number): number {
  for (let at = open, depth = 0; at >= 0 && at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) return at;
  }
  return -1;
}

function splitOutsideBraces(text: string, separator: string): string[] {
  const parts: string[] = [];
  let from = 0;
  for (let at = 0, depth = 0; at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}') depth--;
    else if (text[at] === separator && depth <= 0) {
      parts.push(text.slice(from, at));
      from = at + 1;
    }
  }
  return [...parts, text.slice(from)];
}
