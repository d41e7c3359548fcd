import * as z from 'zod';
import { UserError } from '../../core/errors';
import { groupBy } from '../../core/groups';
import { parseJson } from '../../core/json';
import type { SpanLabel } from '../../core/labels/event';
import type { Decision } from '../../core/labels/state';
import { chartText, patientNamedIn } from './chart-text';
import { markName, type ForeignDocument, type ForeignLabel, type ReviewedChart } from './foreign';
import { codePoints, type Offsets } from './offsets';

/** SMART chart-review takes a control for a top-level one only when it is also a key of the task's data. */
const CONTROLS = ['verdict', 'ruling', 'reviewer', 'comment', 'label', 'action', 'reading'] as const;
type Control = (typeof CONTROLS)[number];

/** One task. Label Studio knows users by number, so each annotation also carries its reviewer's name as a result. */
export function labelStudioTask({ timeline, reviews }: ReviewedChart, id: number, reviewers: string[]): object {
  const { text, starts } = chartText(timeline);
  const { fromUtf16 } = codePoints(text);
  const result = (id: string, control: Control, type: string, value: object): object => ({
    id,
    from_name: control,
    to_name: 'text',
    type,
    value,
  });
  const decisionResults = ({ kind, verdict, comment }: Decision, n: number): object[] => [
    result(`verdict${n}`, kind === 'ruling' ? 'ruling' : 'verdict', 'choices', { choices: [verdict] }),
    ...(comment ? [result(`comment${n}`, 'comment', 'textarea', { text: [comment] })] : []),
  ];
  const spanResults = (span: SpanLabel, n: number): object[] => {
    const at = starts.get(span.note) ?? 0;
    const region = { start: fromUtf16(at + span.start), end: fromUtf16(at + span.end), text: span.quote };
    const choice = (control: Control, value: string | undefined): object[] =>
      value ? [result(`mark${n}`, control, 'choices', { ...region, choices: [value] })] : [];
    return [
      result(`mark${n}`, 'label', 'labels', { ...region, labels: [markName(span)] }),
      ...choice('action', span.concept && span.action),
      ...choice('reading', span.reading),
    ];
  };
  const { patient } = timeline;
  const documents = starts.size ? [...starts.keys()] : [''];
  return {
    id,
    data: {
      text,
      patient,
      encounter_id: patient,
      docref_mappings: Object.fromEntries(documents.map((note) => [`${patient}.${note}`, `${patient}.${note}`])),
      ...Object.fromEntries(CONTROLS.map((control) => [control, ''])),
    },
    annotations: reviews.map(({ reviewer, decisions, spans }) => ({
      completed_by: reviewers.indexOf(reviewer) + 1,
      was_cancelled: false,
      lead_time: decisions[0]?.seconds,
      result: [
        ...decisions.flatMap(decisionResults),
        ...spans.flatMap(spanResults),
        result('reviewer', 'reviewer', 'textarea', { text: [reviewer] }),
      ],
    })),
    predictions: [],
  };
}

const words = z.array(z.string()).default([]);
const resultSchema = z.object({
  id: z.string().nullish(),
  from_name: z.string().nullish(),
  type: z.string().default('labels'),
  value: z
    .object({
      start: z.unknown().optional(),
      end: z.unknown().optional(),
      text: z.union([z.string(), z.array(z.string())]).nullish(),
      labels: words,
      choices: words,
    })
    .prefault({}),
});
const annotationSchema = z.object({
  completed_by: z.union([z.number(), z.object({ id: z.number().optional(), email: z.string().optional() })]).nullish(),
  was_cancelled: z.boolean().nullish(),
  result: z.array(resultSchema).default([]),
});
const tasksSchema = z.array(
  z.object({
    id: z.union([z.number(), z.string()]).optional(),
    data: z.record(z.string(), z.unknown()).default({}),
    annotations: z.array(annotationSchema),
  }),
);
type Result = z.infer<typeof resultSchema>;
type Answer = Omit<ForeignLabel, 'where'>;

/** People's annotations in a JSON export. Cancelled ones, and a model's predictions, are not labels. */
export function parseLabelStudio(json: string, file: string): ForeignDocument[] {
  const parsed = tasksSchema.safeParse(parseJson(json, file));
  if (!parsed.success) {
    const { path, message } = parsed.error.issues[0];
    const cause = path.length ? `${path.join('.')}: ${message}` : 'it is not a list of tasks';
    throw new UserError(`${file} is not a Label Studio export in the format "JSON" (${cause}).`);
  }
  return parsed.data.map(({ id, data, annotations }, n) => {
    const field = (...keys: string[]): string | undefined =>
      keys
        .map((key) => data[key])
        .find((value) => typeof value === 'string' || typeof value === 'number')
        ?.toString();
    const [where, text] = [`task ${id ?? n + 1}`, field('text')];
    const offsets = codePoints(text ?? '');
    return {
      where,
      text,
      patient: field('patient', 'patient_id', 'encounter_id', 'enc_id') ?? patientNamedIn(text ?? ''),
      note: field('note', 'note_id', 'text_id'),
      labels: annotations
        .filter(({ was_cancelled }) => !was_cancelled)
        .flatMap((annotation) => labelsOf(annotation, text, offsets))
        .map((label) => ({ ...label, where })),
    };
  });
}

function labelsOf(
  { completed_by: user, result: results }: z.infer<typeof annotationSchema>,
  text: string | undefined,
  offsets: Offsets,
): Answer[] {
  const typed = (control: Control): string | undefined =>
    results
      .flatMap(({ from_name, type, value }) => (from_name === control && type === 'textarea' ? (value.text ?? []) : []))
      .join('\n') || undefined;
  const number = typeof user === 'object' ? user?.id : user;
  const email = typeof user === 'object' ? user?.email : undefined;
  const reviewer = typed('reviewer') ?? email ?? (number === undefined ? undefined : `Label Studio user ${number}`);
  // The choices made on a region share its id.
  return [...groupBy(results, (result) => result.id || result).values()].flatMap((region): Answer[] => {
    const marked = region.filter(({ value }) => value.labels.length);
    if (!marked.length) {
      return region.flatMap(({ from_name, value }) =>
        value.choices.map((name) => ({
          reviewer,
          name,
          isVerdict: from_name === 'verdict',
          ruling: from_name === 'ruling',
          comment: typed('comment'),
        })),
      );
    }
    const chosen = (control: Control): string | undefined =>
      region.find(({ from_name }) => from_name === control)?.value.choices[0];
    const details = { reviewer, action: chosen('action'), reading: chosen('reading') };
    return marked.flatMap(({ value }) =>
      value.labels.map((name) => ({ ...details, name, ...placeOf(value, text, offsets) })),
    );
  });
}

function placeOf(
  { start, end, text: marked }: Result['value'],
  text: string | undefined,
  { toUtf16 }: Offsets,
): Pick<ForeignLabel, 'quote' | 'span' | 'fault'> {
  const quote = typeof marked === 'string' ? marked : undefined;
  if (text === undefined || typeof start !== 'number' || typeof end !== 'number') return { quote };
  const span = { start: toUtf16(start), end: toUtf16(end) };
  const there = text.slice(span.start, span.end);
  // Label Studio writes a line break in marked text as a backslash and an n.
  const bare = (words: string): string => words.replace(/\\[rn]|\s/g, '');
  const inText =
    Number.isInteger(start) && Number.isInteger(end) && start >= 0 && start < end && span.end <= text.length;
  if (inText && bare(quote ?? there) === bare(there)) return { quote: there, span };
  return { fault: `The mark at ${start} to ${end} does not match the task's text there.` };
}
