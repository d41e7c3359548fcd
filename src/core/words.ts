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

/** Lines of left-aligned columns. */
export function table(rows: (string | number)[][]): string[] {
  const widths = rows[0].map((_, i) => rows.reduce((width, row) => Math.max(width, `${row[i]}`.length), 0));
  return rows.map((row) =>
    row
      .map((cell, i) => `${cell}`.padEnd(widths[i]))
      .join('  ')
      .trimEnd(),
  );
}
