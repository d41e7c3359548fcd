import type { LabelEvent } from './event';
import { decisions, type Decision } from './state';

export interface GoldLabel {
  verdict: 'case' | 'non-case';
  /** The ruling, or else the verdicts that agree. */
  events: Decision[];
}

/** Everything is in the order of the patients' ids. */
export interface GoldLabels {
  labels: Map<string, GoldLabel>;
  /** Charts whose answers differ and that have no ruling. */
  conflicts: string[];
  /** Charts on which every answer, or the ruling, is "unsure". */
  unsure: string[];
}

/** The labels to train and evaluate on: rulings, and verdicts that nobody disputes. */
export function goldLabels(events: readonly LabelEvent[], target: string): GoldLabels {
  const gold: GoldLabels = { labels: new Map(), conflicts: [], unsure: [] };
  for (const [patient, made] of decisions(events, target)) {
    const deciding = decisive(made);
    const { verdict } = deciding[0];
    if (differ(deciding)) gold.conflicts.push(patient);
    else if (verdict === 'unsure') gold.unsure.push(patient);
    else gold.labels.set(patient, { verdict, events: deciding });
  }
  return gold;
}

/** The charts that wait for a ruling, each with its standing answers. A ruling of "unsure" settles a chart too. */
export function disputes(events: readonly LabelEvent[], target: string): Map<string, Decision[]> {
  return new Map(
    [...decisions(events, target)].filter(([, made]) => {
      const deciding = decisive(made);
      return differ(deciding) || (deciding[0].kind === 'verdict' && deciding[0].verdict === 'unsure');
    }),
  );
}

/** The rulings, where there are any. */
export function decisive(made: Decision[]): Decision[] {
  const rulings = made.filter(({ kind }) => kind === 'ruling');
  return rulings.length ? rulings : made;
}

export function differ(made: Decision[]): boolean {
  return made.some(({ verdict }) => verdict !== made[0].verdict);
}
