import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FEATURE_SETS } from '../../src/core/detect/feature-sets';
import { builtin } from '../../src/core/learn/builtin';
import { forestData, labelsOf, svmData } from '../../src/core/learn/datasets';
import { denseRows } from '../../src/core/learn/matrix';
import { mljs } from '../../src/core/learn/mljs/mljs';
import { fitProbabilitySvm } from '../../src/core/learn/probability-svm';
import { isTestPatient } from '../../src/core/learn/split';
import { orderQueue } from '../../src/core/labels/queue-order';
import { hashUnit } from '../../src/core/random';
import { CLI, cliJson } from '../support/cli';
import { syntheticRows } from '../support/synthetic-rows';
import { benchDir, measure, peer } from './measure';
import { simulatedExamples } from './models/simulated';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const NOTES = 10;
const ms = (seconds: number) => `${(1000 * seconds).toFixed(0)} ms`;
const times = (theirs: number, ours: number) => `${(theirs / ours).toFixed(1)}×`;

export default async function () {
  svmAgainstLibSvm();
  mljsAgainstBuiltin();
  await retrainAndEvaluate();
  const patients = Array.from({ length: 100_000 }, (_, i) => `P${i}`);
  const ordering = cpuSeconds(() => orderQueue(patients, 'informative', 1, (patient) => hashUnit(patient)), 3);
  console.log(`Ordering a queue of 100,000 charts: ${ms(ordering)}`);
}

/** The least of `repeats` runs. */
function cpuSeconds(work: () => unknown, repeats = 1) {
  const runs = Array.from({ length: repeats }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  });
  return Math.min(...runs);
}

function scikit(job: object) {
  const path = join(benchDir('models'), 'job.json');
  writeFileSync(path, JSON.stringify(job));
  const env = { OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  return JSON.parse(measure(peer('python'), [join(__dirname, 'models/scikit.py'), path], { env }).stdout);
}

function dataOf(rows: number, columns: number, density = 1) {
  const { matrix, labels } = syntheticRows({ rows: Math.round(rows * SCALE), columns, density, positives: 0.3 }, 1);
  return { rows: denseRows(matrix), labels: [...labels] };
}

function svmAgainstLibSvm() {
  console.log('SVM against LibSVM in scikit-learn, CPU time (target: 2×, decision values within 0.01)');
  for (const [rows, columns, density, type, cost] of [
    [1512, 12, 1, 'rbf', 1],
    [1512, 12, 1, 'rbf', 30],
    [1512, 12, 1, 'linear', 1],
    [6000, 30, 1, 'rbf', 1],
    [1596, 600, 0.05, 'rbf', 1],
  ] as const) {
    const data = dataOf(rows, columns, density);
    const kernel = type === 'rbf' ? { type, gamma: 1 / columns } : { type };
    const repeats = rows * columns < 20_000 ? 10 : 2;
    const fit = () => builtin.svmTrainer(data, kernel, 1)([...data.rows.keys()], [cost], false)[0];
    const alone = cpuSeconds(fit, repeats);
    const calibrated = cpuSeconds(() => fitProbabilitySvm(data, builtin, 1, { kernel: type, cost, scale: false }), 2);
    const theirs = scikit({ ...data, kernel, cost, repeats });
    const { valueAt } = fit();
    const furthest = Math.max(...theirs.values.map((value: number, row: number) => Math.abs(value - valueAt(row))));
    console.log(
      `  ${data.rows.length} × ${columns}, ${type}, C = ${cost}: one fit ${ms(alone)} against ${ms(theirs.alone)}, ` +
        `${times(theirs.alone, alone)}; with probabilities ${ms(calibrated)} against ${ms(theirs.calibrated)}, ` +
        `${times(theirs.calibrated, calibrated)}; values within ${furthest.toFixed(4)}`,
    );
  }
}

function mljsAgainstBuiltin() {
  const data = dataOf(500, 12);
  for (const learner of [builtin, mljs]) {
    const svm = cpuSeconds(() => fitProbabilitySvm(data, learner, 1, {}), 2);
    let trees = 0;
    const forest = cpuSeconds(() => (trees = learner.fitForest(data, 1).forest.trees.length), 2);
    const figures = `SVM with probabilities ${ms(svm)}, forest of ${trees} trees ${ms(forest)}`;
    console.log(`Engine ${learner.engine}, ${data.rows.length} × 12: ${figures}`);
  }
}

async function retrainAndEvaluate() {
  const charts = Math.round(2268 * SCALE);
  const study = join(benchDir('models'), 'study');
  rmSync(study, { recursive: true, force: true });
  // With the analysis cached, the length of a chart plays no part.
  cliJson('demo', study, '--patients', `${charts}`, '--notes', `${NOTES}`, '--seed', '1', '--no-labels');
  cliJson('cohort', '--study', study);
  cliJson('import-labels', join(study, 'truth.csv'), '--study', study, '--reviewer', 'truth');
  // With no model yet, `evaluate` trains one first.
  const ours = measure(process.execPath, [CLI, 'evaluate', '--study', study]);

  const training = (await simulatedExamples(1, charts, NOTES)).filter(({ patient }) => !isTestPatient(1, patient));
  const theirs = scikit({
    grid: builtin.grid,
    labels: labelsOf(training),
    svms: FEATURE_SETS.map((set) => ({ rows: svmData(training, set).data.rows, ours: set === 'exposure' })),
    forestRows: forestData(training, 'exposure').rows,
  });
  console.log(
    `Retraining and evaluating ${charts} simulated labelled charts, the whole process: ${ours.seconds.toFixed(1)} s, ` +
      `${ours.cpuSeconds.toFixed(1)} CPU s (target: under 10 s). The same SVM grid and forest alone in scikit-learn: ` +
      `${theirs.seconds.toFixed(1)} CPU s, ${times(theirs.seconds, ours.seconds)} (target: 2×)`,
  );
}
