import { compareText, groupBy } from '../groups';
import type { LabelEvent } from './event';
import { isDecision, sameReviewer, standing, undoneIds } from './state';

export type Status = 'standing' | 'replaced' | 'undone';
export type AuditedEvent = LabelEvent & { status: Status };

/** Every event but drafts, with what became of it: by patient, each after those it supersedes, and else by time. */
export function auditTrail(events: readonly LabelEvent[]): AuditedEvent[] {
  const recorded = events.filter(({ kind }) => kind !== 'draft');
  const histories = [...groupBy(recorded, ({ patient }) => patient)].sort(([a], [b]) => compareText(a, b));
  return histories.flatMap(([, history]) => {
    const [stands, undone] = [new Set(standing(history)), undoneIds(history)];
    const statusOf = (event: LabelEvent): Status =>
      undone.has(event.id) ? 'undone' : stands.has(event) || event.kind === 'undo' ? 'standing' : 'replaced';
    return inCausalOrder(history).map((event) => ({ ...event, status: statusOf(event) }));
  });
}

function inCausalOrder(history: LabelEvent[]): LabelEvent[] {
  const byId = new Map(history.map((event) => [event.id, event]));
  const pending = history.toSorted((a, b) => compareText(b.at, a.at) || compareText(b.id, a.id));
  const [opened, ordered] = [new Set<LabelEvent>(), new Set<LabelEvent>()];
  for (let event = pending.pop(); event; event = pending.pop()) {
    if (opened.has(event)) ordered.add(event);
    else pending.push(event, ...event.supersedes.flatMap((id) => byId.get(id) ?? []));
    opened.add(event);
  }
  return [...ordered];
}

export interface ChartHistory {
  events: AuditedEvent[];
  /** Colleagues' events were left out, because the reviewer has not answered yet. */
  withheld: boolean;
}

/** A chart's history as one reviewer may see it: colleagues' events appear once her own answer stands. */
export function historyFor(events: readonly LabelEvent[], patient: string, reviewer: string): ChartHistory {
  const all = auditTrail(events.filter((event) => event.patient === patient));
  const own = (event: LabelEvent): boolean => sameReviewer(event.reviewer, reviewer);
  const answers = all.filter((event) => own(event) && isDecision(event) && event.status === 'standing');
  const shown = all.filter((event) => own(event) || answers.some(({ target }) => target === event.target));
  return { events: shown, withheld: shown.length < all.length };
}
