import type { Picked } from '../../core/labels/event';
import { disputes } from '../../core/labels/gold';
import { decisions, ownVerdicts, type Decision } from '../../core/labels/state';
import { assignedTo } from '../team/assignment';
import { arrange } from './arrange';
import type { QueueOptions } from './queue-options';
import { visibilityOf, type StudyState } from './state';

/** Every patient without the code has a place in the ranking; only its top is worth a reviewer's time. */
const MAX_UNCODED = 500;

export const GROUPS = ['adjudicate', 'sample', 'todo', 'again', 'unsure', 'done', 'uncoded', 'unflagged'] as const;
export type Group = (typeof GROUPS)[number];

/** One question about one chart, and how it came before the reviewer. */
export interface Task {
  patient: string;
  target: string;
  picked: Picked;
  group: Group;
}

export interface QueueEntry extends Task {
  own?: Decision;
  /** A colleague has answered, and nobody asked this reviewer to answer too. */
  covered?: boolean;
  /** For a possibly uncoded ADE. */
  probability?: number;
}

export interface Queue {
  groups: Record<Group, QueueEntry[]>;
  /** Of the charts that are this reviewer's to do, whatever the filter. */
  progress: { done: number; total: number };
  /** Charts that she could adjudicate. */
  disputed: number;
}

export async function buildQueue(state: StudyState, reviewer: string, options: QueueOptions): Promise<Queue> {
  const { study, labels, byPatient, sample } = state;
  const target = study.definition.id;
  const own = ownVerdicts(labels.events, reviewer, target);
  const answered = decisions(labels.events, target);
  const wanted = [...[...sample].map((patient) => ({ patient, picked: 'sample' as const })), ...state.order];
  const share = await assignedTo(
    study,
    reviewer,
    wanted.map(({ patient }) => patient),
  );
  const due = wanted.filter(({ patient }) => !own.has(patient) && (share?.has(patient) ?? true));

  const open = due.map(({ patient, picked }): QueueEntry => {
    const covered = !share && answered.has(patient);
    return { patient, target, picked, group: sample.has(patient) ? 'sample' : 'todo', covered };
  });
  // Her own verdict must come first on a chart that is assigned to her.
  const disputed = [...disputes(labels.events, target).keys()].filter(
    (patient) => byPatient.has(patient) && (own.has(patient) || !share?.has(patient)),
  );
  const entries = [
    ...(options.adjudicating ? disputed : []).map((patient): QueueEntry => ({
      patient,
      target,
      picked: 'adjudication',
      group: 'adjudicate',
    })),
    ...open.filter(({ covered }) => !covered),
    ...open.filter(({ covered }) => covered),
    ...answeredEntries(state, reviewer),
    ...uncodedEntries(state, reviewer),
    ...state.index.charts
      .filter(({ patient, summary }) => !summary.flagged && !own.has(patient) && !sample.has(patient))
      .map(({ patient }): QueueEntry => ({ patient, target, picked: 'hand', group: 'unflagged' })),
  ];
  const groups = Object.fromEntries(GROUPS.map((group) => [group, [] as QueueEntry[]])) as Queue['groups'];
  for (const entry of entries) groups[entry.group].push(entry);
  for (const group of ['todo', 'again', 'unsure', 'done', 'unflagged'] as const)
    groups[group] = arrange(state, groups[group], options);
  const done = [...own.keys()].filter((patient) => byPatient.has(patient)).length;
  return { groups, progress: { done, total: done + due.length }, disputed: disputed.length };
}

/** The reviewer's own verdicts on every target, the latest first. */
function answeredEntries({ labels, byPatient }: StudyState, reviewer: string): QueueEntry[] {
  const targets = [...new Set(labels.events.map(({ target }) => target))];
  return targets
    .flatMap((target) => [...ownVerdicts(labels.events, reviewer, target).values()])
    .sort((a, b) => (a.at < b.at ? 1 : -1))
    .flatMap((own): QueueEntry[] => {
      const chart = byPatient.get(own.patient);
      if (!chart) return [];
      const group = own.chartHash !== chart.hash ? 'again' : own.verdict === 'unsure' ? 'unsure' : 'done';
      // A second look does not change how the chart was first picked.
      return [{ patient: own.patient, target: own.target, picked: own.picked, group, own }];
    });
}

/** The list is a model's ranking, so a chart that is reviewed blind is not in it. */
function uncodedEntries(state: StudyState, reviewer: string): QueueEntry[] {
  const likeliest = state.ades.uncoded.slice(0, MAX_UNCODED);
  const codes = new Set(likeliest.map(({ code }) => code));
  const own = new Map([...codes].map((code) => [code, ownVerdicts(state.labels.events, reviewer, code)]));
  return likeliest
    .filter(
      ({ patient, code }) =>
        state.byPatient.has(patient) && visibilityOf(state, patient).scores && !own.get(code)?.has(patient),
    )
    .map(({ patient, code, probability }) => ({
      patient,
      target: code,
      picked: 'uncoded',
      group: 'uncoded',
      probability,
    }));
}

/** What to open once `current` is done or skipped: more of the same kind, else the next chart to do. */
export function nextTask({ groups }: Queue, current: Task | undefined, skipped: ReadonlySet<string>): Task | undefined {
  const sameKind = current && current.group !== 'done' && current.group !== 'unflagged' ? groups[current.group] : [];
  const candidates =
    current?.group === 'adjudicate' ? [sameKind] : [sameKind, groups.adjudicate, groups.sample, groups.todo];
  const isOther = ({ patient, target }: Task): boolean => patient !== current?.patient || target !== current.target;
  for (const allowSkipped of [false, true]) {
    for (const entries of candidates) {
      const next = entries.find(
        (entry) => isOther(entry) && (allowSkipped ? entry.group !== 'unsure' : !skipped.has(entry.patient)),
      );
      if (next) return taskOf(next);
    }
  }
  return undefined;
}

export function taskOf({ patient, target, picked, group }: Task): Task {
  return { patient, target, picked, group };
}

/** The task for a chart that the reviewer chose herself, from the queue or from anywhere else. */
export function chosenTask({ groups }: Queue, patient: string, target: string, group?: Group): Task {
  for (const name of group ? [group] : GROUPS.filter((other) => other !== 'adjudicate')) {
    const position = groups[name].findIndex((entry) => entry.patient === patient && entry.target === target);
    if (position < 0) continue;
    const task = taskOf(groups[name][position]);
    return name === 'todo' && position > 0 ? { ...task, picked: 'hand' } : task;
  }
  return { patient, target, picked: 'hand', group: 'todo' };
}
