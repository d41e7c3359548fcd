import * as z from 'zod';

export const VERDICTS = ['case', 'non-case', 'unsure'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** How the chart came before the reviewer. Only charts picked at random or by a sample can estimate PPV. */
export type Picked = 'random' | 'likely' | 'informative' | 'sample' | 'uncoded' | 'adjudication' | 'hand' | 'import';

/** The review form's answers by field id. A repeated group is a list of such answers. */
export interface Answers {
  [field: string]: string | Record<string, string>[];
}

/** A reviewer's own mark in a note. */
export interface SpanLabel {
  action: 'cite' | 'add' | 'reject' | 'correct';
  note: string;
  start: number;
  end: number;
  /** The marked text, by which the span is checked after a re-import. */
  quote: string;
  concept?: 'event' | 'drug' | 'other-cause' | 'other-drug';
  /** For `add` and `correct`: a context or a drug status, or absent when the mention simply counts. */
  reading?: string;
}

const KINDS = ['verdict', 'ruling', 'undo', 'draft', 'span'] as const;

/** One append-only row of a label file. The current state follows from the union of all files, with no clock. */
export interface LabelEvent {
  id: string;
  /**
   * A `ruling` is an adjudicator's verdict. An `undo` supersedes the event that it takes back. A `span` event
   * without a span removes the marks that it supersedes.
   */
  kind: (typeof KINDS)[number];
  patient: string;
  /** The id of the study's definition, or an ADE code. */
  target: string;
  reviewer: string;
  supersedes: string[];
  /** ISO time by the writer's clock: for the record, never for ordering. */
  at: string;
  verdict?: Verdict;
  comment?: string;
  answers?: Answers;
  span?: SpanLabel;
  picked: Picked;
  chartHash: string;
  definitionVersion: string;
  guidelineVersion: string;
  scoresVisible: boolean;
  highlightsVisible: boolean;
  /** Time spent on the chart; absent when it was not labelled in the editor. */
  seconds?: number;
}

const text = z.string();
const storedEvent = z
  .object({
    id: text,
    kind: z.enum(KINDS),
    patient: text,
    target: text,
    reviewer: text.min(1),
    supersedes: z.array(text),
    at: text,
    verdict: z.enum(VERDICTS).optional(),
    comment: text.optional(),
    answers: z.record(text, z.union([text, z.array(z.record(text, text))])).optional(),
    span: z.object({ action: text, note: text, start: z.int(), end: z.int(), quote: text }).optional(),
  })
  .refine(({ kind, verdict }) => verdict !== undefined || (kind !== 'verdict' && kind !== 'ruling'));

/** Checks the fields that the current state rests on. */
export function isLabelEvent(value: unknown): value is LabelEvent {
  return storedEvent.safeParse(value).success;
}
