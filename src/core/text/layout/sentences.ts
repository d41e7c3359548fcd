import type { Language } from '../language';
import {
  characterSet,
  codeAt,
  isCapital,
  isDigit,
  isInEllipsis,
  isLetter,
  isSmall,
  isSpace,
  tokenEnd,
  tokenStart,
} from '../match/characters';
import { Vocabulary } from '../match/vocabulary';
import {
  WIDEST_LINE,
  endsLine,
  isInCapitals,
  isLineEnd,
  isListItem,
  lineStart,
  skipBlanks,
  skipBlanksBack,
  startsWithLabel,
} from './lines';

/** Text that runs on for longer than this on either side of a mention is read in pieces, which keeps time linear. */
export const SENTENCE_REACH = 1000;
const NARROWEST_WRAP = 50;
const [STOP, COMMA, COLON, QUESTION, EXCLAMATION] = [...'.,:?!'].map((mark) => mark.charCodeAt(0));

/** The characters at which a sentence can end. */
const MAY_END = characterSet('.?!\n\r•●▪\u2028\u2029');

/** Finds the sentence around a place, by looking outwards from it. The rest of the note is never split. */
export class Sentences {
  private readonly titles: Vocabulary;
  private readonly abbreviations: Vocabulary;
  private readonly joiners: Vocabulary;
  private readonly conjunctions: Vocabulary;
  private readonly answers: Vocabulary;

  constructor(language: Language) {
    this.titles = new Vocabulary(language.titles);
    this.abbreviations = new Vocabulary(language.abbreviations);
    this.joiners = new Vocabulary(language.joiners);
    this.conjunctions = new Vocabulary(language.conjunctions);
    this.answers = new Vocabulary(language.answers);
  }

  /** The start of the sentence that holds `at`, which is not before `floor`. */
  startOf(text: string, at: number, floor: number): number {
    const limit = Math.max(floor, at - SENTENCE_REACH);
    let start = at;
    while (start > limit && !(MAY_END[text.charCodeAt(start - 1)] && this.endsAt(text, start - 1))) start--;
    while (start < at && (isSpace(text.charCodeAt(start)) || text.charCodeAt(start) === COMMA)) start++;
    return start;
  }

  /** The end of the sentence that goes on at `from`, with its full stop, and not after `ceiling`. */
  endOf(text: string, from: number, ceiling: number): number {
    const limit = Math.min(text.length, ceiling);
    let end = from;
    while (end < limit && !(MAY_END[text.charCodeAt(end)] && this.endsAt(text, end))) end++;
    const mark = end < limit ? text.charCodeAt(end) : 0;
    if (mark === STOP || mark === QUESTION || mark === EXCLAMATION) return end + 1;
    while (end > from && isSpace(text.charCodeAt(end - 1))) end--;
    return end;
  }

  /** Whether the line break at `at` only wraps a sentence. Any two signs of wrapping are enough. */
  wraps(text: string, at: number): boolean {
    const end = skipBlanksBack(text, at);
    const next = skipBlanks(text, at + 1);
    if (end === 0 || endsLine(text, end - 1) || isLineEnd(text, next)) return false;
    const last = text.charCodeAt(end - 1);
    if (last === COLON || last === QUESTION) return this.isAnswer(text, next);
    if (last === STOP && this.stopEnds(text, end - 1)) return false;
    if (isListItem(text, next) || startsWithLabel(text, next)) return false;
    if (last === COMMA) return true;

    const start = lineStart(text, end);
    const lastWord = tokenStart(text, end);
    if (this.conjunctions.hasWordAt(text, lastWord)) return true;
    const first = text.charCodeAt(next);
    const full = end - start >= NARROWEST_WRAP && end - start < WIDEST_LINE;
    const unfinished = this.joiners.hasWordAt(text, lastWord) || this.conjunctions.hasWordAt(text, next);
    // A capital says nothing when it starts an abbreviation after an unfinished line, or when all is in capitals.
    const capitalsFrom = unfinished && !this.answers.hasWordAt(text, lastWord) ? next : Math.max(0, end - 20);
    const runsOn =
      isSmall(first) ||
      isDigit(first) ||
      isInCapitals(text, capitalsFrom, Math.min(text.length, next + (unfinished ? 2 : 12)));
    return Number(full) + Number(unfinished) + Number(runsOn) >= 2;
  }

  private endsAt(text: string, at: number): boolean {
    const mark = text.charCodeAt(at);
    if (mark === STOP) return this.stopEnds(text, at);
    // A question mark before a word, as in "?melena", is a doubt. One before "No" is a form's question.
    if (mark === QUESTION)
      return !isSpace(codeAt(text, at - 1)) && !isLetter(codeAt(text, at + 1)) && !this.isAnswered(text, at);
    if (mark === 10 || mark === 13) return endsLine(text, at) && !this.wraps(text, at);
    return true;
  }

  private stopEnds(text: string, at: number): boolean {
    const before = codeAt(text, at - 1);
    const after = codeAt(text, at + 1);
    if (isDigit(after)) return isLetter(before) && at - tokenStart(text, at) > 2;
    // Transcripts whose line breaks became commas have ".," with no space after it.
    if (after === COMMA) return !isSpace(codeAt(text, at + 2)) || !this.isAbbreviation(text, at);
    if (isInEllipsis(text, at)) return false;
    if (!isLetter(before)) return true;
    if (this.titles.hasWordAt(text, tokenStart(text, at))) return false;
    if (!this.isAbbreviation(text, at)) return true;
    if (isLetter(after)) return isCapital(after) && isSmall(codeAt(text, at + 2));
    let next = skipBlanks(text, at + 1);
    if (endsLine(text, next)) next = skipBlanks(text, next + 1);
    return (
      isLineEnd(text, next) ||
      (isCapital(text.charCodeAt(next)) && !(isCapital(before) && isCapital(codeAt(text, next + 1))))
    );
  }

  /** One letter, as in "p.o." and "E. coli", or a listed abbreviation. */
  private isAbbreviation(text: string, stop: number): boolean {
    if (!isLetter(codeAt(text, stop - 1))) return false;
    const start = tokenStart(text, stop);
    return stop - start === 1 || this.abbreviations.hasWordAt(text, start);
  }

  private isAnswered(text: string, question: number): boolean {
    const next = skipBlanks(text, question + 1);
    return this.isAnswer(text, endsLine(text, next) ? skipBlanks(text, next + 1) : next);
  }

  /** A word such as "No" that stands alone. */
  private isAnswer(text: string, at: number): boolean {
    if (at >= text.length) return false;
    const end = tokenEnd(text, at);
    const next = skipBlanks(text, end);
    return this.answers.hasWordAt(text, at) && (next > end + 1 || !isSmall(codeAt(text, next)));
  }
}
