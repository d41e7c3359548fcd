import { parseAsTyped } from '../core/timeline/typed-json';
import { readStart, readWholeText, textLines, type OnRead } from './text-file';

export interface JsonValue {
  /** The line or, in a document that is one list, the place in the list. */
  line: number;
  /** Undefined for a line that is not JSON. */
  value: unknown;
}

interface JsonOptions {
  /** Numbers that floating point would change come as strings. */
  keepDigits?: boolean;
  /** Lines that do not match are passed over unparsed. */
  only?: RegExp;
  onRead?: OnRead;
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A number that floating point would change: a long id, or a code such as 250.00. */
const FRAGILE_NUMBER = /":\s*-?(\d{16}|\d+\.\d*0\s*[,}])/;
const TWO_LINES = /\}[ \t]*(\r\n|\r|\n)\s*\{/;

/** Batches of the values in a file: one for each line of JSON Lines, or for each item of a list. */
export async function* jsonValues(
  path: string,
  { keepDigits, only, onRead }: JsonOptions = {},
): AsyncGenerator<JsonValue[]> {
  const parse = (text: string): unknown => {
    try {
      return keepDigits && FRAGILE_NUMBER.test(text) ? parseAsTyped(text) : JSON.parse(text);
    } catch {
      return parseAsTyped(text);
    }
  };
  const start = await readStart(path, 1 << 16);
  const spread = /^\s*(\[|\{\s*\n)/.test(start);
  if (!spread && (/\.(jsonl|ndjson)(\.gz)?$/i.test(path) || TWO_LINES.test(start) || /^\s*\{.*\}\s*$/.test(start))) {
    for await (const lines of textLines(path, onRead)) {
      yield lines
        .filter(({ text }) => !only || only.test(text))
        .map(({ line, text }) => ({ line, value: parse(text) }));
    }
    return;
  }
  const text = await readWholeText(path, onRead);
  const whole = parse(text) ?? parse(`[${text.replace(new RegExp(TWO_LINES, 'g'), '},{')}]`);
  yield [whole].flat().map((value, i) => ({ line: i + 1, value }));
}
