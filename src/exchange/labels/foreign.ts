import type { SpanLabel } from '../../core/labels/event';
import type { Decision } from '../../core/labels/state';
import type { Span, Timeline } from '../../core/timeline/timeline';

/** One reviewer's standing labels on a chart, on their way to another tool. */
export interface Review {
  reviewer: string;
  decisions: Decision[];
  /** None of them is orphaned. */
  spans: SpanLabel[];
}

export interface ReviewedChart {
  timeline: Timeline;
  reviews: Review[];
}

/** The name under which a mark travels. The rest of it goes in `action` and `reading` attributes. */
export function markName({ concept }: SpanLabel): string {
  return concept ?? 'evidence';
}

/** A label as another tool or a table gives it, before it is checked against the study. */
export interface ForeignLabel {
  /** Its place in the file, such as "line 3". */
  where: string;
  reviewer?: string;
  target?: string;
  /** A verdict or a kind of mark, in the file's own words. */
  name: string;
  /** The file says that it is a verdict, so a word such as "yes" can be taken for one. */
  isVerdict?: boolean;
  ruling?: boolean;
  /** A model's decision is never a label. */
  byModel?: boolean;
  comment?: string;
  /** The marked words, and their UTF-16 offsets into the document's text where those are known. */
  quote?: string;
  span?: Span;
  action?: string;
  reading?: string;
  /** What is wrong with it, where the file alone shows that. */
  fault?: string;
}

/** A row, a task or a document, with the labels on it. */
export interface ForeignDocument {
  where: string;
  patient?: string;
  /** Names that may be those of its patient or its note, where the file does not say which. */
  hints?: string[];
  note?: string;
  text?: string;
  /** Why it could not be read. */
  fault?: string;
  labels: ForeignLabel[];
}
