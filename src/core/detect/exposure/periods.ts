import { middle } from '../../text/time/calendar';
import type { Day, Source } from '../../timeline/timeline';
import type { ExposurePeriod } from '../analysis';
import { between } from '../days';
import type { Occurrence } from '../episodes/group';
import { isEnd, reconcile } from './reconcile';
import type { Signal } from './signals';

export interface PeriodSettings {
  /** How long exposure is assumed after the last sign of it. */
  assumeTakenDays: number;
  /** The chart's last day. */
  lastDay: Day;
  occurrences: Occurrence[];
}

/** The period that is running. */
interface Course extends Pick<ExposurePeriod, 'from' | 'startKnown' | 'startSource'> {
  /** The last day on which an order or a writer vouched for it. */
  vouched: Day;
  /** The last day on which anything showed it. */
  seen: Day;
  /** The end that an order or the text has set, until something shows that the drug went on. */
  due?: { day: Day; source: Source; isBrief: boolean; isFixed?: boolean };
}

const STRONGEST_FIRST: Signal['kind'][] = ['start', 'order', 'take', 'list'];
const FIRMEST_FIRST: Signal['kind'][] = ['never', 'refusal', 'hold', 'stop', 'switch', 'lapse'];
/** A late refill does not break a course. */
const REFILL_GRACE_DAYS = 30;
/** An order this short is a hospital's, and ends at discharge whether or not the drug does. */
const BRIEF_ORDER_DAYS = 14;
/** For this long after a hold, a list that shows the drug is taken to lag behind. */
const HOLD_DAYS = 7;

/** Walks through a drug's signals day by day, and returns the periods on it in order. */
export function periodsOf(signals: Signal[], settings: PeriodSettings): ExposurePeriod[] {
  const walk = new Walk(settings);
  const ordered = reconcile(signals);
  for (let from = 0, to = 0; from < ordered.length; from = to) {
    while (ordered[to]?.day === ordered[from].day) to++;
    walk.step(ordered.slice(from, to));
  }
  return walk.finish();
}

function firstOf(signals: Signal[], kinds: Signal['kind'][]): Signal | undefined {
  return kinds.reduce<Signal | undefined>(
    (found, kind) => found ?? signals.find((each) => each.kind === kind),
    undefined,
  );
}

class Walk {
  private readonly periods: ExposurePeriod[] = [];
  private course?: Course;
  /** Why the patient is off the drug, and the last day that this was said. */
  private off?: { day: Day; why: ExposurePeriod['end'] | 'not-begun' };

  constructor(private readonly settings: PeriodSettings) {}

  step(today: Signal[]): void {
    const start = today.findLast(({ kind }) => kind === 'start');
    const lapse = today.find(({ kind }) => kind === 'lapse');
    // "Not taking it. Restart today", as an event is reported, leaves a gap before the new course.
    if (start && lapse && this.course && between(this.settings.occurrences, lapse.day, lapse.day).length > 0)
      this.end(lapse);
    const isBegun = today.some(({ kind }) => kind === 'start' || kind === 'order');
    // A start outranks an end that was written before it, and any that only describes how things stood.
    const isOutranked = ({ kind, rank }: Signal): boolean =>
      kind === 'switch'
        ? isBegun
        : start !== undefined && (kind === 'lapse' || (kind !== 'never' && rank < start.rank));
    const end = firstOf(
      today.filter((signal) => isEnd(signal) && !isOutranked(signal)),
      FIRMEST_FIRST,
    );
    const isDenied = end?.kind === 'lapse' || end?.kind === 'never';
    const use = isDenied
      ? undefined
      : (firstOf(
          today.filter(({ isBare }) => !isBare),
          STRONGEST_FIRST,
        ) ?? today.find(({ isBare }) => isBare));

    if (this.course && !this.runsOn(this.course, today[0].day, use, end)) this.runOut(this.course);
    if (use && !this.course && this.reopens(use)) this.open(use, today);
    if (use && this.course) for (const signal of today) if (!isEnd(signal)) this.extend(this.course, signal);
    if (end) this.end(end);
  }

  finish(): ExposurePeriod[] {
    if (this.course) this.runOut(this.course);
    return this.periods;
  }

  /** Whether the course reaches today. Past its due end it does so only if today shows that it never ended. */
  private runsOn({ due, seen }: Course, day: Day, use?: Signal, end?: Signal): boolean {
    if (due && day <= due.day) return true;
    if (day - Math.max(seen, due?.day ?? seen) > this.settings.assumeTakenDays) return false;
    if (!due) return true;
    if (use?.kind === 'take' || end?.kind === 'hold' || (end?.kind === 'stop' && (end.written || due.isBrief)))
      return true;
    if (use?.kind === 'list') return !due.isFixed && (due.isBrief || !(use.isRepeat || use.isBare));
    return day - due.day <= (use?.kind === 'start' ? 1 : end ? HOLD_DAYS : REFILL_GRACE_DAYS) && end?.kind !== 'lapse';
  }

