import { extent } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Curve, Lane, PlotMark, PlotPoint } from '../../src/core/review/plot';
import { Jump } from './send';

export const LANE_HEIGHT = 25;
export const CURVE_HEIGHT = 50;
/** Of a lane's marks, below its label. */
const BASELINE = 18;

export interface Axis {
  width: number;
  x: (day: number) => number;
}

/** Outlines around the origin. Each kind of mark has its own, so that colour is not the only sign. */
const SHAPES: Record<PlotMark['shape'], string> = {
  episode: 'M0,-6L6,0L0,6L-6,0Z',
  code: 'M-3.5,-3.5h7v7h-7Z',
  cause: 'M0,-5L5,4H-5Z',
  treatment: 'M-1.5,-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5Z',
  held: 'M1,-5h2v10h-2ZM5,-5h2v10h-2Z',
  stopped: 'M0,-6h3v12h-3Z',
};

export function LaneRow({ lane, top, axis: { x, width } }: { lane: Lane; top: number; axis: Axis }): VNode {
  return (
    <g class={lane.tone} transform={`translate(0 ${top})`}>
      <line class="rail" x2={width} y1={BASELINE} y2={BASELINE} />
      <text y="10">{lane.label}</text>
      {lane.bars
        .filter(({ day, to }) => x(to) >= 0 && x(day) <= width)
        .map((bar, i) => (
          <Clickable key={i} point={bar}>
            <rect
              class="bar"
              x={x(bar.day)}
              y={BASELINE - 3.5}
              width={Math.max(2, x(bar.to) - x(bar.day))}
              height="7"
              rx="2"
            />
          </Clickable>
        ))}
      {inView(lane.marks, x, width).map((mark, i) => (
        <Clickable key={i} point={mark}>
          <path class={mark.shape} d={SHAPES[mark.shape]} transform={`translate(${x(mark.day)} ${BASELINE})`} />
        </Clickable>
      ))}
    </g>
  );
}

export function CurveRow({ curve, top, axis: { x, width } }: { curve: Curve; top: number; axis: Axis }): VNode {
  const [lowest = 0, highest = 0] = extent(curve.points, ({ value }) => value);
  const y = scaleLinear([lowest, highest], [CURVE_HEIGHT - 5, 17]);
  return (
    <g class="curve" transform={`translate(0 ${top})`}>
      <text y="10">{`${curve.label}: ${lowest}${highest > lowest ? ` to ${highest}` : ''}`}</text>
      <polyline points={curve.points.map(({ day, value }) => `${x(day)},${y(value)}`).join(' ')} />
      {inView(curve.points, x, width).map((point, i) => (
        <Clickable key={i} point={point}>
          <circle cx={x(point.day)} cy={y(point.value)} r="1.8" />
        </Clickable>
      ))}
    </g>
  );
}

function inView<Point extends PlotPoint>(points: Point[], x: Axis['x'], width: number): Point[] {
  return points.filter(({ day }) => x(day) >= 0 && x(day) <= width);
}

function Clickable({ point: { title, source }, children }: { point: PlotPoint; children: ComponentChildren }): VNode {
  const jump = useContext(Jump);
  return (
    <g
      role="button"
      tabindex={-1}
      aria-label={title}
      onClick={() => jump(source)}
      onKeyDown={({ key }) => key === 'Enter' && jump(source)}
    >
      <title>{title}</title>
      {children}
    </g>
  );
}
