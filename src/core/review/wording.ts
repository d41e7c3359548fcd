import type { Definition } from '../definition/schema';
import type { SpanLabel, Verdict } from '../labels/event';
import type { Context, DrugStatus, Evidence, Mention } from '../text/annotation';
import { capitalise, count } from '../words';

export const VERDICT_WORDS: Record<Verdict, string> = { case: 'Case', 'non-case': 'Non-case', unsure: 'Unsure' };

export const EFFECT_WORDS: Record<Context | DrugStatus, string> = {
  negated: 'denied or ruled out',
  uncertain: 'only suspected',
  historical: 'in the past',
  hypothetical: 'only a risk or a warning',
  'other-person': 'about someone else',
  routine: 'routine or expected',
  taking: 'being taken',
  started: 'started',
  held: 'held',
  stopped: 'stopped',
  'not-taking': 'not taken',
  planned: 'only planned',
};

/** "GI bleed", "Clopidogrel: held", "Other cause: fall", "Nosebleed: in the past". */
export function mentionLabel({ concept, name, status, context }: Mention): string {
  const subject = concept === 'other-cause' ? `Other cause: ${name}` : capitalise(name);
  const effects = status ? [status] : context;
  if (!effects.length) return subject;
  return `${subject}${concept === 'other-cause' ? ',' : ':'} ${effects.map((effect) => EFFECT_WORDS[effect]).join(', ')}`;
}

export function evidenceLabel({ kind, cause }: Evidence, { drug, event }: Definition): string {
  if (kind === 'causal') return `Links the ${event.name} to ${drug.name}`;
  if (kind === 'co-mention') return `Names both ${event.name} and ${drug.name}`;
  return `Gives another cause${cause ? `: ${cause}` : ''}`;
}

const MARK_WORDS: Record<SpanLabel['action'], string> = {
  cite: 'Cited as evidence',
  add: 'Added as a missed mention',
  reject: 'Rejected as a wrong highlight',
  correct: 'Corrected',
};

export function markLabel({ action, reading }: SpanLabel): string {
  return `${MARK_WORDS[action]}${reading ? `: ${EFFECT_WORDS[reading as Context] ?? reading}` : ''}`;
}

export function repeatsLabel(repeats: number): string {
  return `seen in ${count(repeats, 'later note')}`;
}
