import { UserError } from '../../errors';
import { isHyphen, isSpace, tokenEnd } from './characters';

/** A word, a reference to a named list (`<name>`), or a choice between sequences, which may allow a word's slips. */
export type Element = string | { list: string } | { choices: Element[][]; slipsOf?: string };

/** Choices inside one word multiply, so their number is limited. */
const MOST_SPELLINGS = 1000;
const LOOSE_WORD = /^~[a-z]{5,30}(?![a-z])/i;
const PLAIN_WORDS = /^[a-z]+(?: [a-z]+)*$/i;
const PART = /<([a-z][a-z-]*)>/g;

/** Parses a phrase in which `{a|b}` is a choice, `{a|}` is optional, `<name>` is a named list, and `~word` allows a slip. */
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
  if (PLAIN_WORDS.test(text)) return text.split(' ');
  if (!text.includes('<')) return wordsOf(text);
  return text.split(PART).flatMap((part, i): Element[] => (i % 2 ? [{ list: part }] : wordsOf(part)));
}

function wordsOf(text: string): Element[] {
  const words: Element[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = tokenEnd(text, start);
    const code = text.charCodeAt(start);
    const loose = text[start] === '~' && LOOSE_WORD.exec(text.slice(start))?.[0];
    if (loose) {
      words.push({ choices: [[loose.slice(1)]], slipsOf: loose.slice(1) });
      end = start + loose.length;
    } else if (!isSpace(code) && !isHyphen(code)) words.push(text.slice(start, end));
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
  if (!text.includes('{')) return text.split(separator);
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
