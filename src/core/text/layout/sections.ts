import type { Span } from '../../timeline/timeline';
import type { Language, SectionRule } from '../language';
import { characterSet, codeAt, isCapital, isDigit, isLetter, isSpace } from '../match/characters';
import { PhraseFinder } from '../match/finder';
import {
  endsLine,
  isInCapitals,
  isLineEnd,
  isListItem,
  lineStart,
  skipBlanks,
  skipBlanksBack,
  startsWithLabel,
} from './lines';
import type { Sentences } from './sentences';

/** A known heading, or any words that end in a colon and lead in to a list, such as "Call us if you have:". */
export interface Heading extends Span {
  rule?: SectionRule;
  /** Its text starts on the same line. */
  inline: boolean;
}

/** A heading further than this from the next mention is taken to have ended. */
const SECTION_REACH = 5000;
const LONGEST_HEADING = 60;
const COLON = 58;
const COMMA = 44;
const MAY_END_HEADING = characterSet(':,\n\r');
const IN_LABEL = characterSet(" /&-'()");

/** Finds the heading over a place by looking back from it. Places must be asked for in order, after `open`. */
export class Sections {
  private readonly headings: PhraseFinder<SectionRule>;
  private text = '';
  private last = 0;
  private lastHeading?: Heading;

  constructor(
    language: Language,
    private readonly sentences: Sentences,
  ) {
    const groups = language.sections.map((rule) => ({ phrases: rule.headings, value: rule }));
    this.headings = new PhraseFinder(groups, language.lists);
  }

  open(text: string): void {
    this.text = text;
    this.last = 0;
    this.lastHeading = undefined;
  }

  over(place: number): Heading | undefined {
    this.lastHeading = this.lookBack(place);
    this.last = place;
    return this.lastHeading;
  }

  private lookBack(place: number): Heading | undefined {
    const { text } = this;
    const limit = Math.max(this.last, place - SECTION_REACH);
    let newLine = false;
    for (let at = place; (at = previousMark(text, at, limit)) >= limit;) {
      const breaksLine = endsLine(text, at);
      const heading = breaksLine ? this.aloneOnLine(at) : this.beforeMark(at);
      if (heading && !heading.rule?.nested) return heading.inline && newLine ? undefined : heading;
      if (!breaksLine) continue;
      const next = skipBlanks(text, at + 1);
      if (isLineEnd(text, next) || isListItem(text, next) || this.sentences.wraps(text, at)) continue;
      if (this.closesBlock(at, next, place)) return undefined;
      newLine = true;
    }
    return limit > this.last || (this.lastHeading?.inline && newLine) ? undefined : this.lastHeading;
  }

  /**
   * A section ends at plain text after a list, at a label after plain text, and at a blank line that is not straight
   * under its heading.
   */
  private closesBlock(lineBreak: number, nextLine: number, place: number): boolean {
    const { text } = this;
    const end = skipBlanksBack(text, lineBreak);
    if (endsLine(text, end - 1)) {
      return codeAt(text, skipBlanksBack(text, end - 1) - 1) !== COLON && !this.aloneOnLine(end - 1);
    }
    const start = skipBlanks(text, lineStart(text, end));
    if (isListItem(text, start)) return true;
    const underLabel = startsWithLabel(text, nextLine) && text.indexOf(':', nextLine) < place;
    return underLabel && !text.slice(start, end).includes(':');
  }

  private aloneOnLine(lineBreak: number): Heading | undefined {
    const { text } = this;
    const end = skipBlanksBack(text, lineBreak);
    let start = lineStart(text, end);
    if (end - start > LONGEST_HEADING) return undefined;
    while (start < end && !isLetter(text.charCodeAt(start))) start++;
    const found = this.headings.longestAt(text, start, end);
    if (!found || /[^\s*#=_-]/.test(text.slice(found.end, end))) return undefined;
    return { start, end: found.end, rule: found.values.at(-1), inline: false };
  }

  /** In transcripts whose line breaks became commas, a heading in capitals may have only that comma after it. */
  private beforeMark(at: number): Heading | undefined {
    const { text } = this;
    const mark = text.charCodeAt(at);
    if (mark === COLON) return this.beforeColon(at);
    if (mark !== COMMA || !isCapital(codeAt(text, at - 1)) || isSpace(codeAt(text, at + 1))) return undefined;
    const heading = this.beforeColon(at);
    return heading?.rule && heading.end - heading.start > 3 ? heading : undefined;
  }

  private beforeColon(colon: number): Heading | undefined {
    const { text } = this;
    if (isDigit(codeAt(text, colon - 1))) return undefined;
    const end = skipBlanksBack(text, colon);
    let next = skipBlanks(text, colon + 1);
    if (codeAt(text, next) === COMMA) next = skipBlanks(text, next + 1);
    const inline = !isLineEnd(text, next) && !isListItem(text, next);

    const first = skipBlanks(text, labelStart(text, end));
    for (let start = first; start < end; start++) {
      // A heading that runs on from the text before it shows by its capital.
      if (start > first && !(isCapital(text.charCodeAt(start)) && !isLetter(text.charCodeAt(start - 1)))) continue;
      const found = this.headings.longestAt(text, start, end);
      if (found?.end === end) return { start, end, rule: found.values.at(-1), inline };
    }
    if (!inline) return { start: this.sentences.startOf(text, end, Math.max(0, end - 300)), end, inline };
    return end - first > 3 && isInCapitals(text, first, end) ? { start: end, end, inline } : undefined;
  }
}

/** The last place before `from` at which a heading may end, or a place before `limit`. */
function previousMark(text: string, from: number, limit: number): number {
  const marks = MAY_END_HEADING;
  let at = from - 1;
  while (at >= limit && marks[text.charCodeAt(at)] === 0) at--;
  return at;
}

function labelStart(text: string, end: number): number {
  let start = end;
  while (start > 0 && end - start < LONGEST_HEADING) {
    const code = text.charCodeAt(start - 1);
    if (!isLetter(code) && !IN_LABEL[code]) break;
    start--;
  }
  while (start < end && !isLetter(text.charCodeAt(start)) && !isSpace(text.charCodeAt(start))) start++;
  return start;
}
