import type { EventKind, StructuredEvent } from '../../../core/timeline/timeline';
import { kindOf, measuredValue } from '../../../core/timeline/values';
import { setCodings } from '../codings';
import { LeftOut, soundEnd, type IncomingEvent, type Intake } from '../intake';
import { plainText } from '../note-text';
import type { Dictionary } from './dictionary';
import { kindOfFact } from './i2b2';
import type { CodeColumn, Field } from './layout';
import { readCodes } from './row-codes';
import type { RowFields } from './row-fields';
import type { Parent, Parents } from './stays';

const WITHDRAWN = /^(entered.in.error|erroneous|error|deleted|retracted|refuted|ruled.out)$/i;
const NOT_GIVEN = /^(not.given|not.taken|not.done|(patient )?refused|missed)$/i;
const TOTAL = /^(grand |sub)?totals?:?$/i;
/** What Epic puts in a numeric column when the result is not a number. */
const NOT_A_NUMBER = '9999999';

interface Timing {
  date?: string;
  endDate?: string;
}

/** Turns the rows of a table into events. */
export class RowEvents {
  constructor(
    private readonly intake: Intake,
    private readonly dictionary: Dictionary,
    private readonly parents: Parents,
  ) {}

  read(fields: RowFields): void {
    const own = fields.id('patient');
    if (TOTAL.test(own)) throw new LeftOut('it is a row of totals');
    const ownDate = fields.soundDate('date');
    const parent = own && ownDate ? undefined : this.parents.of(fields, own);
    const patient = own || parent?.patient;
    if (!patient) throw new LeftOut('it names no patient');
    if (fields.row.short && !ownDate) throw new LeftOut('it has fewer cells than the header');
    checkStatus(fields);

    const kind = this.kindOf(fields);
    const timing = this.timingOf(fields, kind, ownDate, parent);
    const events = kind === 'note' ? [this.note(fields, timing, parent)] : this.records(fields, kind, timing);
    for (const event of events) this.intake.add(patient, event);
  }

  private kindOf(fields: RowFields): EventKind {
    const { holds, codes } = fields.planned.layout;
    if (holds !== 'mixed' && holds !== 'facts') return holds as EventKind;
    const stated = fields.text('kind');
    const concept = holds === 'facts' ? fields.cell(codes[0].column) : '';
    const path = this.dictionary.find(undefined, { system: 'i2b2', code: concept })?.path ?? '';
    const kind =
      holds === 'mixed' ? kindOf(stated) : kindOfFact({ concept, path, valueType: stated, blob: fields.text('text') });
    if (!kind) throw new LeftOut('it is not a note, diagnosis, drug, measurement or procedure');
    return kind;
  }

  private timingOf(fields: RowFields, kind: EventKind, date: string | undefined, parent: Parent | undefined): Timing {
    const end = kind === 'drug' || kind === 'procedure' ? fields.date('endDate') : undefined;
    if (end === null) this.intake.remark('unreadableEnd');
    // An order's stay says nothing of when the drug was taken.
    if (date || kind === 'drug') return { date, endDate: soundEnd(date, end ?? undefined, this.intake) };
    const admitted = fields.soundDate('admitted') ?? parent?.start;
    const discharged = fields.date('discharged') ?? parent?.end;
    const endDate = admitted && kind === 'diagnosis' ? soundEnd(admitted, discharged, this.intake) : undefined;
    return { date: admitted ?? discharged, endDate };
  }

  private note(fields: RowFields, { date }: Timing, parent: Parent | undefined): IncomingEvent {
    const text = fields.row.cells[fields.columns('text')[0]] ?? '';
    const id = fields.id('id');
    const place = id && fields.text('part');
    const part = place && Number.isFinite(Number(place)) ? Number(place) : undefined;
    const isEmpty = text.length < 10 ? !fields.text('text') : !/\S/.test(text);
    if (isEmpty) throw new LeftOut('it has no text');
    const type = this.label(fields, 'type') || parent?.type || undefined;
    // The pieces of a document can be read as HTML or RTF only once they are joined.
    return { kind: 'note', id, date, type, text: part === undefined ? plainText(text) : text, part };
  }

  private records(fields: RowFields, kind: StructuredEvent['kind'], timing: Timing): IncomingEvent[] {
    const { codes } = fields.planned.layout;
    const groups: CodeColumn[][] = codes.some(({ separate }) => separate)
      ? [codes.filter(({ separate }) => !separate), ...codes.filter(({ separate }) => separate).map((code) => [code])]
      : [codes];
    // An i2b2 modifier adds a dose or a route to a fact that usually has a row of its own.
    const echo = fields.text('modifier') !== '' || undefined;
    const value = kind === 'measurement' && !echo ? this.label(fields, 'value') : '';
    const events: IncomingEvent[] = [];
    for (const columns of groups) {
      const { codings, name } = readCodes(fields, columns, kind, this.dictionary);
      // OMOP's concept 0 is a real record of something that has no standard code.
      const isUnmapped = columns.some(({ system }) => system === 'omop');
      if (!codings.length && (groups.length > 1 || (!name && !isUnmapped))) continue;
      const event: StructuredEvent = { kind, date: timing.date, endDate: timing.endDate };
      setCodings(event, codings);
      event.name = (groups.length > 1 && columns[0].separate ? '' : name) || (codings.length ? undefined : 'Not coded');
      if (value) [event.value, event.unit] = [measuredValue(value), this.label(fields, 'unit') || undefined];
      events.push(echo ? { ...event, echo } : event);
    }
    if (!events.length) throw new LeftOut('it has no code and no name');
    return events;
  }

  /** A field's text, with a concept id looked up. */
  private label(fields: RowFields, field: Field): string {
    for (const column of fields.columns(field)) {
      let text = fields.cell(column);
      if (fields.planned.header.keys[column].endsWith('conceptid')) {
        const meaning = text === '0' ? undefined : this.dictionary.find(undefined, { system: 'omop', code: text });
        text = (field === 'unit' ? meaning?.codings[0]?.code : meaning?.name) ?? '';
      }
      if (text && text !== NOT_A_NUMBER) return text;
    }
    return '';
  }
}

function checkStatus(fields: RowFields): void {
  for (const column of fields.columns('status')) {
    const status = fields.cell(column);
    const isError = fields.planned.header.keys[column] === 'iserror' && /^(1|1\.0|true|y|yes)$/i.test(status);
    if (isError || WITHDRAWN.test(status)) throw new LeftOut('it is marked as entered in error, deleted or refuted');
    if (NOT_GIVEN.test(status)) throw new LeftOut('it is marked as not given or not done');
  }
}
