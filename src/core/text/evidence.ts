import { isDrug, type Context, type Evidence, type EvidenceKind, type Mention } from './annotation';
import { TOKEN } from './cues/lexicon';
import type { Match } from './cues/matches';
import type { Scopes } from './cues/scope';

/** A mention with its token. */
interface Placed {
  mention: Mention;
  token: number;
}

/** An event is put down to this, or to something unlisted. A stated tie outweighs one of timing alone. */
interface Tie {
  agent?: Mention;
  stated: boolean;
}

/** What did not happen to the patient has no cause. A doubtful or a past event can have one. */
const UNREAL: Context[] = ['negated', 'hypothetical', 'other-person', 'routine'];
const isReal = ({ context }: Mention): boolean => !context.some((flag) => UNREAL.includes(flag));
const isNegated = ({ context }: Mention): boolean => context.includes('negated');

/** The kinds of evidence that one sentence gives. `tokens` holds each mention's token. */
export function readEvidence(mentions: Mention[], tokens: number[], scopes: Scopes): Evidence[] {
  if (!mentions.some((mention) => mention.concept === 'event' && !isNegated(mention))) return [];
  const { start, end } = mentions[0].sentence;
  const evidence: Evidence[] = [];
  const addForDrugs = (kind: EvidenceKind, drugs: Mention[]): void => {
    if (drugs.length > 0)
      evidence.push({ start, end, kind, byClass: drugs.every((drug) => drug.byClass) || undefined });
  };
  addForDrugs(
    'co-mention',
    mentions.filter((mention) => mention.concept === 'drug' && !isNegated(mention)),
  );

  const ties = findTies(
    mentions.map((mention, i) => ({ mention, token: tokens[i] })),
    scopes,
  );
  if (ties.length === 0) return evidence;
  // Another drug that was merely being taken at the time is not a stated cause.
  const others = ties.filter(
    ({ agent, stated }) => agent?.concept !== 'drug' && (stated || agent?.concept === 'other-cause'),
  );
  const explained = others.some(({ agent }) => agent);
  addForDrugs(
    'causal',
    ties.flatMap(({ agent, stated }) => (agent?.concept === 'drug' && (stated || !explained) ? [agent] : [])),
  );

  const causes = new Set(others.flatMap(({ agent }) => (agent?.concept === 'other-cause' ? [agent.name] : [])));
  for (const cause of causes) evidence.push({ start, end, kind: 'other-cause', cause });
  if (causes.size === 0 && others.length > 0) evidence.push({ start, end, kind: 'other-cause' });
  return evidence;
}

function findTies(placed: Placed[], scopes: Scopes): Tie[] {
  const events = placed.filter(({ mention }) => mention.concept === 'event' && isReal(mention));
  const links = events.length > 0 ? scopes.matches('link') : [];
  if (links.length === 0) return [];
  const effects = events.filter(({ token }) => !scopes.deciding('role', token));
  const agents = placed.filter(({ mention }) => mention.concept !== 'event' && canBeCause(mention));

  return links.flatMap((link, i) => {
    const { effect } = link.rule;
    if (!effect) return [];
    const stated = effect !== 'after' && effect !== 'followed-by';
    const candidates = stated ? events : effects;
    if (effect === 'causes' || effect === 'followed-by') {
      const ceiling = nextStop(links, i, scopes);
      const hasEvent = candidates.some(({ token }) => token < ceiling && (stated || token >= link.from));
      return hasEvent ? agentsBefore(links, i, agents, scopes).map((agent) => ({ agent, stated })) : [];
    }
    const floor = previousStop(links, i);
    // A link that faces both ways also serves an event after its cause, as in "after a fall he had a hematoma".
    const ceiling = link.rule.backward ? nextStop(links, i, scopes) : link.to;
    if (!candidates.some(({ token }) => token >= floor && token < ceiling)) return [];
    const found = agentsAfter(links, i, agents, scopes);
    if (found.length > 0) return found.map((agent): Tie => ({ agent, stated }));
    return effect === 'due-to' && isUnlistedCause(link, placed, scopes) ? [{ stated }] : [];
  });
}

function canBeCause(mention: Mention): boolean {
  return isReal(mention) && !(isDrug(mention) && mention.status === 'planned');
}

/** The causes from a link up to the next link or stop. */
function agentsAfter(links: Match[], i: number, agents: Placed[], { tokens }: Scopes): Mention[] {
  const { rule, from, to } = links[i];
  const ceiling = links.find((other, j) => j > i && other.from >= to && other.rule.forward)?.from ?? tokens.count;
  return agents
    .filter(({ token }) => token >= from && token < ceiling && tokens.wordsIn(to, token) <= rule.reach)
    .map(({ mention }) => mention);
}

function agentsBefore(links: Match[], i: number, agents: Placed[], { tokens }: Scopes): Mention[] {
  const { rule, from, to } = links[i];
  const floor = previousStop(links, i);
  return agents
    .filter(({ token }) => token >= floor && token < to && tokens.wordsIn(token + 1, from) <= rule.reach)
    .map(({ mention }) => mention);
}

function previousStop(links: Match[], i: number): number {
  return links.findLast(({ rule }, j) => j < i && !rule.effect && rule.backward)?.to ?? 0;
}

function nextStop(links: Match[], i: number, { tokens }: Scopes): number {
  return links.find(({ rule }, j) => j > i && !rule.effect && rule.forward)?.from ?? tokens.count;
}

/** "Due to" is followed by words of its own, and not by a mention, as it is in "melena due to a GI bleed". */
function isUnlistedCause({ to }: Match, placed: Placed[], { tokens }: Scopes): boolean {
  const mentionFollows = placed.some(
    ({ token }) => token >= to && tokens.wordsIn(to, token) <= 2 && tokens.commasIn(to, token) === 0,
  );
  return !mentionFollows && tokens.words[to] !== TOKEN.end && tokens.wordsIn(to, tokens.count) > 0;
}
