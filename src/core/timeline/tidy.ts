import { UserError } from '../errors';
import { parseJson } from '../json';
import { madeUpNoteId, makeNoteIdsUnique } from './note-ids';
import { evidentOrder, needsOrder, normalDate, splitDate, type DateOrder } from './read-date';
import { systemName } from './systems';
import type { Coding, Timeline, TimelineEvent } from './timeline';
import { parseAsTyped } from './typed-json';
import { kindOf, measuredValue, withoutEmpty } from './values';

/** Other names that people give a field. Read as unknown fields, they would silently leave an event undated. */
const ALIASES: Record<string, string> = {
  patientid: 'patient',
  noteid: 'id',
  start: 'date',
  startdate: 'date',
  datetime: 'date',
  end: 'enddate',
  stop: 'enddate',
  stopdate: 'enddate',
  units: 'unit',
};

/** An object's fields, whatever their letter case, and the way to refuse one. */
class Fields {
  private readonly values = new Map<string, unknown>();

  constructor(
    object: unknown,
    readonly place: string,
  ) {
    if (typeof object !== 'object' || !object || Array.isArray(object)) {
      throw new UserError(`${place} must be a set of fields in curly brackets.`);
    }
    for (const [name, value] of Object.entries(object)) {
      const key = name.toLowerCase().replace(/[\s_-]/g, '');
      if (!Object.hasOwn(ALIASES, key)) this.values.set(key, value ?? this.values.get(key) ?? null);
      else if (!this.values.get(ALIASES[key])) this.values.set(ALIASES[key], value);
    }
  }

  refuse(field: string, fault: string): never {
    throw new UserError(`${this.place}: "${field}" ${fault}.`);
  }

  isNull(field: string): boolean {
    return this.values.get(field) === null;
  }

  raw(field: string): string | undefined {
    const value = this.values.get(field.toLowerCase()) ?? undefined;
    if (typeof value === 'object') this.refuse(field, 'must be text in quotation marks');
    return value === undefined ? value : String(value);
  }

  text(field: string): string | undefined {
    return this.raw(field)?.trim() || undefined;
  }

  list(field: string): unknown[] | undefined {
    const value = this.values.get(field) ?? undefined;
    return value === undefined || Array.isArray(value)
      ? value
      : this.refuse(field, 'must be a list in square brackets');
  }

  date(field: string, order: DateOrder | undefined): string | undefined {
    const text = this.text(field);
    if (!text) return undefined;
    const written = splitDate(text);
    const date = written && normalDate(written, { order });
    if (date) return date;
    let fault = 'is not a day of the calendar';
    if (written?.twoDigitYear) fault = 'has a two-digit year';
    else if (written && needsOrder(written) && !order) fault = 'could be day first or month first';
    return this.refuse(field, `${fault}. Write it as year-month-day, such as 2019-03-04`);
  }
}

/** Reads a timeline as a person or another program wrote it, or says what is wrong with it. */
export function tidyTimeline(json: string, file: string): Timeline {
  if (!json.trim()) throw new UserError(`${file} is empty.`);
  const chart = new Fields(parseAsTyped(json) ?? parseJson(json, file), file);
  const format = Number(chart.text('format') ?? 1);
  if (format > 1) {
    throw new UserError(
      `${file} is in timeline format ${format}, from a newer Chartlight. Update Chartlight to open it.`,
    );
  }
  if (format !== 1) chart.refuse('format', 'must be 1');
  const patient = chart.text('patient') ?? chart.refuse('patient', "is missing. It is the patient's id");
  if (/^-?[\d.]+e\+?\d+$/i.test(patient) && !json.includes(`"${patient}"`)) {
    chart.refuse('patient', 'is a number that has lost digits. Write the whole id in quotation marks');
  }
  const listed = chart.list('events') ?? chart.refuse('events', "is missing. It is the list of the chart's events");
  const fields = listed.flatMap((event, i) => (event === null ? [] : new Fields(event, `${file}, event ${i + 1}`)));
  const order = orderOfDates(fields);
  const events = fields.map((event) => tidyEvent(event, order));
  makeNoteIdsUnique(events.filter((event) => event.kind === 'note'));
  return { format: 1, patient, events };
}

/** One date such as 25/03/2019 settles the others, unless another contradicts it. */
function orderOfDates(events: Fields[]): DateOrder | undefined {
  const dates = events.flatMap((event) =>
    ['date', 'endDate'].flatMap((field) => splitDate(event.text(field) ?? '') ?? []),
  );
  const orders = new Set(dates.flatMap((date) => evidentOrder(date) ?? []));
  return orders.size === 1 ? [...orders][0] : undefined;
}

function tidyEvent(event: Fields, order: DateOrder | undefined): TimelineEvent {
  const kind =
    kindOf(event.text('kind') ?? '') ?? event.refuse('kind', 'must be note, diagnosis, drug, measurement or procedure');
  const date = event.date('date', order);
  if (kind === 'note') {
    const missing = event.text('missing') ?? (event.isNull('text') ? 'The file has no text for this note.' : undefined);
    const text = event.raw('text') ?? (missing ? '' : event.refuse('text', 'is missing. A note needs its text'));
    const id = event.text('id') ?? madeUpNoteId({ date, text });
    return withoutEmpty({ kind, id, date, type: event.text('type'), text, missing });
  }
  const endDate = event.date('endDate', order);
  const value = event.text('value');
  return withoutEmpty({
    kind,
    date,
    endDate: date && endDate && endDate < date.slice(0, 10) ? undefined : endDate,
    ...codingOf(event),
    name: event.text('name'),
    codes: event.list('codes')?.map((item, i) => {
      const coding = new Fields(item, `${event.place}, code ${i + 1}`);
      return withoutEmpty({ ...codingOf(coding), code: coding.text('code') ?? coding.refuse('code', 'is missing') });
    }),
    value: value && measuredValue(value),
    unit: event.text('unit'),
  });
}

function codingOf(fields: Fields): Partial<Coding> {
  const system = fields.text('system');
  return { system: system && systemName(system), code: fields.text('code') };
}
