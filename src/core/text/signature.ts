import type { Signature } from './annotation';
import { TOKEN } from './cues/lexicon';
import type { Match, Scopes } from './cues/scope';

/** The most other words between a drug and a part of its signature, as "high dose" in "aspirin high dose 340 mg". */
const WIDEST_GAP = 2;

/** Reads the parts written straight after a drug, then those straight before it, as in "5000 units of heparin". */
export function readSignature(text: string, scopes: Scopes, drug: number): Signature {
  const signature: Signature = { strength: null, dose: null, route: null, frequency: null, form: null, duration: null };
  const { tokens } = scopes;
  const parts = scopes.matches('signature');
  const take = ({ rule, from, to }: Match): void => {
    const { start, end } = tokens.cueSpan(from, to);
    signature[rule.effect as keyof Signature] ??= text.slice(start, end);
  };
  const hasDrug = (from: number, to: number): boolean => {
    for (let at = from; at < to; at++) if (tokens.words[at] === TOKEN.drug) return true;
    return false;
  };

  let next = 0;
  while (next < parts.length && parts[next].to <= drug) next++;
  for (let i = next, edge = drug + 1; i < parts.length && parts[i].rule.effect; edge = parts[i++].to) {
    const { from } = parts[i];
    const gap = tokens.commasIn(edge, from) > 0 ? 0 : WIDEST_GAP;
    if (from > edge && (tokens.wordsIn(edge, from) > gap || hasDrug(edge, from))) break;
    take(parts[i]);
  }
  for (let i = next - 1, edge = drug; i >= 0 && parts[i].rule.effect; edge = parts[i--].from) {
    const { to } = parts[i];
    const apart = tokens.wordsIn(to, edge) + tokens.commasIn(to, edge) > 0 || hasDrug(to, edge);
    if (apart || tokens.words[parts[i].from - 1] === TOKEN.drug || !parts[i].rule.forward) break;
    take(parts[i]);
  }
  return signature;
}
