import type { VNode } from 'preact';
import { percent, percentRange } from '../../../core/evaluation/figures';
import type { Interval } from '../../../core/stats/intervals';

/** A percentage above its interval. */
export function PercentCell({ value, interval }: { value?: number | null; interval?: Interval | null }): VNode {
  return (
    <td>
      {percent(value ?? null)} {interval && <small>{percentRange(interval)}</small>}
    </td>
  );
}
