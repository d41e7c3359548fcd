/**
 * A count of draws and of the positives among them, packed into one number so that one addition sums both: the whole
 * part counts the positives, and each draw adds `DRAW` to the fraction. It is exact up to 67 million draws.
 */
export type Tally = number;

export const DRAW = 2 ** -26;

export function positivesOf(tally: Tally): number {
  return Math.floor(tally);
}

export function drawsOf(tally: Tally): number {
  return (tally - Math.floor(tally)) / DRAW;
}

export function isMixed(tally: Tally): boolean {
  return tally >= 1 && positivesOf(tally) < drawsOf(tally);
}
