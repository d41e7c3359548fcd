import { signTestP } from './distributions';
import { intervalsOf, type Interval } from './intervals';
import { confusion, ratesOf, type Classes } from './metrics';

/** Two methods' calls on the same charts. */
export interface PairedErrors {
  /** Charts that only the first method calls rightly. */
  onlyFirstRight: number;
  onlySecondRight: number;
  /** McNemar's exact test of whether the two err equally often. */
  p: number;
}

export function mcNemar(truth: Classes, first: Classes, second: Classes): PairedErrors {
  let [onlyFirstRight, onlySecondRight] = [0, 0];
  for (let i = 0; i < truth.length; i++) {
    if (!first[i] === !second[i]) continue;
    if (!first[i] === !truth[i]) onlyFirstRight++;
    else onlySecondRight++;
  }
  return { onlyFirstRight, onlySecondRight, p: signTestP(onlyFirstRight, onlyFirstRight + onlySecondRight) };
}

/** Holm's adjustment of p-values for having made them all. */
export function holm(pValues: number[]): number[] {
  const ascending = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = [...pValues];
  let highest = 0;
  ascending.forEach((test, rank) => {
    highest = Math.max(highest, Math.min(1, (pValues.length - rank) * pValues[test]));
    adjusted[test] = highest;
  });
  return adjusted;
}

/**
 * The first method's F1 less the second's, on the same charts. The interval is Newcombe's for paired data: each
 * F1's own limits, squared and added with their correlation. Null where either has no F1.
 */
export function f1Difference(
  truth: Classes,
  first: Classes,
  second: Classes,
): { value: number; interval: Interval } | null {
  const [a, b] = [f1Of(truth, first), f1Of(truth, second)];
  if (!a || !b) return null;
  const spread = Math.sqrt(dot(a.influence, a.influence) * dot(b.influence, b.influence));
  const correlation = spread > 0 ? dot(a.influence, b.influence) / spread : 0;
  const reach = (x: number, y: number): number => Math.sqrt(Math.max(0, x * x + y * y - 2 * correlation * x * y));
  const value = a.f1 - b.f1;
  return { value, interval: [value - reach(a.below, b.above), value + reach(a.above, b.below)] };
}

interface F1Spread {
  f1: number;
  below: number;
  above: number;
  /** How far each chart moves F1, up to a common factor. */
  influence: number[];
}

function f1Of(truth: Classes, called: Classes): F1Spread | null {
  const counts = confusion(truth, called);
  const [f1, limits] = [ratesOf(counts).f1, intervalsOf(counts).f1];
  if (f1 === null || limits === null) return null;
  const influence = Array.from(truth, (isCase, i) => 2 * +isCase * +called[i] - f1 * (+isCase + +called[i]));
  return { f1, below: f1 - limits[0], above: limits[1] - f1, influence };
}

function dot(a: number[], b: number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}
