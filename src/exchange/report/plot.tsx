import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import type { VNode } from 'preact';

export interface Series {
  name: string;
  points: { x: number; y: number }[];
  /** Which colour and dash to use, where a series must look the same in several plots. Its position by default. */
  pen?: number;
}

export interface LinePlotProps {
  title: string;
  /** What the plot shows, in a sentence. */
  description: string;
  x: Plot.ScaleOptions;
  y: Plot.ScaleOptions;
  series: Series[];
  /** Mark each point with a dot. */
  dots?: boolean;
  curve?: Plot.CurveName;
  /** A thin line to compare with, such as chance. */
  reference?: Series['points'];
}

/** Lines differ by dash as well as by colour, for print and for readers who cannot tell the colours apart. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3', '4 4'];
const colourOf = (pen: number): string => `var(--series-${pen % DASHES.length})`;
const dashOf = (pen: number): string => DASHES[pen % DASHES.length];

/** A figure with its caption and legend. Put several in a `<div class="plots">`. */
export function LinePlot({ title, description, x, y, series, dots, curve, reference = [] }: LinePlotProps): VNode {
  const lines = series.map((line, position) => ({ pen: position, ...line }));
  const svg = draw({
    x: { labelAnchor: 'center', labelArrow: 'none', labelOffset: 36, ...x },
    y: { labelAnchor: 'center', labelArrow: 'none', labelOffset: 52, grid: true, ...y },
    marks: [
      Plot.frame({ strokeOpacity: 0.25 }),
      Plot.line(reference, { x: 'x', y: 'y', strokeWidth: 1, strokeOpacity: 0.45 }),
      lines.map(({ points, pen }) => [
        Plot.line(points, {
          x: 'x',
          y: 'y',
          curve,
          stroke: colourOf(pen),
          strokeWidth: 2,
          strokeDasharray: dashOf(pen),
        }),
        dots ? Plot.dot(points, { x: 'x', y: 'y', r: 3, fill: colourOf(pen) }) : null,
      ]),
    ],
  });
  return (
    <figure>
      <figcaption>
        <b>{title}</b> <span class="muted">{description}</span>
      </figcaption>
      <div class="plot" role="img" aria-label={`Plot: ${title}`} dangerouslySetInnerHTML={{ __html: svg }} />
      <ul class="legend">
        {lines.map(({ name, pen }) => (
          <li>
            <svg width="26" height="6" aria-hidden="true">
              <path d="M0 3H26" stroke={colourOf(pen)} stroke-width="2" stroke-dasharray={dashOf(pen)} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function draw(options: Plot.PlotOptions): string {
  const { document } = parseHTML('<html></html>');
  const size = { width: 480, height: 310, marginTop: 14, marginRight: 18, marginBottom: 42, marginLeft: 56 };
  const svg = Plot.plot({ document, ...size, ...options });
  // A webview's content security policy allows no inline style sheet, and the caption speaks for the drawing.
  svg.querySelector('style')?.remove();
  svg.setAttribute('aria-hidden', 'true');
  return svg.outerHTML;
}
