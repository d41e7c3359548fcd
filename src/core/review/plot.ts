import type { ChartRecord, ExposurePeriod } from '../detect/analysis';
import { groupBy } from '../groups';
import { dayOf, spellDate } from '../timeline/dates';
import { describeRecord } from '../timeline/describe';
import type { Day, Source } from '../timeline/timeline';
import { capitalise } from '../words';
import type { ReviewedChart, Tone } from './chart';
import type { EvidenceItem } from './evidence-items';

export interface PlotPoint {
  day: Day;
  title: string;
  source: Source;
}

export interface PlotMark extends PlotPoint {
  shape: 'episode' | 'code' | 'cause' | 'treatment' | 'held' | 'stopped';
}

export interface Lane {
  label: string;
  tone: Tone;
  bars: (PlotPoint & { to: Day })[];
  marks: PlotMark[];
}

export interface Curve {
  label: string;
  points: (PlotPoint & { value: number })[];
}

export interface ChartPlot {
  from: Day;
  to: Day;
  lanes: Lane[];
  curves: Curve[];
}

const PERIOD_ENDS: Record<ExposurePeriod['end'], string> = {
  held: 'then held',
  stopped: 'then stopped',
  'order-ended': 'when the order ended',
  open: 'with no end on record',
};

/** The chart on one time axis. Undefined when nothing in it is dated. */
export function chartPlot(chart: ReviewedChart, items: EvidenceItem[]): ChartPlot | undefined {
  const { timeline, definition, analysis } = chart;
  const days = [
    ...timeline.events.flatMap(({ date }) => dayOf(date) ?? []),
    ...analysis.episodes.map(({ onset }) => onset),
    ...analysis.periods.flatMap(({ from, to, end }) => (end === 'open' ? from : [from, to])),
  ];
  if (!days.length) return undefined;

  const point = (source: Source, what: string): PlotPoint[] => {
    const day = dayOf(timeline.events[source.event].date);
    return day === undefined ? [] : [{ day, title: `${what}, ${spellDate(day)}`, source }];
  };
  const records = groupBy(analysis.records, ({ concept }) => concept);
  const recordMarks = (concept: ChartRecord['concept'], shape: PlotMark['shape']): PlotMark[] =>
    (records.get(concept) ?? []).flatMap((record) =>
      point({ event: record.event }, describe(chart, record)).map((at) => ({ ...at, shape })),
    );

  const episodes = analysis.episodes.map(({ name, onset, sources }): PlotMark => {
    return {
      day: onset,
      title: `${capitalise(name)}, began ${spellDate(onset)}`,
      source: sources[0],
      shape: 'episode',
    };
  });
  const causes = items
    .filter(({ tone }) => tone === 'other-cause')
    .flatMap(({ source, label }) => point(source, label).map((at): PlotMark => ({ ...at, shape: 'cause' })));
  const treatments = [...groupBy(records.get('treatment') ?? [], ({ name }) => name).keys()];
  const optional: Lane[] = [
    { label: 'Other causes', tone: 'other-cause', bars: [], marks: causes },
    {
      label: treatments.length === 1 ? capitalise(treatments[0]) : 'Treatment',
      tone: 'muted',
      bars: [],
      marks: recordMarks('treatment', 'treatment'),
    },
  ];
  return {
    from: days.reduce((a, b) => Math.min(a, b)),
    to: days.reduce((a, b) => Math.max(a, b)),
    lanes: [
      drugLane(definition.drug.name, 'drug', analysis.periods),
      ...Object.entries(analysis.otherPeriods).flatMap(([name, periods]) =>
        periods.length ? drugLane(name, 'other-drug', periods) : [],
      ),
      {
        label: capitalise(definition.event.name),
        tone: 'event',
        bars: [],
        marks: [...recordMarks('event', 'code'), ...episodes],
      },
      ...optional.filter(({ marks }) => marks.length),
    ],
    curves: curves(chart, records.get('measurement') ?? [], point),
  };
}

function describe({ timeline }: ReviewedChart, { event, name }: ChartRecord): string {
  const record = timeline.events[event];
  return record.kind === 'note' ? name : describeRecord(record, name);
}

function drugLane(name: string, tone: Tone, periods: ExposurePeriod[]): Lane {
  const label = capitalise(name);
  const bars = periods.map(({ from, to, end, startSource }) => {
    return {
      day: from,
      to,
      title: `${label}, ${spellDate(from)} to ${spellDate(to)}, ${PERIOD_ENDS[end]}`,
      source: startSource,
    };
  });
  const marks = periods.flatMap(({ to, end, endSource }): PlotMark[] =>
    endSource && (end === 'held' || end === 'stopped')
      ? [{ day: to, title: `${label} ${end}, ${spellDate(to)}`, source: endSource, shape: end }]
      : [],
  );
  return { label, tone, bars, marks };
}

/** One curve for each test and unit, since values in different units cannot share an axis. */
function curves(
  chart: ReviewedChart,
  records: ChartRecord[],
  point: (source: Source, what: string) => PlotPoint[],
): Curve[] {
  const values = records.flatMap((record) => {
    const event = chart.timeline.events[record.event];
    if (event.kind === 'note' || event.value === '' || !Number.isFinite(Number(event.value))) return [];
    const label = `${capitalise(record.name)}${event.unit ? `, ${event.unit}` : ''}`;
    return point({ event: record.event }, describe(chart, record)).map((at) => ({
      label,
      point: { ...at, value: Number(event.value) },
    }));
  });
  return [...groupBy(values, ({ label }) => label.toLowerCase()).values()].map((same) => ({
    label: same[0].label,
    points: same.map(({ point }) => point).sort((a, b) => a.day - b.day),
  }));
}
