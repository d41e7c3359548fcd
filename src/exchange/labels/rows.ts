import { answerTo, episodesOf } from '../../core/labels/answers';
import type { LabelEvent } from '../../core/labels/event';
import type { FormField, ReviewForm } from '../../core/labels/form';
import type { AuditedEvent } from '../../core/labels/history';
import { toCsv, type Cell } from '../csv';

type Column<Event> = [name: string, cell: (event: Event) => Cell];

const ANSWER: Column<LabelEvent>[] = [
  ['patient', (event) => event.patient],
  ['reviewer', (event) => event.reviewer],
  ['verdict', (event) => event.verdict],
  ['target', (event) => event.target],
  ['kind', (event) => event.kind],
];

const CIRCUMSTANCES: Column<LabelEvent>[] = [
  ['at', (event) => event.at],
  ['seconds', (event) => event.seconds],
  ['picked', (event) => event.picked],
  ['scores_visible', (event) => event.scoresVisible],
  ['highlights_visible', (event) => event.highlightsVisible],
  ['guideline_version', (event) => event.guidelineVersion],
  ['definition_version', (event) => event.definitionVersion],
  ['chart_hash', (event) => event.chartHash],
  ['id', (event) => event.id],
];

const COMMENT: Column<LabelEvent> = ['comment', (event) => event.comment];

function tableOf<Event>(events: Event[], columns: Column<Event>[]): string {
  return toCsv([columns.map(([name]) => name), ...events.map((event) => columns.map(([, cell]) => cell(event)))]);
}

/** A row for each verdict, with a column for each of the form's fields and for each field of each episode. */
export function verdictsCsv(verdicts: LabelEvent[], form: ReviewForm, withText: boolean): string {
  const shown = (fields: FormField[]): FormField[] => fields.filter(({ type }) => withText || type !== 'text');
  const episodes = verdicts.reduce((most, event) => Math.max(most, episodesOf(event).length), 0);
  const episodeColumns = (n: number): Column<LabelEvent>[] =>
    shown(form.episodeFields).map(({ id }) => [`episode_${n + 1}_${id}`, (event) => episodesOf(event)[n]?.[id]]);
  return tableOf(verdicts, [
    ...ANSWER,
    ...CIRCUMSTANCES,
    ...(withText ? [COMMENT] : []),
    ...shown(form.fields).map((field): Column<LabelEvent> => [field.id, (event) => answerTo(event, field)]),
    ...Array.from({ length: episodes }, (_, n) => episodeColumns(n)).flat(),
  ]);
}

/** A row for every event, with what became of it. */
export function auditCsv(trail: AuditedEvent[], withText: boolean): string {
  const text: Column<LabelEvent>[] = [COMMENT, ['quote', ({ span }) => span?.quote]];
  return tableOf<AuditedEvent>(trail, [
    ...ANSWER,
    ['status', (event) => event.status],
    ...CIRCUMSTANCES,
    ['supersedes', (event) => event.supersedes.join(' ')],
    ['answers', ({ answers }) => answers && JSON.stringify(answers)],
    ...(['action', 'note', 'start', 'end', 'concept', 'reading'] as const).map((name): Column<LabelEvent> => [
      name,
      ({ span }) => span?.[name],
    ]),
    ...(withText ? text : []),
  ]);
}

export function goldCsv(labels: { patient: string; verdict: string }[]): string {
  return toCsv([['patient', 'verdict'], ...labels.map(({ patient, verdict }) => [patient, verdict])]);
}
