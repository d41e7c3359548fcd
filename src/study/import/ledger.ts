import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Job } from '../../core/job';
import { count } from '../../core/words';
import type { IncomingEvent, Intake, Rejection, Remark } from '../../exchange/clinical/intake';
import { toCsv, type Cell } from '../../exchange/csv';
import type { Spill } from './spill';

export const LEFT_OUT_FILE = 'reports/import-left-out.csv';
const SHOWN_REJECTIONS = 10;
const [IN_NOTES, IN_RECORDS] = [1, 2];

/** Takes what the readers find: events go to the spill file, and the rest is counted and listed. */
export class Ledger implements Intake {
  rejected = 0;
  readonly firstRejections: Rejection[] = [];
  readonly remarks: Partial<Record<Remark, number>> = {};
  /** Why each was not read. */
  readonly skipped = new Map<string, string>();
  /** Where each patient was seen. */
  readonly patients = new Map<string, number>();
  private readonly unwritten: Cell[][] = [['file', 'line', 'reason']];
  private readonly bytesRead = new Map<string, number>();
  private done = 0;

  constructor(
    private readonly spill: Spill,
    private readonly draft: string,
    private readonly total: number,
    private readonly job: Job,
  ) {
    mkdirSync(join(draft, dirname(LEFT_OUT_FILE)));
  }

  readonly add = (patient: string, event?: IncomingEvent): void => {
    const seen = this.patients.get(patient);
    const now = (seen ?? 0) | (event ? (event.kind === 'note' ? IN_NOTES : IN_RECORDS) : 0);
    // A string cut from a chunk of the file would keep the whole chunk in memory.
    if (seen !== now) this.patients.set(seen === undefined ? Buffer.from(patient).toString() : patient, now);
    this.spill.add(patient, event);
  };

  readonly reject = (rejection: Rejection): void => {
    if (this.rejected++ < SHOWN_REJECTIONS) this.firstRejections.push(rejection);
    if (this.unwritten.push([rejection.file, rejection.line, rejection.reason]) > 10_000) this.writeList();
  };

  readonly remark = (remark: Remark): void => {
    this.remarks[remark] = (this.remarks[remark] ?? 0) + 1;
  };

  readonly skip = (what: string, reason: string): void => {
    if (!this.skipped.has(what)) this.unwritten.push([what, '', `not read: ${reason}`]);
    this.skipped.set(what, reason);
  };

  readonly reading = (path: string, bytes: number): void => {
    this.job.signal?.throwIfAborted();
    const gained = bytes - (this.bytesRead.get(path) ?? 0);
    if (gained > 0) this.bytesRead.set(path, bytes);
    this.done += Math.max(gained, 0);
    this.job.progress?.({ step: 'Reading the export', done: this.done, total: this.total });
  };

  writeList(): void {
    appendFileSync(join(this.draft, LEFT_OUT_FILE), toCsv(this.unwritten.splice(0)));
  }

  /** Signs that the tables do not use the same ids for their patients, which no single row shows. */
  warnings(): string[] {
    const warnings: string[] = [];
    const seen = new Set(this.patients.values());
    if (seen.has(IN_NOTES) && seen.has(IN_RECORDS) && !seen.has(IN_NOTES | IN_RECORDS)) {
      warnings.push(
        'No patient has both notes and other records. Check that the tables use the same kind of patient id.',
      );
    }
    const twins = [...this.patients.keys()].filter(
      (id) => /^0+\d/.test(id) && this.patients.has(id.replace(/^0+(?=\d)/, '')),
    );
    if (twins.length) {
      warnings.push(
        `${count(twins.length, 'patient id')} also came without leading zeros, as another patient. A spreadsheet may have dropped them from one table.`,
      );
    }
    return warnings;
  }
}
