import type { Span } from '../../timeline/timeline';
import type { Target } from '../annotation';
import { codeAt, isDigit, isHyphen, isInEllipsis, isLetter, isSpace, tokenEnd, FOLDED } from '../match/characters';
import { UNKNOWN } from '../match/vocabulary';
import { TOKEN, WORD_CLASS, type Lexicon } from './lexicon';

const [SPACE, COMMA, STOP, COLON, EN_DASH, EM_DASH] = [32, 44, 46, 58, 0x2013, 0x2014];
const EDGES = [TOKEN.start, TOKEN.end, TOKEN.event, TOKEN.drug];
const MENTION_TOKEN = { event: TOKEN.event, drug: TOKEN.drug, 'other-drug': TOKEN.drug, 'other-cause': TOKEN.cause };

/** One sentence as word ids, with each mention as one token. The arrays are reused for the next sentence. */
export class Tokens {
  count = 0;
  readonly words: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** How many counted words, and how many commas, come before each token. */
  private readonly wordsBefore: number[] = [0];
  private readonly commasBefore: number[] = [0];

  constructor(private readonly lexicon: Lexicon) {}

  /** Reads a sentence, and returns each mention's token. Mentions that overlap share one. */
  read(text: string, { start, end }: Span, mentions: Target[]): number[] {
    const places: number[] = [];
    this.count = 0;
    this.push(TOKEN.start, start, start);
    let at = start;
    for (const mention of mentions) {
      if (mention.start >= at) {
        this.readWords(text, at, mention.start);
        this.push(MENTION_TOKEN[mention.concept], mention.start, mention.end);
      }
      places.push(this.count - 1);
      at = Math.max(at, mention.end);
    }
    this.readWords(text, at, end);
    this.push(TOKEN.end, end, end);
    return places;
  }

  /** The counted words among the tokens from `from` up to `to`. */
  wordsIn(from: number, to: number): number {
    return this.wordsBefore[to] - this.wordsBefore[from];
  }

  commasIn(from: number, to: number): number {
    return this.commasBefore[to] - this.commasBefore[from];
  }

  isOf(token: number, wordClass: number): boolean {
    return (this.lexicon.classes[this.words[token]] & wordClass) !== 0;
  }

  anyOf(from: number, to: number, wordClass: number): boolean {
    for (let token = from; token < to; token++) if (this.isOf(token, wordClass)) return true;
    return false;
  }

  /** The offsets of a cue's own words, without the mention or the punctuation that its phrase starts or ends with. */
  cueSpan(from: number, to: number): Span {
    const isEdge = (token: number): boolean => EDGES.includes(this.words[token]) || this.isOf(token, WORD_CLASS.comma);
    let [first, last] = [from, to - 1];
    while (first <= last && isEdge(first)) first++;
    while (last > first && isEdge(last)) last--;
    return first > last
      ? { start: this.starts[from], end: this.ends[to - 1] }
      : { start: this.starts[first], end: this.ends[last] };
  }

  private readWords(text: string, from: number, to: number): void {
    const { vocabulary } = this.lexicon;
    for (let start = from, end; start < to; start = end) {
      const code = text.charCodeAt(start);
      end = start + 1;
      if (code === SPACE) continue;
      if (isLetter(code)) {
        const word = vocabulary.read(text, start, to);
        this.push(word, start, (end = vocabulary.end));
      } else if (isDigit(code)) {
        end = Math.min(to, numberEnd(text, start));
        const word = vocabulary.read(text, start, to);
        const known = word !== UNKNOWN && vocabulary.end === end;
        this.push(isYear(text, start, end) ? TOKEN.year : known ? word : TOKEN.number, start, end);
      } else if (isHyphen(code) || code === EN_DASH || code === EM_DASH || isInEllipsis(text, start)) {
        const joinsWords = code !== EM_DASH && FOLDED[codeAt(text, start - 1)] && FOLDED[codeAt(text, end)];
        if (!joinsWords && this.words[this.count - 1] !== TOKEN.dash) this.push(TOKEN.dash, start, end);
      } else if (!isSpace(code) && !(code === COMMA && this.followsColon(text))) {
        const word = vocabulary.read(text, start, to);
        this.push(word === UNKNOWN ? TOKEN.mark : word, start, end);
      }
    }
  }

  /** In some transcripts a comma stands for the line break after a heading. */
  private followsColon(text: string): boolean {
    return codeAt(text, this.starts[this.count - 1]) === COLON;
  }

  private push(word: number, start: number, end: number): void {
    const at = this.count++;
    const wordClass = this.lexicon.classes[word];
    this.words[at] = word;
    this.starts[at] = start;
    this.ends[at] = end;
    this.wordsBefore[at + 1] = this.wordsBefore[at] + (wordClass & WORD_CLASS.counted);
    this.commasBefore[at + 1] = this.commasBefore[at] + (wordClass === WORD_CLASS.comma ? 1 : 0);
  }
}

function isYear(text: string, start: number, end: number): boolean {
  return end - start === 4 && (text.startsWith('19', start) || text.startsWith('20', start));
}

/** "7.5" and "5,000" are each one number. */
function numberEnd(text: string, start: number): number {
  const end = tokenEnd(text, start);
  const mark = codeAt(text, end);
  if ((mark !== STOP && mark !== COMMA) || !isDigit(codeAt(text, end + 1))) return end;
  const rest = tokenEnd(text, end + 1);
  return mark === STOP || rest - end === 4 ? rest : end;
}
