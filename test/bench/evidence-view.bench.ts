import { createAnalyser } from '../../src/core/detect/analyse';
import { noteLength, shownPassages } from '../../src/core/review/document';
import { wholeChart } from '../../src/core/timeline/pages';
import { simulateChart } from '../../src/simulate/review/chart';
import { loadDefinition } from '../../src/study/definition';
import { median, percentile, SCALE } from './measure';

/** How much of a long chart the evidence view shows, and whether the sentences that decide it are there. */
export default async function () {
  const definition = await loadDefinition(undefined, '.');
  const analyse = createAnalyser(definition);
  const seed = Number(process.env.BENCH_SEED ?? 2268);
  const shares: number[] = [];
  let complete = 0;
  for (let index = 0; index < 2268 * SCALE; index++) {
    const { timeline, basis, plot } = simulateChart({ seed, index, notes: 460 });
    const chart = { timeline, definition, analysis: analyse(timeline), marks: [] };
    const passages = shownPassages(chart, { mode: 'evidence', expanded: [], page: 0 });
    shares.push(noteLength(timeline, passages) / noteLength(timeline, wholeChart(timeline)));
    const missed = basis.flatMap(({ note, start, end }) => {
      const index = timeline.events.findIndex((event) => event.kind === 'note' && event.id === note);
      const shown = passages.some((part) => part.event === index && part.start! <= start && end <= part.end!);
      return shown ? [] : (timeline.events[index] as { text: string }).text.slice(start, end);
    });
    if (!missed.length) complete++;
    else if (process.env.BENCH_MISSES) console.log(plot, missed);
  }
  const percent = (share: number) => `${(100 * share).toFixed(2)}%`;
  console.log(`${shares.length} simulated charts of 460 notes on average`);
  console.log(
    `Note text shown: median ${percent(median(shares))} (target: 5% at most), 95th percentile ${percent(percentile(shares, 0.95))}`,
  );
  console.log(
    `Charts that show every sentence their truth rests on: ${percent(complete / shares.length)} (target: 99%)`,
  );
}
