import { scaleUtc } from 'd3-scale';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ChartPlot } from '../../src/core/review/plot';
import { Button } from '../shared/controls';
import { CURVE_HEIGHT, CurveRow, LANE_HEIGHT, LaneRow, type Axis } from './plot-rows';
import { useZoom } from './zoom';

const MS_PER_DAY = 86_400_000;
const AXIS_HEIGHT = 16;
const MARGIN = 8;
/** Half the width of a date on the axis. */
const HALF_LABEL = 25;
const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
const TICK_FORMATS = {
  year: dateFormat({ year: 'numeric' }),
  month: dateFormat({ month: 'short', year: 'numeric' }),
  day: dateFormat({ day: 'numeric', month: 'short', year: '2-digit' }),
};

/** Exposure, episodes, causes and laboratory values on one time axis. It zooms, and follows the chart's cursor. */
export function TimelinePlot({ plot, cursorDay }: { plot: ChartPlot; cursorDay?: number }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const width = useWidth(svg);
  const { from, to, zoomed, zoom, pan, reset } = useZoom(plot, cursorDay);
  const pixelsPerDay = (width - 2 * MARGIN) / (to - from);
  const axis: Axis = { width, x: (day) => MARGIN + (day - from) * pixelsPerDay };
  const lanesHeight = plot.lanes.length * LANE_HEIGHT;
  const height = lanesHeight + plot.curves.length * CURVE_HEIGHT;
  const focus = cursorDay ?? (from + to) / 2;

  const onWheel = (event: WheelEvent): void => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.4 : 1 / 1.4, from + (event.offsetX - MARGIN) / pixelsPerDay);
  };

  return (
    <section class="plot" aria-labelledby="timeline">
      <div class="bar-title">
        <h2 id="timeline">Timeline</h2>
        {zoomed && (
          <button class="link" onClick={reset}>
            Show all
          </button>
        )}
        <Button
          appearance="icon"
          aria-label="Zoom out"
          title="Zoom out"
          disabled={!zoomed}
          onClick={() => zoom(1 / 3, focus)}
        >
          −
        </Button>
        <Button
          appearance="icon"
          aria-label="Zoom in"
          title="Zoom in (or Ctrl and scroll); drag to move"
          onClick={() => zoom(3, focus)}
        >
          +
        </Button>
      </div>
      <svg
        ref={svg}
        height={height + AXIS_HEIGHT}
        role="group"
        aria-label="Timeline of the chart. The arrow keys move between its marks."
        tabindex={0}
        onWheel={onWheel}
        onKeyDown={moveFocus}
        onPointerMove={(event) => event.buttons === 1 && pan(-event.movementX / pixelsPerDay)}
      >
        {ticks(from, to, width).map(({ day, label }) => (
          <g key={day} class="tick" transform={`translate(${axis.x(day)})`} aria-hidden="true">
            <line y2={height + 3} />
            {axis.x(day) > HALF_LABEL && axis.x(day) < width - HALF_LABEL && (
              <text y={height + 13} text-anchor="middle">
                {label}
              </text>
            )}
          </g>
        ))}
        {cursorDay !== undefined && <line class="cursor" x1={axis.x(cursorDay)} x2={axis.x(cursorDay)} y2={height} />}
        {plot.lanes.map((lane, i) => (
          <LaneRow key={lane.label} lane={lane} top={i * LANE_HEIGHT} axis={axis} />
        ))}
        {plot.curves.map((curve, i) => (
          <CurveRow key={curve.label} curve={curve} top={lanesHeight + i * CURVE_HEIGHT} axis={axis} />
        ))}
      </svg>
    </section>
  );
}

function ticks(from: number, to: number, width: number): { day: number; label: string }[] {
  const most = Math.max(2, Math.floor(width / 62));
  const all = scaleUtc([from * MS_PER_DAY, to * MS_PER_DAY], [0, 1]).ticks(most);
  const dates = all.filter((_, i) => i % Math.ceil(all.length / most) === 0);
  const onFirst = dates.every((date) => date.getUTCDate() === 1);
  const format = TICK_FORMATS[!onFirst ? 'day' : dates.every((date) => date.getUTCMonth() === 0) ? 'year' : 'month'];
  return dates.map((date) => ({ day: date.getTime() / MS_PER_DAY, label: format.format(date) }));
}

/** The plot is one stop for the Tab key, however many marks it has. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const marks = [...(event.currentTarget as Element).querySelectorAll<SVGElement>('[role=button]')];
  marks.at((marks.indexOf(event.target as SVGElement) + step) % marks.length)?.focus();
}

function useWidth(element: { current: Element | null }): number {
  const [width, setWidth] = useState(280);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => contentRect.width && setWidth(contentRect.width));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}
