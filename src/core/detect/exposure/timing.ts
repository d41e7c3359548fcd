import { middle } from '../../text/time/calendar';
import type { Day } from '../../timeline/timeline';
import type { ExposurePeriod } from '../analysis';
import { countUpTo } from '../days';
import type { Occurrence } from '../episodes/group';
import type { Exposure } from './drugs';

/** Where an episode's onset stands against the periods on the drug. */
export interface Timing {
  onset: Day;
  /** `stated`: the periods do not show it, but a sentence says that it happened on the drug. */
  standing: 'during' | 'wash-out' | 'stated' | 'before' | 'after' | 'unexposed';
  /** The period that it falls in, follows, or comes before. */
  period?: ExposurePeriod;
}

export function isExposed({ standing }: Timing): boolean {
  return standing === 'during' || standing === 'wash-out' || standing === 'stated';
}

export function timingOf(occurrence: Occurrence, { periods, signals }: Exposure, washoutDays: number): Timing {
  const { dating, signs } = occurrence;
  const { from, to } = occurrence.onset;
  const lastBegunBy = (day: Day): ExposurePeriod | undefined =>
    periods[countUpTo(periods, day, (each) => each.from) - 1];
  const stated = signs.find((sign) => sign.stated && (sign === signs[0] || sign.day - occurrence.day <= 30))?.stated;

  let onset = dating === 'code' ? from : middle(occurrence.onset);
  // A code that is dated only by a stay, and a vague date that is said to be on the drug, count on any of their days.
  if (dating === 'code' || stated === 'on-drug') {
    const overlapped = lastBegunBy(to);
    const isCovered = (lastBegunBy(onset)?.to ?? -Infinity) >= onset;
    if (overlapped && !isCovered && (overlapped.to >= from || dating === 'guessed'))
      onset = Math.min(Math.max(onset, overlapped.from), overlapped.to);
  }

  const period = lastBegunBy(onset);
  if (stated === 'before-drug') return { onset, standing: 'before', period: period ?? periods[0] };
  if (period && onset <= period.to) {
    const wasOff = onset - (lastBegunBy(period.from - 1)?.to ?? -Infinity) > washoutDays;
    const start =
      onset === period.from && wasOff
        ? signals.find(({ kind, day, begins }) => (kind === 'start' || begins) && day === onset)
        : undefined;
    // On the first day, the order of the text tells which came first.
    const isEarlier =
      start?.said === onset &&
      !stated &&
      signs.length > 0 &&
      signs.every(({ day }) => day >= onset) &&
      signs.some(({ statement }) => statement.rank < start.rank);
    return { onset, standing: isEarlier ? 'before' : 'during', period };
  }
  if (period && onset - period.to <= washoutDays) return { onset, standing: 'wash-out', period };
  const isKnownOff = period
    ? period.end !== 'open' && period.end !== 'order-ended'
    : periods[0]?.startKnown && dating !== 'guessed' && periods[0].from - onset < 365;
  if (stated === 'on-drug' && !isKnownOff) return { onset, standing: 'stated' };
  if (period) return { onset, standing: 'after', period };
  return periods.length > 0 ? { onset, standing: 'before', period: periods[0] } : { onset, standing: 'unexposed' };
}
