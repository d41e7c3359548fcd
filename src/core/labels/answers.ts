import type { Answers, LabelEvent, Verdict } from './event';
import type { FormField, ReviewForm } from './form';

export function episodesOf({ answers }: Pick<LabelEvent, 'answers'>): Record<string, string>[] {
  return Array.isArray(answers?.episodes) ? answers.episodes : [];
}

export function answerTo({ answers }: Pick<LabelEvent, 'answers'>, { id }: FormField): string | undefined {
  const answer = answers?.[id];
  return typeof answer === 'string' ? answer : undefined;
}

/** The answers to those fields of the form that `keep` accepts. Blank answers and blank episodes are dropped. */
function keepAnswers(answers: Answers | undefined, form: ReviewForm, keep: (field: FormField) => boolean): Answers {
  const pick = (given: Answers | undefined, fields: FormField[]): Record<string, string> =>
    Object.fromEntries(
      fields.filter(keep).flatMap((field) => {
        const answer = answerTo({ answers: given }, field);
        return answer ? [[field.id, answer]] : [];
      }),
    );
  const episodes = episodesOf({ answers })
    .map((episode) => pick(episode, form.episodeFields))
    .filter((episode) => Object.keys(episode).length > 0);
  return { ...pick(answers, form.fields), ...(episodes.length > 0 && { episodes }) };
}

/** Without the answers that belong to another verdict, such as the reason for a non-case on a case. */
export function answersFor(verdict: Verdict, answers: Answers | undefined, form: ReviewForm): Answers {
  return keepAnswers(answers, form, ({ onlyFor = verdict }) => onlyFor === verdict);
}

/** The event without anything that a person typed or that was quoted from a note. */
export function withoutText<Event extends LabelEvent>(event: Event, form: ReviewForm): Event {
  return {
    ...event,
    comment: undefined,
    answers: event.answers && keepAnswers(event.answers, form, ({ type }) => type !== 'text'),
    span: event.span && { ...event.span, quote: '' },
  };
}