  private reopens({ kind, day, isRepeat, isBare, atHome }: Signal): boolean {
    if (kind !== 'list') return true;
    // Mere talk of the drug shows it in use only at the time of an event.
    if (!this.off)
      return !isBare || atHome || between(this.settings.occurrences, day - HOLD_DAYS, day + HOLD_DAYS).length > 0;
    const { why, day: since } = this.off;
    return why === 'open' || (why === 'held' ? day - since > HOLD_DAYS : why !== 'stopped' && !isRepeat && !isBare);
  }

  private open(first: Signal, today: Signal[]): void {
    const { day, kind, source } = first;
    if (first.resumes && !this.off && this.reachBack(first) < day) {
      this.course = { from: this.reachBack(first), startKnown: false, startSource: source, vouched: day, seen: day };
      return;
    }
    const shown = today.find(({ atHome }) => atHome) ?? (kind === 'order' ? today.find(isEnd) : first);
    // An order begins the drug, unless it only carries on in hospital what was being taken when the event came.
    const isAtEvent = between(this.settings.occurrences, day - 2, day).length > 0;
    const isOrdered = today.some((signal) => signal.kind === 'order');
    const startKnown =
      kind === 'start' || shown === undefined || (isOrdered && !isAtEvent) || today.some(({ begins }) => begins);
    const from = startKnown ? day : this.reachBack(shown);
    this.course = { from, startKnown, startSource: startKnown ? source : shown.source, vouched: day, seen: day };
    this.off = undefined;
  }

  /** A drug that is in use, or is held, when the event is reported was in use when it began. */
  private reachBack(signal: Signal): Day {
    const { day, said } = signal;
    const [before, over] = isEnd(signal) || signal.resumes ? [30, 90] : [2, 10];
    const earliest = Math.max(day - 90, (this.off?.day ?? -Infinity) + 1, (this.periods.at(-1)?.to ?? -Infinity) + 1);
    return between(this.settings.occurrences, day - before, said)
      .filter(({ dating, lastDay }) => (dating !== 'guessed' || isEnd(signal)) && day - lastDay <= over)
      .map(({ onset }) => middle(onset))
      .reduce((from, onset) => (onset >= earliest ? Math.min(from, onset) : from), day);
  }

  private extend(course: Course, { kind, day, until, isFixed, source }: Signal): void {
    const { due } = course;
    course.seen = day;
    if (kind !== 'list') course.vouched = day;
    if (until !== undefined) {
      const isBrief = kind === 'order' && until - day <= BRIEF_ORDER_DAYS;
      if (until >= (due?.day ?? day)) course.due = { day: until, source, isBrief, isFixed };
    } else if (due && (day > due.day || (kind !== 'order' && due.isBrief && day >= due.day - 1)))
      course.due = undefined;
  }

  private end(signal: Signal): void {
    const { kind, day, source } = signal;
    const { course } = this;
    if (kind === 'never' || (kind === 'refusal' && (!course || day - course.from <= HOLD_DAYS))) {
      if (!course && this.off?.why === 'order-ended') this.periods.pop();
      [this.course, this.off] = [undefined, { day, why: 'stopped' }];
      return;
    }
    const why = kind === 'hold' ? 'held' : 'stopped';
    const showsUse = kind === 'hold' || kind === 'stop';
    if (course) this.close(course, kind === 'lapse' ? this.lapsedOn(course, signal) : day, why, source);
    else if (showsUse && (!this.off || this.off.why === 'open')) {
      this.periods.push({
        from: this.reachBack(signal),
        to: day,
        end: why,
        startKnown: false,
        startSource: source,
        endSource: source,
      });
    }
    const hasBegun = this.periods.length > 0 || kind === 'switch';
    this.off = { day, why: !hasBegun ? 'not-begun' : this.off?.why === 'stopped' ? 'stopped' : why };
  }

  /** "No longer on it", said as the event is reported, means that it ended before: halfway is the best guess. */
  private lapsedOn({ vouched }: Course, { day, isMerelyOff }: Signal): Day {
    const isAtEvent = between(this.settings.occurrences, isMerelyOff ? day : day - 2, day + 2).length > 0;
    return isAtEvent ? middle({ from: vouched, to: day }) : day;
  }

  private runOut(course: Course): void {
    const { due, seen } = course;
    const { assumeTakenDays, lastDay } = this.settings;
    if (due) this.close(course, due.day, due.isFixed ? 'stopped' : 'order-ended', due.source);
    else this.close(course, Math.max(seen, Math.min(seen + assumeTakenDays, lastDay)), 'open');
  }

  private close(
    { from, startKnown, startSource }: Course,
    to: Day,
    end: ExposurePeriod['end'],
    endSource?: Source,
  ): void {
    this.periods.push({ from, to, end, startKnown, startSource, endSource });
    [this.course, this.off] = [undefined, { day: to, why: end }];
  }
}
