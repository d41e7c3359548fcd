import { compareText, groupBy } from '../groups';
import type { LabelEvent, SpanLabel, Verdict } from './event';
import { reviewerKey } from './reviewer';

export type Decision = LabelEvent & { verdict: Verdict };
export type Mark = LabelEvent & { span: SpanLabel };

export function sameReviewer(a: string, b: string): boolean {
  return reviewerKey(a) === reviewerKey(b);
}

export function undoneIds(events: readonly LabelEvent[]): Set<string> {
  return new Set(events.filter(({ kind }) => kind === 'undo').flatMap(({ supersedes }) => supersedes));
}

/** Of one chart's events, those neither undone nor replaced, by id. Their order on arrival makes no difference. */
export function standing(history: readonly LabelEvent[]): LabelEvent[] {
  const undone = undoneIds(history);
  const live = history.filter(({ kind, id }) => kind !== 'undo' && !undone.has(id));
  const replaced = new Set(live.flatMap(({ supersedes }) => supersedes));
  if (undone.size) {
    // What an undone event replaced stays replaced while a later event stands on top of both.
    const byId = new Map(history.map((event) => [event.id, event]));
    for (const id of replaced) byId.get(id)?.supersedes.forEach((earlier) => replaced.add(earlier));
  }
  return live.filter(({ id }) => !replaced.has(id)).sort((a, b) => compareText(a.id, b.id));
}

const states = new WeakMap<readonly LabelEvent[], Map<string, LabelEvent[]>>();

/** The standing events of each chart, in the order of the patients' ids. A list of events is never changed. */
export function currentState(events: readonly LabelEvent[]): Map<string, LabelEvent[]> {
  let state = states.get(events);
  if (!state) {
    const histories = [...groupBy(events, ({ patient }) => patient)].sort(([a], [b]) => compareText(a, b));
    state = new Map(histories.map(([patient, history]) => [patient, standing(history)]));
    states.set(events, state);
  }
  return state;
}

export function isDecision(event: LabelEvent): event is Decision {
  return event.kind === 'verdict' || event.kind === 'ruling';
}

export function isMark(event: LabelEvent): event is Mark {
  return event.span !== undefined;
}

/** The standing verdicts and rulings of each chart that has any. */
export function decisions(events: readonly LabelEvent[], target: string): Map<string, Decision[]> {
  const found = new Map<string, Decision[]>();
  for (const [patient, current] of currentState(events)) {
    const made = current.filter(isDecision).filter((event) => event.target === target);
    if (made.length) found.set(patient, made);
  }
  return found;
}

/** One reviewer's standing verdicts, by patient. Rulings are not among them. */
export function ownVerdicts(events: readonly LabelEvent[], reviewer: string, target: string): Map<string, Decision> {
  const own = new Map<string, Decision>();
  for (const [patient, made] of decisions(events, target)) {
    const verdict = made.find((event) => event.kind === 'verdict' && sameReviewer(event.reviewer, reviewer));
    if (verdict) own.set(patient, verdict);
  }
  return own;
}

/** What the reviewer has typed in the form since her last verdict on this chart. */
export function draftOf(
  events: readonly LabelEvent[],
  reviewer: string,
  patient: string,
  target: string,
): LabelEvent | undefined {
  return currentState(events)
    .get(patient)
    ?.find((event) => event.kind === 'draft' && event.target === target && sameReviewer(event.reviewer, reviewer));
}

/** The standing marks in a chart: one reviewer's, or everybody's. */
export function marksOf(events: readonly LabelEvent[], patient: string, reviewer?: string): Mark[] {
  return (currentState(events).get(patient) ?? [])
    .filter(isMark)
    .filter((mark) => reviewer === undefined || sameReviewer(mark.reviewer, reviewer));
}

export function spansOf(events: readonly LabelEvent[], patient: string, reviewer?: string): SpanLabel[] {
  return marksOf(events, patient, reviewer).map(({ span }) => span);
}

/** Gives one spelling for each reviewer, whichever ways her name was typed. */
export function reviewerNames(events: readonly LabelEvent[]): (reviewer: string) => string {
  const spellings = [...new Set(events.map(({ reviewer }) => reviewer))].sort().reverse();
  const names = new Map(spellings.map((name) => [reviewerKey(name), name]));
  return (reviewer) => names.get(reviewerKey(reviewer)) ?? reviewer;
}
