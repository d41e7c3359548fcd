import type { Rejection, Remark } from '../../exchange/clinical/intake';
import type { Study } from '../study';
import type { Ledger } from './ledger';
import type { Tally } from './tally';

export interface ImportSummary extends Omit<Tally, 'imperfect'> {
  /** How many rows and resources were left out. All are listed in `report`. */
  rejected: number;
  firstRejections: Rejection[];
  report: string;
  skipped: { what: string; reason: string }[];
  /** How many records were imported with each kind of imperfection. */
  remarks: Partial<Record<Remark, number>>;
  warnings: string[];
  /** Its name in the study's definition. */
  drug: string;
}

export function summaryOf(
  { definition }: Study,
  { imperfect, ...tally }: Tally,
  ledger: Ledger,
  report: string,
): ImportSummary {
  const { rejected, firstRejections } = ledger;
  return {
    ...tally,
    rejected,
    firstRejections,
    report,
    skipped: [...ledger.skipped].map(([what, reason]) => ({ what, reason })),
    remarks: Object.fromEntries(Object.entries({ ...ledger.remarks, ...imperfect }).filter(([, n]) => n)),
    warnings: ledger.warnings(),
    drug: definition.drug.name,
  };
}
