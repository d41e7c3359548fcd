import { compareText, groupBy } from '../groups';
import { cohenKappa, krippendorffAlpha, type Kappa } from '../stats/agreement';
import { VERDICTS, type LabelEvent, type SpanLabel, type Verdict } from './event';
import { differ, disputes } from './gold';
import { reviewerKey } from './reviewer';
import { overlaps } from './spans';
import { currentState, decisions, isMark, reviewerNames } from './state';

export interface SpanAgreement {
  /** How many marks each of the two made. */
  marks: [number, number];
  /** F1 when marks must have the same ends, and when it is enough that they overlap. Null without marks. */
  exactF1: number | null;
  overlapF1: number | null;
}

export interface PairAgreement extends Kappa {
  reviewers: [string, string];
  /** The charts that both have given a verdict on. */
  charts: number;
  /** The first reviewer's verdicts in rows and the second's in columns, in the order of `categories`. */
  table: number[][];
  spans: SpanAgreement;
}

export interface Agreement {
  target: string;
  reviewers: string[];
  categories: readonly Verdict[];
  /** Charts with a verdict from two reviewers or more. */
  charts: number;
  pairs: PairAgreement[];
  alpha: number | null;
  /** Charts that wait for a ruling. */
  disputes: number;
}

/** One reviewer's reading of one chart. */
interface Reading {
  patient: string;
  reviewer: string;
  verdict: Verdict;
  spans: SpanLabel[];
}

/** Agreement between reviewers' own verdicts. Rulings take no part, so adjudication does not raise it. */
export function measureAgreement(events: readonly LabelEvent[], target: string): Agreement {
  const charts = readings(events, target);
  const byReviewer = [...groupBy(charts.flat(), ({ reviewer }) => reviewer)].sort(([a], [b]) => compareText(a, b));
  const byPatient = byReviewer.map(([, own]) => new Map(own.map((reading) => [reading.patient, reading])));
  const pairs = byReviewer.flatMap(([, own], i) =>
    byPatient.slice(i + 1).flatMap((others) => {
      const shared = own.flatMap((first) => {
        const second = others.get(first.patient);
        return second ? [{ first, second }] : [];
      });
      return shared.length ? [comparePair(shared)] : [];
    }),
  );
  return {
    target,
    reviewers: byReviewer.map(([reviewer]) => reviewer),
    categories: VERDICTS,
    charts: charts.filter(({ length }) => length > 1).length,
    pairs,
    alpha: krippendorffAlpha(charts.map((chart) => chart.map(({ verdict }) => verdict))),
    disputes: disputes(events, target).size,
  };
}

function readings(events: readonly LabelEvent[], target: string): Reading[][] {
  const nameOf = reviewerNames(events);
  return [...decisions(events, target)].map(([patient, made]) => {
    const marks = (currentState(events).get(patient) ?? []).filter(isMark).filter((mark) => mark.target === target);
    const verdicts = made.filter(({ kind }) => kind === 'verdict');
    // Two copies of a reviewer's file can hold different verdicts. Neither is known to be the later, so neither counts.
    return [...groupBy(verdicts, ({ reviewer }) => reviewerKey(reviewer))]
      .filter(([, own]) => !differ(own))
      .map(([key, [{ reviewer, verdict }]]) => ({
        patient,
        reviewer: nameOf(reviewer),
        verdict,
        spans: marks.filter((mark) => reviewerKey(mark.reviewer) === key).map(({ span }) => span),
      }));
  });
}

function comparePair(shared: { first: Reading; second: Reading }[]): PairAgreement {
  const table = VERDICTS.map(() => VERDICTS.map(() => 0));
  const marks: [number, number] = [0, 0];
  let [exact, overlapping] = [0, 0];
  for (const { first, second } of shared) {
    table[VERDICTS.indexOf(first.verdict)][VERDICTS.indexOf(second.verdict)]++;
    marks[0] += first.spans.length;
    marks[1] += second.spans.length;
    if (!first.spans.length || !second.spans.length) continue;
    exact += matches(first.spans, second.spans, (a, b) => a.start === b.start && a.end === b.end);
    overlapping += matches(first.spans, second.spans, overlaps);
  }
  const f1 = (matched: number): number | null => (marks[0] + marks[1] ? (2 * matched) / (marks[0] + marks[1]) : null);
  return {
    reviewers: [shared[0].first.reviewer, shared[0].second.reviewer],
    charts: shared.length,
    ...cohenKappa(table),
    table,
    spans: { marks, exactF1: f1(exact), overlapF1: f1(overlapping) },
  };
}

/** The most one-to-one matches between marks of the same kind: the mark that ends first takes its earliest match. */
function matches(first: SpanLabel[], second: SpanLabel[], meet: (a: SpanLabel, b: SpanLabel) => boolean): number {
  const byEnd = (a: SpanLabel, b: SpanLabel): number => a.end - b.end;
  const kindOf = ({ note, action, concept }: SpanLabel): string => [action, concept, note].join();
  const free = groupBy(second.toSorted(byEnd), kindOf);
  return first.toSorted(byEnd).filter((span) => {
    const candidates = free.get(kindOf(span)) ?? [];
    const match = candidates.findIndex((other) => meet(span, other));
    if (match >= 0) candidates.splice(match, 1);
    return match >= 0;
  }).length;
}
