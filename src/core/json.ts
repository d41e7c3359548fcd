import { UserError, messageOf } from './errors';

/** Parses JSON; the error names `what` and the line, and quotes none of the text, which may be a patient's. */
export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = /position (\d+)/.exec(messageOf(error));
    const line = position ? ` near line ${text.slice(0, Number(position[1])).split('\n').length}` : '';
    throw new UserError(`${what} is not valid JSON${line}.`);
  }
}
