import { useLayoutEffect, useState } from 'preact/hooks';

const FEWEST_DAYS = 10;

interface Range {
  from: number;
  to: number;
}

interface Zoom extends Range {
  zoomed: boolean;
  /** Keeps the day `around` where it is on screen. */
  zoom: (factor: number, around: number) => void;
  pan: (days: number) => void;
  reset: () => void;
}

/** The days on show. They stay within the chart's, and move along when the cursor leaves them. */
export function useZoom(chart: Range, cursorDay: number | undefined): Zoom {
  const spare = Math.max(0, FEWEST_DAYS - (chart.to - chart.from)) / 2;
  const whole = { from: chart.from - spare, to: chart.to + spare };
  const [range, setRange] = useState<Range>();
  const { from, to } = range ?? whole;

  const show = (start: number, days: number): void => {
    const first = Math.min(Math.max(start, whole.from), whole.to - days);
    setRange(days < whole.to - whole.from ? { from: first, to: first + days } : undefined);
  };
  useLayoutEffect(() => {
    if (cursorDay !== undefined && (cursorDay < from || cursorDay > to)) show(cursorDay - (to - from) / 2, to - from);
  }, [cursorDay]);

  return {
    from,
    to,
    zoomed: range !== undefined,
    zoom: (factor, around) => {
      const days = Math.max(FEWEST_DAYS, (to - from) / factor);
      show(around - ((around - from) * days) / (to - from), days);
    },
    pan: (days) => show(from + days, to - from),
    reset: () => setRange(undefined),
  };
}
