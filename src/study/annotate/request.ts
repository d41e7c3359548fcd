import { UserError } from '../../core/errors';
import { CONCEPTS, type Target } from '../../core/text/annotation';

/** One line of `annotate`'s input. */
export interface Request {
  id: unknown;
  text: string;
  targets?: Target[];
}

/** Checks one line. An error names the line and the field, and quotes none of the text. */
export function parseRequest(line: string, number: number): Request {
  const where = `Line ${number}`;
  const { id = null, text, targets } = parseLine(line, where);
  if (typeof text !== 'string')
    throw new UserError(`${where} needs "text", a string, as in {"id": "n1", "text": "…"}.`);
  if (typeof id === 'number' && Math.abs(id) > Number.MAX_SAFE_INTEGER) {
    throw new UserError(`${where}: "id" is too large a number to be kept exactly. Put it in quotes.`);
  }
  if (targets === undefined || targets === null) return { id, text };
  if (!Array.isArray(targets)) throw new UserError(`${where}: "targets" must be a list.`);
  return { id, text, targets: targets.map((target, i) => parseTarget(target, text, `${where}, target ${i + 1}`)) };
}

function parseLine(line: string, where: string): Record<string, unknown> {
  try {
    return JSON.parse(line) ?? {};
  } catch {
    throw new UserError(`${where} is not valid JSON. Give one object a line, in UTF-8.`);
  }
}

function parseTarget(target: unknown, text: string, where: string): Target {
  const { start, end, concept } = (target ?? {}) as Target;
  if (!CONCEPTS.includes(concept)) throw new UserError(`${where}: "concept" must be one of ${CONCEPTS.join(', ')}.`);
  if (!Number.isInteger(start) || !Number.isInteger(end) || start < 0 || start >= end || end > text.length) {
    throw new UserError(
      `${where}: "start" and "end" must be whole numbers with 0 ≤ start < end ≤ ${text.length}, the length of the text in UTF-16 units.`,
    );
  }
  return { start, end, concept };
}
