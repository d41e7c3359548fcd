import { confusion, operatingPoints, ratesOf, type Classes, type Confusion } from '../stats/metrics';
import type { Performance } from './methods';

/** The top few charts of any ranking can all be cases by luck, so a PPV counts only when it rests on this many. */
const LEAST_CASES_FOUND = 10;
const LEAST_RECALL = 0.2;

function reachesTarget({ tp, fp, fn }: Confusion, targetPpv: number): boolean {
  return tp >= LEAST_CASES_FOUND && tp / (tp + fn) >= LEAST_RECALL && tp / (tp + fp) >= targetPpv;
}

export function performance(labels: Classes, called: Classes, targetPpv: number): Performance {
  const counts = confusion(labels, called);
  const { ppv, recall, f1 } = ratesOf(counts);
  return { ppv, recall: recall ?? 0, f1: f1 ?? 0, reachesTarget: reachesTarget(counts, targetPpv) };
}

/** The cut-off that finds the most cases at the target PPV, or null when none reaches it. */
export function cutOffForPpv(labels: Classes, values: number[], targetPpv: number): number | null {
  return bestCutOff(labels, values, (counts) => (reachesTarget(counts, targetPpv) ? counts.tp : 0));
}

export function cutOffForF1(labels: Classes, values: number[]): number {
  return bestCutOff(labels, values, (counts) => ratesOf(counts).f1 ?? 0) ?? 0;
}

function bestCutOff(labels: Classes, values: number[], merit: (counts: Confusion) => number): number | null {
  const points = operatingPoints(labels, values);
  const merits = points.map(merit);
  const best = merits.reduce((top, value, i) => (value > merits[top] ? i : top), 0);
  return merits[best] > 0 ? roundestBetween(points[best + 1]?.threshold ?? -Infinity, points[best].threshold) : null;
}

/** A short number above `below` and at most `atMost`, near the middle, so that it is no one chart's own value. */
function roundestBetween(below: number, atMost: number): number {
  if (below === -Infinity) return Math.floor(atMost * 100) / 100;
  for (let decimals = 2; decimals <= 15; decimals++) {
    const middle = Number(((below + atMost) / 2).toFixed(decimals));
    if (middle > below && middle <= atMost) return middle;
  }
  return atMost;
}
