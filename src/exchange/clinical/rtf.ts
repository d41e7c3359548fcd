import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

const [GROUP_START, GROUP_END] = [0, 1];
/** Groups that hold something other than the document's words. `*` marks any that a reader may pass over. */
const NOT_TEXT = /^(\*|fonttbl|colortbl|stylesheet|info|pict|object|fldinst|listtable|revtbl|deleted)$/;
const CHARACTERS = new Map(
  Object.entries({
    ...Object.fromEntries(['par', 'line', 'row', 'nestrow', 'sect', 'page', '\n', '\r'].map((word) => [word, '\n'])),
    ...Object.fromEntries(['tab', 'cell', 'nestcell'].map((word) => [word, '\t'])),
    ...Object.fromEntries(['~', 'emspace', 'enspace'].map((word) => [word, ' '])),
    ...Object.fromEntries(['{', '}', '\\'].map((word) => [word, word])),
    _: '-',
    emdash: '—',
    endash: '–',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
  }),
);

/** The words of an RTF document. */
export function rtfText(rtf: Buffer): string {
  const tokens = new Tokenize().on('error', () => undefined);
  tokens.write(rtf);
  // A Unicode character is followed by `standIns` plain ones, for readers that know no Unicode.
  let group = { hidden: false, standIns: 1 };
  const outer: (typeof group)[] = [];
  let codePage = 'cp1252';
  let toSkip = 0;
  let text = '';
  for (let token: Token | null; (token = tokens.read() as Token | null);) {
    const { type, word, param, data } = token;
    if (type === GROUP_START) outer.push({ ...group });
    else if (type === GROUP_END) [group, toSkip] = [outer.pop() ?? group, 0];
    else if (word && NOT_TEXT.test(word) && param !== 0) group.hidden = true;
    else if (word === 'ansicpg' && iconv.encodingExists(`cp${param}`)) codePage = `cp${param}`;
    else if (word === 'uc') group.standIns = param ?? 1;
    else if (group.hidden || word === 'bin') continue;
    else if (word === 'u') [text, toSkip] = [text + String.fromCharCode(param ?? 0), group.standIns];
    else if (data)
      [text, toSkip] = [text + iconv.decode(data.subarray(toSkip), codePage), Math.max(0, toSkip - data.length)];
    else text += CHARACTERS.get(word ?? '') ?? '';
  }
  return text.trim();
}
