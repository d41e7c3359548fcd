import { bisector } from 'd3-array';
import { groupBy } from '../groups';
import type { Piece } from './render';
import type { Source, Span } from './timeline';

const byEnd = bisector((piece: Piece) => piece.end);

/** Translates between places in a chart and offsets in one rendering of it. */
export class OffsetMap {
  private readonly byEvent: Map<number, Piece[]>;

  constructor(private readonly pieces: Piece[]) {
    this.byEvent = groupBy(pieces, (piece) => piece.event);
  }

  /** As much of `source` as is shown, or undefined when its start is not. */
  spanOf({ event, start, end = start }: Source): Span | undefined {
    for (const piece of this.byEvent.get(event) ?? []) {
      if (start === undefined || end === undefined || piece.from === undefined)
        return { start: piece.start, end: piece.end };
      const shift = piece.start - piece.from;
      if (start < piece.from || start + shift + Math.sign(end - start) > piece.end) continue;
      return { start: start + shift, end: Math.min(end + shift, piece.end) };
    }
    return undefined;
  }

  /** The place in the chart at `offset`; from a heading, the next place that follows. */
  sourceNear(offset: number): Source | undefined {
    const piece = this.pieces[byEnd.left(this.pieces, offset)] ?? this.pieces.at(-1);
    if (piece?.from === undefined) return piece && { event: piece.event };
    const start = Math.min(Math.max(offset, piece.start), piece.end) - piece.start + piece.from;
    return { event: piece.event, start, end: start };
  }

  /** The stretch of a note that `span` covers, or undefined unless it lies within one note's text. */
  noteSpanOf({ start, end }: Span): Required<Source> | undefined {
    const piece: Piece | undefined = this.pieces[byEnd.left(this.pieces, start)];
    if (piece?.from === undefined || start < piece.start || end > piece.end) return undefined;
    const shift = piece.from - piece.start;
    return { event: piece.event, start: start + shift, end: end + shift };
  }
}
