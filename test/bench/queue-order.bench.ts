// How many labels "most informative first" needs to match the test AUC of random order, on simulated studies.
import { orderQueue, type Order } from '../../src/core/labels/queue-order';
import { builtin } from '../../src/core/learn/builtin';
import { labelsOf } from '../../src/core/learn/datasets';
import { fitMethod } from '../../src/core/learn/fit-method';
import { missingLabels } from '../../src/core/learn/fit-methods';
import type { Example } from '../../src/core/learn/methods';
import { valueOf } from '../../src/core/learn/model';
import { calibrated } from '../../src/core/learn/platt';
import { isTestPatient } from '../../src/core/learn/split';
import { auc } from '../../src/core/stats/metrics';
import { simulatedExamples } from './models/simulated';

const SEEDS = Math.ceil(20 * Number(process.env.BENCH_SCALE ?? 1));
const CHARTS = 1200;
/** Labels between retrainings, test charts included. */
const STEP = 20;
const BUDGET = 400;
/** An AUC this close counts as matched, for either order. */
const CLOSE = 0.001;

export default async function () {
  const studies: Example[][] = [];
  for (let seed = 1; seed <= SEEDS; seed++) studies.push(await simulatedExamples(seed, CHARTS, 5));
  console.log(`The SVM's mean test AUC over ${SEEDS} simulated studies of ${CHARTS} charts (target: half the labels)`);
  const [random, informative] = [await meanCurve(studies, 'random'), await meanCurve(studies, 'informative')];
  const goal = random.at(-1)!;
  const [byChance, needed] = [random, informative].map(
    (curve) => STEP * (1 + curve.findIndex((value) => value >= goal - CLOSE)),
  );
  const outcome = needed ? `needs ${needed}, or ${(needed / byChance).toFixed(2)} of them` : `has not after ${BUDGET}`;
  console.log(`  Random order reaches ${goal.toFixed(3)} with ${byChance} labels; most informative first ${outcome}`);
  for (const [order, curve] of Object.entries({ random, informative })) {
    console.log(`  ${order}, every ${STEP} labels: ${curve.map((value) => value.toFixed(3)).join(' ')}`);
  }
}

async function meanCurve(studies: Example[][], order: Order) {
  const runs: number[][] = [];
  for (const [i, examples] of studies.entries()) runs.push(await review(examples, order, i + 1));
  return runs[0].map((_, step) => runs.reduce((sum, run) => sum + run[step], 0) / runs.length);
}

/** Labels charts from the top of the queue, and gives the AUC on all test charts after each step. */
async function review(examples: Example[], order: Order, seed: number) {
  const byPatient = new Map(examples.map((example) => [example.patient, example]));
  const test = examples.filter(({ patient }) => isTestPatient(seed, patient));
  const reviewed = new Set<string>();
  const curve: number[] = [];
  let probabilityOf: (patient: string) => number | null = () => null;

  while (reviewed.size < BUDGET) {
    const queue = orderQueue([...byPatient.keys()], order, seed, probabilityOf, (patient) => reviewed.has(patient));
    const next = queue.filter(({ patient }) => !reviewed.has(patient)).slice(0, STEP);
    for (const { patient } of next) reviewed.add(patient);
    const training = examples.filter(({ patient }) => reviewed.has(patient) && !isTestPatient(seed, patient));
    if (!missingLabels(training)) {
      const { model, calibration } = await fitMethod('svm', training, { learner: builtin, seed, targetPpv: 0.95 });
      probabilityOf = (patient) => calibrated(calibration, valueOf(model, byPatient.get(patient)!.features));
    }
    curve.push(
      auc(
        labelsOf(test),
        test.map(({ patient }) => probabilityOf(patient) ?? 0.5),
      )!,
    );
  }
  return curve;
}
