import { parse, type ParseError } from 'jsonc-parser';
import { UserError, messageOf } from './errors';

/** Parses JSON; the error names `what` and the line, and quotes none of the text, which may be a patient's. */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error));
    const line = position ? nearLine(text, Number(position[1])) : '';
    throw new UserError(`${what} is not valid JSON${line}.`);
  }
}

/** For files that people edit, where a comment or a last comma does no harm. */
export function parseHandWritten(text: string, what: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length) throw new UserError(`${what} is not valid JSON${nearLine(text, errors[0].offset)}.`);
  return value;
}

function nearLine(text: string, offset: number): string {
  return ` near line ${text.slice(0, offset).split('\n').length}`;
}
