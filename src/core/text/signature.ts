import type { Signature } from './annotation';
import { WORD_CLASS } from './cues/lexicon';
import type { Match } from './cues/matches';
import type { Scopes } from './cues/scope';

/**
 * Reads the unbroken run of parts after a drug, then the run before it, as in "5000 units of heparin". A cue with no
 * effect, such as "at a dose of", keeps a run going. A comma may stand within the first run only.
 */
export function readSignature(text: string, scopes: Scopes, drug: number): Signature {
  const signature: Signature = { strength: null, dose: null, route: null, frequency: null, form: null, duration: null };
  const { tokens } = scopes;
  const parts = scopes.matches('signature');
  const take = ({ rule, from, to }: Match): void => {
    if (!rule.effect) return;
    const { start, end } = tokens.cueSpan(from, to);
    signature[rule.effect as keyof Signature] ??= text.slice(start, end);
  };
  const breaks = WORD_CLASS.counted | WORD_CLASS.conjunction | WORD_CLASS.drug;

  let next = 0;
  while (next < parts.length && parts[next].to <= drug) next++;
  for (let i = next, edge = drug + 1; i < parts.length; edge = parts[i++].to) {
    if (tokens.anyOf(edge, parts[i].from, breaks)) break;
    take(parts[i]);
  }
  for (let i = next - 1, edge = drug; i >= 0 && parts[i].rule.forward; edge = parts[i--].from) {
    if (tokens.anyOf(parts[i].to, edge, breaks | WORD_CLASS.comma)) break;
    take(parts[i]);
  }
  return signature;
}
