// The forest beside scikit-learn and ranger, on the same svmlight files.
import { buildSync } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { svmlightText } from '../../src/exchange/svmlight';
import { CLI } from '../support/cli';
import { syntheticRows, type Shape } from '../support/synthetic-rows';
import { benchDir, measure, median, peer } from './measure';

const SCALE = Math.min(1, Number(process.env.BENCH_SCALE ?? 1));
const TEST_ROWS = 1500;

const LARGE = { rows: 4347, columns: 1500, density: 0.05, positives: 0.026 };
const MIDDLE = { rows: 1596, columns: 600, density: 0.05, positives: 0.62 };
const SMALL = { rows: 465, columns: 300, density: 0.05, positives: 0.37 };
const TEN_TIMES = { ...MIDDLE, rows: 15_960 };
/** Timed alone: the peers take many minutes here. */
const HUGE = { rows: Math.ceil(500_000 * SCALE), columns: 10, density: 1, positives: 0.3 };

/** The shape, its trees, and how many times as fast as the faster peer the fit has to be. */
const CASES: [Shape, number, number][] = [
  [LARGE, 500, 3],
  [MIDDLE, 500, 3],
  [SMALL, 500, 3],
  [{ ...MIDDLE, density: 0.01 }, 500, 1],
  [{ ...MIDDLE, density: 0.3 }, 500, 1],
  [{ rows: 1500, columns: 30, density: 1, positives: 0.5 }, 500, 1],
  // The peers would need minutes for 500 trees here.
  [TEN_TIMES, 100, 1],
];

const nameOf = ({ rows, columns, density }: Shape) => `${rows} × ${columns}, ${100 * density}% filled`;

const script = (name: string) => join(__dirname, 'forest', name);
const [TRAIN, TEST, OURS] = ['train.svmlight', 'test.svmlight', 'ours.cjs'].map((name) =>
  join(benchDir('forest'), name),
);

function writeRows(shape: Shape) {
  writeFileSync(TRAIN, svmlightText(syntheticRows(shape, 'train')));
  writeFileSync(TEST, svmlightText(syntheticRows({ ...shape, rows: TEST_ROWS }, 'test')));
}

const output = (program: string, ...args: string[]) => JSON.parse(measure(program, args).stdout);

/** What `chartlight fit` reports: elapsed seconds in a new process, so with the engine's warming up. */
function commandSeconds(threads: number): number {
  const args = [CLI, 'fit', 'forest', TRAIN, '--predict', TEST, '--threads', `${threads}`, '--json'];
  return median([1, 2, 3].map(() => output(process.execPath, ...args).fitSeconds));
}

function besidePeers(shape: Shape, trees: number, target: number) {
  writeRows(shape);
  const ours = output(process.execPath, OURS, TRAIN, TEST, `${trees}`);
  const scikit = output(peer('python'), script('scikit.py'), TRAIN, TEST, `${trees}`);
  const ranger = output(peer('Rscript'), script('ranger.R'), TRAIN, `${trees}`);
  const fastest = Math.min(scikit.fit, ranger);

  const s = (seconds: number) => `${seconds.toFixed(3)} s`;
  const against = (peer: number, own: number, wanted: number) =>
    `${s(own)}, ${(peer / own).toFixed(1)}× (target ${wanted}×)`;
  console.log(`${nameOf(shape)}, ${trees} trees`);
  console.log(`  fit      ${against(fastest, ours.fit, target)}; scikit-learn ${s(scikit.fit)}, ranger ${s(ranger)}`);
  if (trees === 500) console.log(`  cold fit ${against(fastest, commandSeconds(1), target)}, elapsed`);
  console.log(`  predict  ${against(scikit.predict, ours.predict, 1)}; scikit-learn ${s(scikit.predict)}`);
  console.log(`  AUC      ${ours.auc.toFixed(3)}; scikit-learn ${scikit.auc.toFixed(3)} (one seed)`);
}

export default function forestBench() {
  // Bundled like the product: tsx makes each imported function a getter, which halves the forest's speed.
  buildSync({ entryPoints: [script('ours.ts')], outfile: OURS, bundle: true, platform: 'node', target: 'node20' });
  console.log(`CPU time on one thread; predicting ${TEST_ROWS} rows.`);
  for (const [shape, trees, target] of CASES) besidePeers(shape, Math.ceil(trees * SCALE), target);
  writeRows(HUGE);
  console.log(`${nameOf(HUGE)}, 10 trees: fit ${output(process.execPath, OURS, TRAIN, TEST, '10').fit.toFixed(1)} s`);
  for (const shape of SCALE < 1 ? [LARGE] : [LARGE, TEN_TIMES]) {
    writeRows(shape);
    const ratio = commandSeconds(1) / commandSeconds(2);
    console.log(`Two threads against one, ${nameOf(shape)}: ${ratio.toFixed(2)}× (target 1.7×)`);
  }
}
