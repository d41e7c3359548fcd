import { createAnalyser } from '../../src/core/detect/analyse';
import { isoDate } from '../../src/core/timeline/dates';
import type { TimelineEvent } from '../../src/core/timeline/timeline';
import { simulateChart } from '../../src/simulate/review/chart';
import { loadDefinition } from '../../src/study/definition';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const times = <T>(n: number, make: (i: number) => T) => Array.from({ length: n }, (_, i) => make(i));
const note = (i: number, day: number, text: string): TimelineEvent => ({
  kind: 'note',
  id: `${i}`,
  date: isoDate(day),
  text,
});

/** Charts of size `n` that strain one step each. */
const AWKWARD: Record<string, (n: number) => TimelineEvent[]> = {
  'mentions in one sentence': (n) => [note(0, 0, times(n, (i) => `melena ${i} on Plavix after a fall`).join(' '))],
  'notes on one day': (n) =>
    times(n, (i) => note(i, 0, `Melena ${i} after a fall. Hold Plavix ${i}. Start Brilinta ${i}.`)),
  'episodes and courses': (n) =>
    times(n, (i) => note(i, 5 * i, `Recurrent melena ${i}. ${i % 2 ? 'Stop' : 'Start'} Plavix.`)),
  'codes and orders': (n) =>
    times(n, (i) => ({ kind: i % 2 ? 'diagnosis' : 'drug', date: isoDate(20 * i), code: i % 2 ? 'K92.2' : '32968' })),
};

function cpuSeconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

export default async function () {
  const analyse = createAnalyser(await loadDefinition(undefined, '.'));
  const charts = times(Math.ceil(100 * SCALE), (index) =>
    JSON.stringify(simulateChart({ seed: 11, index, notes: 460 }).timeline),
  ).map((json) => JSON.parse(json));
  const notes = charts.flatMap(({ events }) => events).filter(({ kind }) => kind === 'note').length;
  // Once beforehand, since a worker reads thousands of charts with the code already compiled.
  charts.forEach((chart) => analyse(chart));
  const seconds = cpuSeconds(() => charts.forEach((chart) => analyse(chart)));
  console.log(
    `Analysing simulated charts: ${((1e6 * seconds) / notes).toFixed(0)} CPU-seconds a million notes (two cores have 120 in a minute)`,
  );

  const size = Math.ceil(10_000 * SCALE);
  for (const [name, make] of Object.entries(AWKWARD)) {
    const [small, large] = [size, 4 * size]
      .map(make)
      .map((events) => cpuSeconds(() => analyse({ format: 1, patient: 'p', events })));
    console.log(
      `${4 * size} ${name}: ${large.toFixed(2)} s, ${(large / small).toFixed(1)} times a quarter as many (linear is 4)`,
    );
  }
}
