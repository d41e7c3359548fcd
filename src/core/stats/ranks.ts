export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The highest value has rank 1, and equal values share the mean of their ranks. */
export function ranksFromHighest(values: number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[b] - values[a]);
  const ranks = new Array<number>(values.length);
  for (let first = 0, end = 0; first < order.length; first = end) {
    while (++end < order.length && values[order[end]] === values[order[first]]);
    for (const place of order.slice(first, end)) ranks[place] = (first + 1 + end) / 2;
  }
  return ranks;
}
