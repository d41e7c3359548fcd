import { isoDate } from '../../../core/timeline/dates';
import {
  evidentOrder,
  fullYear,
  needsOrder,
  normalDate,
  readDate,
  splitDate,
  type DateConvention,
  type DateOrder,
} from '../../../core/timeline/read-date';
import type { Row } from '../../table/table';
import type { Remark } from '../intake';
import { OpenQuestion } from '../mapping';
import type { PlannedTable } from './plan';

/** Two-digit years are taken as recent ones only if they all fall within this many years before now. */
const RECENT_YEARS = 40;
const YEAR_FIRST = /^\d{4}/;
/** The day on which a spreadsheet's day numbers start, and the numbers of 1980 to 2039. */
const SERIAL = { epoch: -25569, least: 29221, most: 51135 };

interface Evidence {
  /** A line for each order that some date demands. */
  orders: Map<DateOrder, number>;
  /** A date that could be either. */
  open?: { line: number; text: string };
}

export function centuryQuestion(table: string, why: string): OpenQuestion {
  return new OpenQuestion(
    { about: 'century' },
    `${table} has two-digit years, and ${why}. Give the first of the hundred years that they fall in with --century, such as --century 1930 or --century 2100.`,
  );
}

/** Reads a table's dates, settling what 03/04/19 means from the whole of its column. */
export class TableDates {
  /** Two-digit years were read without being told their century. */
  assumedCentury = false;
  private conventions?: Map<number, DateConvention>;
  private readonly starts: number[];
  private readonly all: number[];

  constructor(
    private readonly planned: PlannedTable,
    private readonly remark: (remark: Remark) => void,
  ) {
    const { date = [], admitted = [], endDate = [], discharged = [] } = planned.layout.columns;
    this.starts = [...date, ...admitted];
    this.all = [...new Set([...this.starts, ...endDate, ...discharged])];
  }

  /** Call before reading `rows`. The first date that does not speak for itself sets off a pass over the table. */
  async prepare(rows: Row[], onRead: () => void): Promise<void> {
    const isOpen = (text: string): boolean => {
      const date = text && !YEAR_FIRST.test(text) && splitDate(text);
      return !!date && (date.twoDigitYear || needsOrder(date));
    };
    if (this.conventions || !rows.some(({ cells }) => this.all.some((column) => isOpen(cells[column])))) return;
    this.conventions = await this.settle(onRead);
  }

  read(text: string, column: number): string | undefined {
    if (YEAR_FIRST.test(text)) return readDate(text) ?? this.fromNumber(text);
    const date = splitDate(text);
    if (!date) return undefined;
    if (date.twoDigitYear && this.assumedCentury && column === this.starts[0]) this.remark('twoDigitYear');
    return normalDate(date, this.conventions?.get(column));
  }

  /** A spreadsheet's day number, or the seconds or milliseconds since 1970 that data frames write to JSON. */
  private fromNumber(text: string): string | undefined {
    const number = Number(text.replace(',', '.'));
    if (/^(\d{10}|\d{12,13})$/.test(text))
      return readDate(new Date(text.length > 10 ? number : number * 1000).toISOString());
    if (/^\d{8}\.0$/.test(text)) return readDate(String(number));
    if (!(number >= SERIAL.least && number <= SERIAL.most)) return undefined;
    this.remark('serialDate');
    const seconds = Math.round((number % 1) * 86_400);
    return readDate(isoDate(Math.floor(number) + SERIAL.epoch) + new Date(seconds * 1000).toISOString().slice(10));
  }

  private async settle(onRead: () => void): Promise<Map<number, DateConvention>> {
    const { table, name, mapping } = this.planned;
    const thisYear = new Date().getFullYear();
    const century = mapping.century ?? thisYear - 60;
    const evidence = new Map(this.all.map((column): [number, Evidence] => [column, { orders: new Map() }]));
    for await (const { rows } of table.batches(onRead)) {
      for (const [column, found] of evidence) {
        for (const { line, cells } of rows) {
          const date = splitDate(cells[column]);
          if (!date) continue;
          const order = evidentOrder(date);
          if (order && !found.orders.has(order)) found.orders.set(order, line);
          if (needsOrder(date)) found.open ??= { line, text: cells[column] };
          if (!date.twoDigitYear || mapping.century !== undefined) continue;
          this.assumedCentury = true;
          const age = thisYear - fullYear(date, century);
          if ((age < -1 || age > RECENT_YEARS) && this.starts.includes(column)) {
            throw centuryQuestion(name, `the one on line ${line} is not a recent year`);
          }
        }
      }
    }
    const everywhere = new Set([...evidence.values()].flatMap(({ orders }) => [...orders.keys()]));
    return new Map(
      [...evidence].map(([column, found]) => [column, { century, order: this.orderOf(column, found, everywhere) }]),
    );
  }

  /** A column's own dates decide; then what the user said; then the table's other columns. */
  private orderOf(column: number, { orders, open }: Evidence, everywhere: Set<DateOrder>): DateOrder | undefined {
    const { table, name, mapping } = this.planned;
    if (!open) return undefined;
    if (orders.size === 1) return [...orders.keys()][0];
    if (mapping.order) return mapping.order;
    if (everywhere.size === 1) return [...everywhere][0];
    const why = orders.size
      ? `line ${orders.get('day-first')} has the day first and line ${orders.get('month-first')} the month`
      : `a date such as the one on line ${open.line} could have the day or the month first`;
    throw new OpenQuestion(
      { about: 'order', table: name, column: table.header[column], example: open.text },
      `${name}, column "${table.header[column]}": ${why}. Say which with --date-order day-first or --date-order month-first.`,
    );
  }
}
