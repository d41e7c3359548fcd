// The forest beside scikit-learn and ranger, on the same svmlight files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fitForest } from '../../src/core/learn/forest/forest';
import { predictForest } from '../../src/core/learn/forest/predict';
import { auc } from '../../src/core/stats/metrics';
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
  [{ rows: Math.ceil(500_000 * SCALE), columns: 10, density: 1, positives: 0.3 }, 5, 1],
];

const nameOf = ({ rows, columns, density }: Shape) => `${rows} × ${columns}, ${100 * density}% filled`;

function writeRows(shape: Shape) {
  const [train, test] = [syntheticRows(shape, 'train'), syntheticRows({ ...shape, rows: TEST_ROWS }, 'test')];
  const [trainFile, testFile] = ['train', 'test'].map((name) => join(benchDir('forest'), `${name}.svmlight`));
  writeFileSync(trainFile, svmlightText(train));
  writeFileSync(testFile, svmlightText(test));
  return { train, test, trainFile, testFile };
}

/** The median CPU seconds of three runs, and the last one's result. */
function timed<T>(work: () => T): [number, T] {
  let result!: T;
  const seconds = [1, 2, 3].map(() => {
    const before = process.cpuUsage();
    result = work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return [median(seconds), result];
}

/** What `chartlight fit` reports: elapsed seconds in a new process, so with the engine's warming up. */
function commandSeconds({ trainFile, testFile }: ReturnType<typeof writeRows>, threads: number): number {
  const args = [CLI, 'fit', 'forest', trainFile, '--predict', testFile, '--threads', `${threads}`, '--json'];
  return median([1, 2, 3].map(() => JSON.parse(measure(process.execPath, args).stdout).fitSeconds));
}

function besidePeers(shape: Shape, trees: number, target: number) {
  const rows = writeRows(shape);
  const { train, test, trainFile, testFile } = rows;
  const [fit, forest] = timed(() => fitForest(train.matrix, train.labels, { seed: 1, trees }));
  const [predict, votes] = timed(() => predictForest(forest, test.matrix));
  const script = (name: string) => join(__dirname, 'forest', name);
  const scikit = JSON.parse(measure(peer('python'), [script('scikit.py'), trainFile, testFile, `${trees}`]).stdout);
  const ranger = Number(measure(peer('Rscript'), [script('ranger.R'), trainFile, `${trees}`]).stdout);
  const fastest = Math.min(scikit.fit, ranger);

  const s = (seconds: number) => `${seconds.toFixed(3)} s`;
  const times = (ratio: number) => `${ratio.toFixed(1)}×`;
  console.log(`${nameOf(shape)}, ${trees} trees`);
  console.log(
    `  fit      ${s(fit)}; scikit-learn ${s(scikit.fit)}, ranger ${s(ranger)}: ${times(fastest / fit)} (target ${target}×)`,
  );
  if (trees === 500) {
    const cold = commandSeconds(rows, 1);
    console.log(`  cold fit ${s(cold)} elapsed: ${times(fastest / cold)} (target ${target}×)`);
  }
  console.log(
    `  predict  ${s(predict)}; scikit-learn ${s(scikit.predict)}: ${times(scikit.predict / predict)} (target 1×)`,
  );
  console.log(`  AUC      ${auc(test.labels, votes)!.toFixed(3)}; scikit-learn ${scikit.auc.toFixed(3)} (one seed)`);
}

export default function forestBench() {
  console.log(`CPU time on one thread; predicting ${TEST_ROWS} rows.`);
  for (const [shape, trees, target] of CASES) besidePeers(shape, Math.ceil(trees * SCALE), target);
  for (const shape of SCALE < 1 ? [LARGE] : [LARGE, TEN_TIMES]) {
    const rows = writeRows(shape);
    const ratio = commandSeconds(rows, 1) / commandSeconds(rows, 2);
    console.log(`Two threads against one, ${nameOf(shape)}: ${ratio.toFixed(2)}× (target 1.7×)`);
  }
}
