import type { ChartMention, ChartRecord } from '../detect/analysis';
import { dayOf } from '../timeline/dates';
import { readingOrder } from '../timeline/order';
import type { Day, Source } from '../timeline/timeline';
import { placeKey, type ReviewedChart } from './chart';

/** Days around an episode or a diagnosis code in which things bear on it. */
const CLOSE_DAYS = 3;
/** A cause, such as a fall or a biopsy, comes some time before the event that it explains. */
const CAUSE_DAYS = 14;

export interface Selection {
  mentions: ChartMention[];
  records: ChartRecord[];
  /** The first note of each episode or coded visit. Its opening tells the story, maybe in words no dictionary has. */
  firstNotes: number[];
}

/**
 * The mentions and records that bear on the verdict: every sign of the event, the drug's starts, holds and stops,
 * and what surrounds each episode and each diagnosis code. It never looks at which episodes meet the rule, so it
 * gives nothing away in a blind review.
 */
export function selectEvidence(chart: ReviewedChart): Selection {
  const { analysis } = chart;
  const around = new Surroundings(chart);
  const cited = new Set(citedSources(chart).map(placeKey));
  const fresh = analysis.mentions.filter(({ repeatOf }) => !repeatOf);
  const drugs = drugMentions(chart, around);
  const isSelected = (mention: ChartMention): boolean => {
    const { concept, counts, context, event } = mention;
    if (concept === 'drug') return false;
    if (concept === 'other-drug') return around.isClose(event, 0) && mention.status !== 'taking';
    if (concept === 'other-cause') return counts && around.isClose(event, CAUSE_DAYS);
    // Beside a code, a denial or a relative's illness may be the very reason why the code is wrong.
    return (
      counts || context.includes('historical') || context.includes('uncertain') || around.isClose(event, CLOSE_DAYS)
    );
  };
  const isRecordSelected = ({ concept, event }: ChartRecord): boolean =>
    concept === 'event' || around.isClose(event, concept === 'other-cause' ? CAUSE_DAYS : CLOSE_DAYS);
  return {
    mentions: [
      ...new Set([...fresh.filter(isSelected), ...drugs, ...analysis.mentions.filter((m) => cited.has(placeKey(m)))]),
    ],
    records: analysis.records.filter((record) => isRecordSelected(record) || cited.has(placeKey(record))),
    firstNotes: firstNotes(chart, around),
  };
}

function firstNotes({ timeline }: ReviewedChart, around: Surroundings): number[] {
  const notes = readingOrder(timeline).filter((event) => timeline.events[event].kind === 'note');
  let dayBefore = -Infinity;
  return notes.filter((event) => {
    const [since, day = Infinity] = [dayBefore, around.dayOf(event)];
    dayBefore = day;
    return around.hasAnchor(Math.max(since, day - CLOSE_DAYS - 1), day);
  });
}

function citedSources({ analysis: { periods, episodes } }: ReviewedChart): Source[] {
  return [
    ...periods.flatMap(({ startSource, endSource }) => [startSource, endSource ?? []].flat()),
    ...episodes.flatMap(({ sources, cause }) => [sources[0], cause?.source ?? []].flat()),
  ];
}

/** Each change in the drug's status, and the mentions during, just before and just after each episode. */
function drugMentions({ analysis }: ReviewedChart, around: Surroundings): ChartMention[] {
  const all = analysis.mentions.filter(({ concept }) => concept === 'drug');
  const dated = all.flatMap((mention) => {
    const day = around.dayOf(mention.event);
    return day === undefined ? [] : [{ mention, day }];
  });
  dated.sort((a, b) => a.day - b.day);
  const kept = dated.filter(({ mention, day }, i) => {
    const [before, after] = [dated[i - 1], dated[i + 1]];
    if (!before || !after || around.hasAnchor(day, after.day)) return true;
    if (mention.repeatOf) return false;
    return (
      mention.status !== 'taking' ||
      before.mention.status !== 'taking' ||
      around.hasAnchor(before.day, day) ||
      around.isClose(mention.event, 0)
    );
  });
  return [
    ...kept.map(({ mention }) => mention),
    ...all.filter(({ event, repeatOf }) => !repeatOf && around.dayOf(event) === undefined),
  ];
}

/** The days of a chart's episodes and diagnosis codes. */
class Surroundings {
  private readonly days: (Day | undefined)[];
  private readonly anchors: { from: Day; to: Day }[];

  constructor({ timeline: { events }, analysis }: ReviewedChart) {
    this.days = events.map(({ date }) => dayOf(date));
    const codes = analysis.records.filter(({ concept }) => concept === 'event').map(({ event }) => events[event]);
    const ranges = [
      ...codes.map((code) => [dayOf(code.date), dayOf(code.kind === 'note' ? undefined : code.endDate)]),
      ...analysis.episodes.flatMap(({ onset, sources }) => [[onset], [this.days[sources[0].event]]]),
    ];
    const distinct = new Map(ranges.map((range) => [range.join(), range]));
    this.anchors = [...distinct.values()].flatMap(([from, to]) =>
      from === undefined ? [] : [{ from, to: to ?? from }],
    );
  }

  dayOf(event: number): Day | undefined {
    return this.days[event];
  }

  /** The event lies from `daysBefore` days before an anchor to a few days after it. */
  isClose(event: number, daysBefore: number): boolean {
    const day = this.days[event];
    return day !== undefined && this.anchors.some(({ from, to }) => day >= from - daysBefore && day <= to + CLOSE_DAYS);
  }

  /** An anchor begins after `day` and no later than `until`. */
  hasAnchor(day: Day, until: Day): boolean {
    return this.anchors.some(({ from }) => day < from && from <= until);
  }
}
