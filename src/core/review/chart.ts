import type { Definition } from '../definition/schema';
import type { ChartAnalysis } from '../detect/analysis';
import type { SpanLabel } from '../labels/event';
import type { Source, Timeline } from '../timeline/timeline';

/** A reviewer's own mark, where it stands in the chart today. */
export interface PlacedMark {
  span: SpanLabel;
  source: Required<Source>;
}

/** Everything that the views of one chart are made from. */
export interface ReviewedChart {
  timeline: Timeline;
  definition: Definition;
  analysis: ChartAnalysis;
  marks: PlacedMark[];
}

/** What a thing is to the reviewer. Each has its own colour and its own line or symbol. */
export type Tone = 'event' | 'drug' | 'other-cause' | 'other-drug' | 'evidence' | 'muted' | 'own';

export function noteText({ events }: Timeline, event: number): string {
  const note = events[event];
  return note.kind === 'note' ? note.text : '';
}

/** A key by which two references to one place are known to be the same. */
export function placeKey({ event, start }: Source): string {
  return `${event}:${start ?? ''}`;
}
