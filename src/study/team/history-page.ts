import type { Definition } from '../../core/definition/schema';
import { answerTo, episodesOf } from '../../core/labels/answers';
import type { Answers } from '../../core/labels/event';
import type { FormField } from '../../core/labels/form';
import { historyFor, type AuditedEvent, type ChartHistory } from '../../core/labels/history';
import { placeSpan } from '../../core/labels/spans';
import { describeMark } from '../../core/labels/vocabulary';
import type { Timeline } from '../../core/timeline/timeline';
import { capitalise } from '../../core/words';
import type { Block } from '../../exchange/report/blocks';
import { readLabels } from '../labels/store';
import type { Study } from '../study';
import type { Page } from './pages';

export async function historyPage(study: Study, timeline: Timeline, reviewer: string): Promise<Page<ChartHistory>> {
  const { events, problems } = await readLabels(study);
  const history = historyFor(events, timeline.patient, reviewer);
  const rows = history.events.map((event) => [
    event.at.slice(0, 16).replace('T', ' '),
    event.reviewer,
    describeEvent(event, study.definition),
    remarksOn(event, study, timeline).join('; '),
  ]);
  const blocks: Block[] = [...problems];
  if (rows.length) blocks.push([['When (UTC)', 'Who', 'What', 'Remarks'], ...rows]);
  if (history.withheld) blocks.push("Colleagues' answers are shown once you have given your own verdict.");
  else if (!rows.length) blocks.push('Nobody has labelled this chart yet.');
  return { value: history, blocks };
}

function describeEvent(event: AuditedEvent, definition: Definition): string {
  const { kind, verdict, span, comment, target } = event;
  if (kind === 'undo') return 'Undid an earlier step';
  if (kind === 'span') return span ? `${describeMark(span, definition)}: “${span.quote}”` : 'Removed a mark';
  const answered = (answers: Answers | undefined, fields: FormField[]): string[] =>
    fields.flatMap((field) => {
      const answer = answerTo({ answers }, field);
      return answer ? [`${field.label}: ${field.choices?.find(({ value }) => value === answer)?.label ?? answer}`] : [];
    });
  return [
    `${capitalise(kind)}${target === definition.id ? '' : ` on ${target}`}: ${verdict}`,
    ...answered(event.answers, definition.form.fields),
    ...episodesOf(event).map(
      (episode, n) => `Episode ${n + 1} (${answered(episode, definition.form.episodeFields).join('; ')})`,
    ),
    ...(comment ? [`Comment: ${comment}`] : []),
  ].join('. ');
}

function remarksOn(event: AuditedEvent, study: Study, timeline: Timeline): string[] {
  const remarks = {
    [event.span && event.status === 'replaced' ? 'removed or replaced' : event.status]: event.status !== 'standing',
    'orphaned, since the note has changed': event.span && !placeSpan(timeline, event.span),
    'under an earlier guideline': event.guidelineVersion !== study.guidelineVersion,
    'scores were visible': event.verdict && event.scoresVisible,
    imported: event.verdict && event.picked === 'import',
  };
  return Object.keys(remarks).filter((remark) => remarks[remark]);
}
