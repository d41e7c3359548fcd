import { episodesOf } from '../labels/answers';
import type { Answers } from '../labels/event';
import type { FormField, ReviewForm } from '../labels/form';
import { placeSpan } from '../labels/spans';
import type { Decision, Mark } from '../labels/state';
import { sameReviewer } from '../labels/state';
import { oneLine } from '../timeline/describe';
import type { ReviewedChart } from './chart';
import type { ColleagueAnswer } from './panel';
import { VERDICT_WORDS } from './wording';

/** Someone's verdict, with the form's answers in words and the evidence that they cited. */
export function colleagueAnswer(
  { timeline, definition }: ReviewedChart,
  decision: Decision,
  marks: Mark[],
): ColleagueAnswer {
  const { reviewer, kind, verdict, answers = {}, comment } = decision;
  const cited = marks.filter((mark) => mark.span.action === 'cite' && sameReviewer(mark.reviewer, reviewer));
  return {
    reviewer,
    verdict: `${kind === 'ruling' ? 'Ruled: ' : ''}${VERDICT_WORDS[verdict]}`,
    details: [...describeAnswers(definition.form, answers), ...(comment ? [`“${comment}”`] : [])],
    cited: cited.map(({ span }) => ({ text: oneLine(span.quote), source: placeSpan(timeline, span) })),
  };
}

function describeAnswers({ fields, episodeFields }: ReviewForm, answers: Answers): string[] {
  return [
    ...describeFields(fields, answers),
    ...episodesOf({ answers }).map(
      (episode, i) => `Episode ${i + 1}. ${describeFields(episodeFields, episode).join('; ')}`,
    ),
  ];
}

function describeFields(fields: FormField[], answers: Answers): string[] {
  return fields.flatMap(({ id, label, choices }) => {
    const value = answers[id];
    return typeof value === 'string' && value
      ? `${label}: ${choices?.find((choice) => choice.value === value)?.label ?? value}`
      : [];
  });
}
