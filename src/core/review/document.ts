import { groupBy } from '../groups';
import { OffsetMap } from '../timeline/offset-map';
import { oneLine } from '../timeline/describe';
import { pageOf, paginate, wholeChart } from '../timeline/pages';
import { renderChart, type ChartText, type Passage } from '../timeline/render';
import type { Source, Timeline } from '../timeline/timeline';
import { count } from '../words';
import { noteText, type ReviewedChart } from './chart';
import { evidenceItems } from './evidence-items';
import { chartHighlights, markHighlights, type Highlight } from './highlights';
import { passagesOf } from './passages';

/** A chart with less note text than this is quicker to read whole. */
const LONG_CHART = 12_000;

/** How much of a chart is shown. */
export interface ChartView {
  /** `mentions` is the evidence with every other mention, those that do not count too. */
  mode: 'evidence' | 'mentions' | 'whole';
  /** Notes that are shown whole, by event. */
  expanded: number[];
  page: number;
}

export interface ChartDocument extends ChartText {
  view: ChartView;
  pages: number;
  /** For its tab, where it stays in view: says how much of the chart this is, and nothing of the patient. */
  title: string;
  highlights: Highlight[];
}

export function defaultView({ timeline }: ReviewedChart, highlighted: boolean): ChartView {
  const isLong = noteLength(timeline, wholeChart(timeline)) >= LONG_CHART;
  return { mode: isLong && highlighted ? 'evidence' : 'whole', expanded: [], page: 0 };
}

/**
 * The text of a chart as the editor shows it. With `at`, it turns to the page that holds that place, and opens
 * its note if the view would hide it. Without `highlighted`, nothing that the text engine found shows through.
 */
export function chartDocument(
  chart: ReviewedChart,
  wanted: ChartView,
  highlighted: boolean,
  at?: Source,
): ChartDocument {
  const { timeline, analysis } = chart;
  const view: ChartView = highlighted ? { ...wanted } : { ...wanted, mode: 'whole' };
  let passages = shownPassages(chart, view);
  if (at && pageOf([passages], at) < 0) {
    view.expanded = [...view.expanded, at.event];
    passages = shownPassages(chart, view);
  }
  const pages = paginate(timeline, passages);
  view.page = Math.max(0, Math.min(at ? pageOf(pages, at) : view.page, pages.length - 1));

  const names = new Map(highlighted ? analysis.records.map(({ event, name }) => [event, name]) : []);
  const hidden = hiddenPart(timeline, passages);
  const paging = pages.length > 1 ? `, page ${view.page + 1} of ${pages.length}` : '';
  const [title, extent] =
    view.mode === 'whole'
      ? ['Whole chart', 'Whole chart']
      : [
          `Evidence (${hidden.percent}% hidden)`,
          `Hidden: ${hidden.percent}% of the note text, and ${count(hidden.records, 'record')}`,
        ];
  const text = renderChart(timeline, [heading(timeline), extent + paging], pages[view.page], (event) =>
    names.get(event),
  );
  const offsets = new OffsetMap(text.pieces);
  const locate = offsets.spanOf.bind(offsets);
  const highlights = [...markHighlights(chart.marks, locate), ...(highlighted ? chartHighlights(chart, locate) : [])];
  return { ...text, view, pages: pages.length, title: title + paging, highlights };
}

export function shownPassages(chart: ReviewedChart, { mode, expanded }: ChartView): Passage[] {
  const whole = wholeChart(chart.timeline);
  if (mode === 'whole') return whole;
  const passages = passagesOf(chart.timeline, evidenceItems(chart, mode === 'mentions'));
  const byEvent = groupBy(passages, ({ event }) => event);
  return whole.flatMap((passage) => (expanded.includes(passage.event) ? passage : (byEvent.get(passage.event) ?? [])));
}

/** The characters of note text in `passages`. */
export function noteLength(timeline: Timeline, passages: Passage[]): number {
  return passages.reduce((sum, { event, start = 0, end = noteText(timeline, event).length }) => sum + end - start, 0);
}

function heading({ patient, events }: Timeline): string {
  const notes = events.filter(({ kind }) => kind === 'note').length;
  return `Patient ${oneLine(patient)} · ${count(notes, 'note')} and ${count(events.length - notes, 'record')}`;
}

/** The share of note text is never rounded to 0% or 100%. */
function hiddenPart(timeline: Timeline, passages: Passage[]): { percent: number; records: number } {
  const [shown, total] = [noteLength(timeline, passages), noteLength(timeline, wholeChart(timeline))];
  const exact = total ? 100 * (1 - shown / total) : 0;
  const percent = exact % 100 === 0 ? exact : Math.min(99, Math.max(1, Math.round(exact)));
  const isRecord = (event: number): boolean => timeline.events[event].kind !== 'note';
  const records =
    timeline.events.filter((_, i) => isRecord(i)).length - passages.filter(({ event }) => isRecord(event)).length;
  return { percent, records };
}
