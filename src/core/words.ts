const numbers = new Intl.NumberFormat('en-US');

/** "1 chart", "2,268 charts". */
export function count(n: number, singular: string, plural = `${singular}s`): string {
  return `${numbers.format(n)} ${n === 1 ? singular : plural}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A probability in whole per cent. It never reads as certain, which no model is. */
export function percent(probability: number): string {
  return probability < 0.005 ? '<1%' : probability >= 0.995 ? '>99%' : `${Math.round(100 * probability)}%`;
}
