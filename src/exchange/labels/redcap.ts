import { UserError } from '../../core/errors';
import { groupBy } from '../../core/groups';
import { answerTo, episodesOf } from '../../core/labels/answers';
import { VERDICTS } from '../../core/labels/event';
import type { FormField, ReviewForm } from '../../core/labels/form';
import type { GoldLabels } from '../../core/labels/gold';
import type { Decision } from '../../core/labels/state';
import { capitalise } from '../../core/words';
import { toCsv, type Cell } from '../csv';

const DICTIONARY_COLUMNS = [
  'Variable / Field Name',
  'Form Name',
  'Section Header',
  'Field Type',
  'Field Label',
  'Choices, Calculations, OR Slider Labels',
  'Field Note',
  'Text Validation Type OR Show Slider Number',
  'Text Validation Min',
  'Text Validation Max',
  'Identifier?',
  'Branching Logic (Show field only if...)',
  'Required Field?',
  'Custom Alignment',
  'Question Number (surveys only)',
  'Matrix Group Name',
  'Matrix Ranking?',
  'Field Annotation',
];

/** Repeating instruments cannot nest, so the episodes of review 3 are instances 301, 302 and so on. */
const EPISODE_SLOTS = 100;
const COMPLETE = 2;

type Instrument = 'chart' | 'review' | 'episode';
type Values = Record<string, string | undefined>;

export interface RedcapInput {
  decisions: Decision[];
  gold: GoldLabels;
  form: ReviewForm;
  withText: boolean;
  /** A review's repeat instance, which stays the same from one export to the next. */
  instanceOf: (decision: Decision) => number;
}

/** A record for each patient, with a repeating instrument for reviews and another for episodes. */
export function redcapFiles({ decisions, gold, form, withText, instanceOf }: RedcapInput): Record<string, string> {
  const instruments = instrumentsOf(form, withText);
  const row = (patient: string, instrument: Instrument, instance: number | undefined, values: Values): Cell[] => [
    patient,
    instance && instrument,
    instance,
    ...instruments.flatMap(([name, fields]) =>
      name === instrument
        ? [...fields.map((field) => rawValue(field, values[field.id])), COMPLETE]
        : Array<Cell>(fields.length + 1).fill(''),
    ),
  ];
  const reviewRows = (decision: Decision): Cell[][] => {
    const { patient, reviewer, kind, verdict, comment, at, guidelineVersion: guideline } = decision;
    const answers = Object.fromEntries(form.fields.map((field) => [field.id, answerTo(decision, field)]));
    const [instance, episodes] = [instanceOf(decision), episodesOf(decision)];
    if (episodes.length >= EPISODE_SLOTS)
      throw new UserError(`REDCap can take ${EPISODE_SLOTS - 1} episodes a review.`);
    return [
      row(patient, 'review', instance, {
        ...answers,
        reviewer,
        kind,
        verdict,
        comment,
        guideline,
        date: at.slice(0, 10),
      }),
      ...episodes.map((episode, n) =>
        row(patient, 'episode', instance * EPISODE_SLOTS + n + 1, { ...episode, reviewer }),
      ),
    ];
  };
  const records = [...groupBy(decisions, ({ patient }) => patient)].flatMap(([patient, made]) => [
    row(patient, 'chart', undefined, { verdict: gold.labels.get(patient)?.verdict }),
    ...made.flatMap(reviewRows),
  ]);
  const header = instruments.flatMap(([name, fields]) => [
    ...fields.map((field) => variable(name, field)),
    `${name}_complete`,
  ]);
  return {
    'records.csv': toCsv([['record_id', 'redcap_repeat_instrument', 'redcap_repeat_instance', ...header], ...records]),
    'dictionary.csv': toCsv([
      DICTIONARY_COLUMNS,
      dictionaryRow('record_id', 'chart', { id: 'patient', label: 'Patient', type: 'text' }),
      ...instruments.flatMap(([name, fields]) =>
        fields.map((field) => dictionaryRow(variable(name, field), name, field)),
      ),
    ]),
  };
}

function instrumentsOf(form: ReviewForm, withText: boolean): [Instrument, FormField[]][] {
  const choice = (id: string, label: string, values: readonly string[]): FormField => ({
    id,
    label,
    type: 'choice',
    choices: values.map((value) => ({ value, label: capitalise(value) })),
  });
  const shown = (fields: FormField[]): FormField[] => fields.filter(({ type }) => withText || type !== 'text');
  const reviewer: FormField = { id: 'reviewer', label: 'Reviewer', type: 'text' };
  const review: FormField[] = [
    reviewer,
    choice('kind', 'Verdict or ruling', ['verdict', 'ruling']),
    choice('verdict', 'Verdict', VERDICTS),
    { id: 'date', label: 'Date of review', type: 'date' },
    { id: 'guideline', label: 'Guideline version', type: 'text' },
    ...shown([...form.fields, { id: 'comment', label: 'Comment', type: 'text' }]),
  ];
  return [
    ['chart', [choice('verdict', 'Gold-standard verdict', ['case', 'non-case'])]],
    ['review', review],
    ['episode', [reviewer, ...shown(form.episodeFields)]],
  ];
}

const code = (text: string): string => text.toLowerCase().replace(/[^a-z0-9]+/g, '_');
const variable = (instrument: Instrument, { id }: FormField): string => `${instrument}_${code(id)}`;
const rawValue = ({ type }: FormField, value: string | undefined): Cell =>
  value && type === 'choice' ? code(value) : value;

function dictionaryRow(name: string, instrument: Instrument, { id, type, label, choices, help }: FormField): Cell[] {
  // REDCap shows labels as HTML, and parts choices with a bar.
  const text = (words = ''): string => words.replaceAll('<', '&lt;').replaceAll('|', '/');
  const listed = choices?.map((choice) => `${code(choice.value)}, ${text(choice.label)}`).join(' | ');
  const fieldType = type === 'choice' ? 'radio' : id === 'comment' ? 'notes' : 'text';
  const identifies = ['patient', 'comment'].includes(id) || (type === 'date' && instrument === 'episode');
  const cells = [name, instrument, '', fieldType, text(label), listed, text(help), type === 'date' ? 'date_ymd' : ''];
  return DICTIONARY_COLUMNS.map((column, i) => (column === 'Identifier?' && identifies ? 'y' : cells[i]));
}
