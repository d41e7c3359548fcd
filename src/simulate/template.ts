import { capitalise } from '../core/words';
import type { Chance } from './chance';

/**
 * Text with three kinds of gap: `{a|b|}` is one of its choices, `{36.2~37.4}` a number in that range with as many
 * decimals, and `<name>` whatever the writer gives for that name (`<Name>` with a capital first letter).
 */
export type Template = string;

type Part =
  | { kind: 'text'; text: string }
  | { kind: 'slot'; name: string; capital: boolean }
  | { kind: 'number'; low: number; high: number; decimals: number }
  | { kind: 'choice'; choices: Part[][] };

const TOKENS = /\{[\d.]+~[\d.]+\}|<\w+>|[{|}]|[^{|}<]+/g;
/** Templates are constants of the program, so this stays small. */
const compiled = new Map<Template, Part[]>();

export function fill(template: Template, chance: Chance, slot: (name: string) => string): string {
  let parts = compiled.get(template);
  if (!parts) compiled.set(template, (parts = readChoices(template.matchAll(TOKENS))[0]));
  return expand(parts, chance, slot);
}

/** Reads up to the closing brace, or the end. */
function readChoices(tokens: Iterator<RegExpMatchArray>): Part[][] {
  const choices: Part[][] = [[]];
  for (let next = tokens.next(); !next.done && next.value[0] !== '}'; next = tokens.next()) {
    const [token] = next.value;
    if (token === '|') choices.push([]);
    else choices.at(-1)?.push(token === '{' ? { kind: 'choice', choices: readChoices(tokens) } : readPart(token));
  }
  return choices;
}

function readPart(token: string): Part {
  const inner = token.slice(1, -1);
  if (token.startsWith('<')) {
    return { kind: 'slot', name: inner[0].toLowerCase() + inner.slice(1), capital: /^[A-Z]/.test(inner) };
  }
  if (!token.startsWith('{')) return { kind: 'text', text: token };
  const [low, high] = inner.split('~');
  return { kind: 'number', low: Number(low), high: Number(high), decimals: low.split('.')[1]?.length ?? 0 };
}

function expand(parts: Part[], chance: Chance, slot: (name: string) => string): string {
  let text = '';
  for (const part of parts) {
    if (part.kind === 'text') text += part.text;
    else if (part.kind === 'choice') text += expand(chance.pick(part.choices), chance, slot);
    else if (part.kind === 'slot') text += part.capital ? capitalise(slot(part.name)) : slot(part.name);
    else if (part.decimals) text += chance.within([part.low, part.high]).toFixed(part.decimals);
    else text += chance.between(part.low, part.high);
  }
  return text;
}
