import { parseTree, type Node, type ParseError } from 'jsonc-parser';

/**
 * JSON as people type it, with comments and trailing commas, or undefined if it is not even that. Numbers come back
 * as the strings that were typed, so that a long id or a code such as 250.00 keeps every digit.
 */
export function parseAsTyped(text: string): unknown {
  const valueOf = ({ type, offset, length, value, children = [] }: Node): unknown => {
    if (type === 'number') return text.slice(offset, offset + length);
    if (type === 'array' || type === 'property') return children.map(valueOf);
    return type === 'object' ? Object.fromEntries(children.map(valueOf) as [string, unknown][]) : value;
  };
  const errors: ParseError[] = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    return tree && !errors.length ? valueOf(tree) : undefined;
  } catch {
    return undefined; // Nested too deeply for the stack.
  }
}
