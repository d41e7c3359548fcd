/** Days since 1970-01-01, from the calendar day as written. No time zone takes part. */
export type Day = number;

export interface Coding {
  /** `icd9`, `icd10`, `snomed`, `rxnorm`, `atc`, `ndc`, `loinc`, `omop` or another name. Absent when unknown. */
  system?: string;
  code: string;
}

interface Dated {
  /** `YYYY-MM-DD`, optionally followed by `THH:MM` or `THH:MM:SS`. Absent for an undated event. */
  date?: string;
}

export interface Note extends Dated {
  kind: 'note';
  /** Unique within the chart. */
  id: string;
  type?: string;
  text: string;
  /** Why the text is absent, for an attachment that could not be read. */
  missing?: string;
}

export interface StructuredEvent extends Dated, Partial<Coding> {
  kind: 'diagnosis' | 'drug' | 'measurement' | 'procedure';
  name?: string;
  /** The end of an order, or of the stay that dates a diagnosis. */
  endDate?: string;
  /** The same thing in other systems. */
  codes?: Coding[];
  value?: number | string;
  unit?: string;
}

export type TimelineEvent = Note | StructuredEvent;
export type EventKind = TimelineEvent['kind'];

/** One patient's chart. Events keep the file's order, and everything else refers to them by index. */
export interface Timeline {
  format: 1;
  patient: string;
  events: TimelineEvent[];
}

/** UTF-16 offsets, end excluded. */
export interface Span {
  start: number;
  end: number;
}

/** A place in a chart: an index into its events and, for a note, offsets into the note's own text. */
export interface Source extends Partial<Span> {
  event: number;
}
