import { median } from 'd3-array';
import type { Progress } from '../../core/job';
import type { Verdict } from '../../core/labels/event';
import { VERDICT_WORDS } from '../../core/review/wording';
import { count, percent } from '../../core/words';
import { visibility } from '../team/visibility';
import { GROUPS, taskOf, type Group, type Queue, type QueueEntry, type Task } from './queue';
import { visibilityOf, type StudyState } from './state';

/** The pace is the median over this many of the latest verdicts, and is not shown for fewer than the least. */
const PACE = { latest: 50, least: 3 };

export interface QueueRow {
  task: Task;
  verdict?: Verdict;
  detail: string;
}

/** As much of the queue as is on screen. */
export interface QueueView {
  title: string;
  scoresVisible: boolean;
  progress: Queue['progress'];
  /** Such as "40 s a chart, about 2 h 10 min left". */
  pace?: string;
  disputed: number;
  groups: { group: Group; total: number; rows: QueueRow[] }[];
  problems: string[];
  /** While charts are being read. */
  reading?: Progress;
}

export function queueView(state: StudyState, queue: Queue, limitOf: (group: Group) => number): QueueView {
  const { groups, progress, disputed } = queue;
  return {
    title: state.study.title,
    scoresVisible: visibility(state.study, false).scores,
    progress,
    pace: describePace(queue),
    disputed,
    groups: GROUPS.map((group) => ({
      group,
      total: groups[group].length,
      rows: groups[group].slice(0, limitOf(group)).map((entry) => row(state, entry)),
    })),
    problems: [...state.labels.problems, ...state.index.problems.map(({ message }) => message)],
  };
}

function row(state: StudyState, entry: QueueEntry): QueueRow {
  const { patient, target, own, covered, probability, group } = entry;
  const chart = state.byPatient.get(patient);
  const scored = chart && group === 'todo' && visibilityOf(state, patient).scores;
  const likelihood = scored ? state.predictions.of(chart).svm : probability;
  const parts = [
    target !== state.study.definition.id && target,
    own && VERDICT_WORDS[own.verdict],
    typeof likelihood === 'number' && `${percent(likelihood)} likely`,
    covered && 'a colleague has reviewed it',
  ];
  return { task: taskOf(entry), verdict: own?.verdict, detail: parts.filter(Boolean).join(' · ') };
}

function describePace({ groups, progress }: Queue): string | undefined {
  const times = groups.done.slice(0, PACE.latest).flatMap(({ own }) => own?.seconds ?? []);
  const typical = times.length >= PACE.least ? median(times) : undefined;
  if (typical === undefined) return undefined;
  const left = progress.total - progress.done;
  return `${duration(typical)} a chart${left ? `, about ${duration(left * typical)} left` : ''}`;
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.max(1, Math.round(seconds))} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : count(Math.round(minutes / 60), 'hour');
}
