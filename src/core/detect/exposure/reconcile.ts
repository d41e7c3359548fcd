import { between, byDay, countUpTo, latest } from '../days';
import type { Signal } from './signals';

/** How far outside the days that it allows a remembered date can be. */
const MEMORY_SLACK_DAYS = 2;
/** A stop longer ago than this may belong to an earlier course, so it overrules only lists. */
const SAME_COURSE_DAYS = 365;

const ENDS = new Set<Signal['kind']>(['hold', 'stop', 'lapse', 'switch', 'refusal', 'never']);

export function isEnd({ kind }: Signal): boolean {
  return ENDS.has(kind);
}

/** Lets what was said later correct what was recorded earlier, and puts the signals in order of day. */
export function reconcile(signals: Signal[]): Signal[] {
  return withoutOverruled(sharpened(backdated(signals)).sort((a, b) => a.day - b.day || a.rank - b.rank));
}

/** "Never restarted" makes the last hold a stop. */
function backdated(signals: Signal[]): Signal[] {
  const ends = signals.filter(({ kind }) => kind === 'hold' || kind === 'stop').sort(byDay);
  return signals.map((signal) => {
    if (signal.kind !== 'unresumed') return signal;
    const last = latest(ends, signal.day - 1);
    return last ? { ...signal, kind: 'stop', day: last.day } : { ...signal, kind: 'lapse' };
  });
}

/** "Since 2017" and "stopped last month" are the start or stop that the chart recorded on the day, if it did. */
function sharpened(signals: Signal[]): Signal[] {
  const exact = signals.filter(({ written }) => !written || written.from === written.to);
  const starts = exact.filter(({ kind }) => kind === 'start' || kind === 'order').sort(byDay);
  const ends = exact
    .flatMap(({ kind, day, until }) =>
      kind === 'hold' || kind === 'stop' ? { day } : kind === 'order' && until ? { day: until } : [],
    )
    .sort(byDay);
  return signals.map((signal) => {
    const { written } = signal;
    if (!written || written.from === written.to) return signal;
    const [recorded] = between<{ day: number }>(
      isEnd(signal) ? ends : starts,
      written.from - MEMORY_SLACK_DAYS,
      written.to + MEMORY_SLACK_DAYS,
    );
    return recorded ? { ...signal, day: recorded.day } : signal;
  });
}

/** "He stopped it in May", written in July, outweighs the refills and lists of June, though not a restart. */
function withoutOverruled(signals: Signal[]): Signal[] {
  const starts = signals.filter(({ kind }) => kind === 'start');
  let [offUntil, unlistedUntil] = [-Infinity, -Infinity];
  return signals.filter((signal) => {
    const { kind, day, said } = signal;
    if (kind === 'stop' && said > day) {
      const restart = starts[countUpTo(starts, day, (start) => start.day)];
      const until = Math.min(said, (restart?.day ?? Infinity) - 1);
      unlistedUntil = Math.max(unlistedUntil, until);
      if (said - day <= SAME_COURSE_DAYS) offUntil = Math.max(offUntil, until);
    }
    return isEnd(signal) || day > (kind === 'list' ? unlistedUntil : offUntil);
  });
}
