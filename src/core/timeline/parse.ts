import { isNormalDate } from './read-date';
import { systemName } from './systems';
import { tidyTimeline } from './tidy';
import type { Timeline } from './timeline';
import { measuredValue } from './values';

type Fields = Record<string, unknown>;

const STRUCTURED = new Set<unknown>(['diagnosis', 'drug', 'measurement', 'procedure']);

/** Reads a timeline file's text. A `UserError` names the file, the event and the field. */
export function parseTimeline(json: string, file: string): Timeline {
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    return tidyTimeline(json, file);
  }
  return isClean(parsed) ? parsed : tidyTimeline(json, file);
}

/** Whether a timeline is exactly as Chartlight writes them. Every chart passes through here, so it copies nothing. */
function isClean(value: unknown): value is Timeline {
  const { format, patient, events } = (value ?? {}) as Fields;
  if (format !== 1 || !isTrimmed(patient) || !Array.isArray(events)) return false;
  const ids = new Set<unknown>();
  for (const event of events as (Fields | null)[]) {
    if (event?.kind === 'note') {
      if (!isCleanNote(event) || ids.has(event.id)) return false;
      ids.add(event.id);
    } else if (!event || !STRUCTURED.has(event.kind) || !isCleanRecord(event)) return false;
  }
  return true;
}

function isTrimmed(value: unknown): value is string {
  return typeof value === 'string' && value !== '' && value.trim().length === value.length;
}

function isCleanNote(note: Fields): boolean {
  for (const field in note) {
    const value = note[field];
    if (typeof value !== 'string') return false;
    if (field === 'date') {
      if (!isNormalDate(value)) return false;
    } else if (field === 'id' || field === 'type' || field === 'missing') {
      if (!isTrimmed(value)) return false;
    } else if (field !== 'kind' && field !== 'text') return false;
  }
  return 'id' in note && 'text' in note;
}

function isCleanRecord(record: Fields): boolean {
  for (const field in record) if (!isCleanField(field, record[field])) return false;
  const { date, endDate } = record as { date?: string; endDate?: string };
  return !date || !endDate || endDate >= date.slice(0, 10);
}

function isCleanField(field: string, value: unknown): boolean {
  switch (field) {
    case 'kind':
    case 'code':
    case 'name':
    case 'unit':
      return isTrimmed(value);
    case 'date':
    case 'endDate':
      return typeof value === 'string' && isNormalDate(value);
    case 'system':
      return isTrimmed(value) && systemName(value) === value;
    case 'value':
      return Number.isFinite(value) || (isTrimmed(value) && measuredValue(value) === value);
    case 'codes':
      return Array.isArray(value) && value.every((coding?: Fields) => isTrimmed(coding?.code) && isCleanRecord(coding));
    default:
      return false;
  }
}
