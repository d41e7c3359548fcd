/** Converts between UTF-16 offsets and those of a scheme that counts some pairs of units as one. */
export interface Offsets {
  fromUtf16(offset: number): number;
  toUtf16(offset: number): number;
}

/** Label Studio and brat count code points. */
export const codePoints = (text: string): Offsets => countingOnce(text, /[\ud800-\udbff][\udc00-\udfff]/g);

/** Offsets into `withLf(text)`. */
export const lfOffsets = (text: string): Offsets => countingOnce(text, /\r\n/g);

export const withLf = (text: string): string => text.replace(/\r\n?/g, '\n');

function countingOnce(text: string, pair: RegExp): Offsets {
  const starts = Array.from(text.matchAll(pair), ({ index }) => index);
  const shortStarts = starts.map((start, earlier) => start - earlier);
  return {
    fromUtf16: (offset) => offset - countBelow(starts, offset),
    toUtf16: (offset) => offset + countBelow(shortStarts, offset),
  };
}

function countBelow(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
