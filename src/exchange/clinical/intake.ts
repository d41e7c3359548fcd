import type { Note, StructuredEvent } from '../../core/timeline/timeline';

/** A note before it is in a chart. Without an id of its own it has an empty one. */
export interface IncomingNote extends Note {
  /** Its place among the rows that make up one document. */
  part?: number;
}

export type IncomingEvent = (IncomingNote | StructuredEvent) & {
  /** It may only restate another record of the export, and is kept if it turns out not to. */
  echo?: boolean;
};

/** Things that were imported, but not quite as they stood. Each reads after a count of records. */
export const REMARKS = {
  endBeforeStart: 'kept without the end date, which came before the start',
  unreadableEnd: 'kept without the end date, which could not be read',
  undated: 'kept without a date, and left out of anything timed',
  missingAttachment: 'shown in the chart as missing, for an attachment that could not be read',
  serialDate: 'dated from a spreadsheet day number, such as 43528',
  twoDigitYear: 'dated from a two-digit year, taken to be a recent one',
  centuryGap: "dated over 80 years after the patient's record before, so a century may be wrong; see --century",
  echo: 'left out for repeating another record',
};

export type Remark = keyof typeof REMARKS;

export interface Rejection {
  file: string;
  line: number;
  /** Quotes nothing from the row. */
  reason: string;
}

/** Where the readers put what they find. */
export interface Intake {
  /** Without an event, it only says that the patient exists. */
  add(patient: string, event?: IncomingEvent): void;
  reject(rejection: Rejection): void;
  remark(remark: Remark): void;
  /** A file, sheet or type of resource that is not read, and why. */
  skip(what: string, reason: string): void;
  /** Reports how far a file has been read, and throws if the import was cancelled. */
  reading(path: string, bytes: number): void;
}

/** Thrown while a row is read, to have it listed. It has no stack, since a file can hold millions of them. */
export class LeftOut {
  constructor(readonly reason: string) {}
}

/** Runs `read` for one row or resource, and lists the row if it is left out. */
export function accountFor(intake: Intake, file: string, line: number, read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof LeftOut)) throw error;
    intake.reject({ file, line, reason: error.reason });
  }
}

/** An end date, unless it comes before the start. Within one day, times are too often nominal to go by. */
export function soundEnd(start: string | undefined, end: string | undefined, intake: Intake): string | undefined {
  if (!start || !end || end >= start) return end;
  if (end.startsWith(start.slice(0, 10))) return end.slice(0, 10);
  intake.remark('endBeforeStart');
  return undefined;
}
