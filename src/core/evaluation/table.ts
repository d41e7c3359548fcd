import type { Example } from '../learn/methods';
import { intervalsOf } from '../stats/intervals';
import { confusion, ratesOf } from '../stats/metrics';
import { f1Difference, holm, mcNemar } from '../stats/paired';
import type { Evaluation, MethodResult } from './evaluation';
import type { Row } from './rows';

/** Measures each row on the test charts, and compares it with the row that has the highest F1. */
export function resultsTable(rows: Row[], test: Example[]): Pick<Evaluation, 'methods' | 'best'> {
  const truth = test.map(({ isCase }) => isCase);
  const calls = rows.map((row) => test.map(row.call));
  const methods = rows.map((row, i) => measure(row, truth, calls[i]));
  if (!truth.includes(true)) return { methods, best: null };

  const highest = Math.max(...methods.map(({ f1 }) => f1 ?? 0));
  const equals = [...rows.keys()].filter((i) => methods[i].f1 === highest);
  // No method is called best that only matches calling everyone a case.
  const best = equals.find((i) => rows[i].group === 'Baseline') ?? equals[0];
  const others = [...rows.keys()].filter((i) => i !== best);
  const pValues = holm(others.map((i) => mcNemar(truth, calls[i], calls[best]).p));
  others.forEach((i, test) => {
    methods[i].versusBest = { f1Difference: f1Difference(truth, calls[i], calls[best]), p: pValues[test] };
  });
  return { methods, best: rows[best].name };
}

export function measure({ name, title, group }: Row, truth: boolean[], calls: boolean[]): MethodResult {
  const counts = confusion(truth, calls);
  const { ppv, recall, specificity, npv, f1 } = ratesOf(counts);
  const intervals = intervalsOf(counts);
  return { name, title, group, ppv, recall, specificity, npv, f1, intervals, counts, versusBest: null };
}
