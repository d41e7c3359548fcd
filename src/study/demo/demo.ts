import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { count } from '../../core/words';
import { toCsv } from '../../exchange/csv';
import { TEMPORAL_PATIENTS } from '../../simulate/temporal/chart';
import { CHARTS_FOLDER } from '../charts';
import { saveVerdicts } from '../labels/record';
import { train } from '../models/train';
import { createStudy, studyFolder, writeInStudy, type Study } from '../study';
import { withWorkers } from '../workers/workers';
import { writeCharts, type Batch, type Truth } from './charts';
import { makeWay, removeDemo, writeReceipt } from './folder';
import { DEMO_DEFAULTS, type DemoOptions } from './options';

export interface DemoResult {
  study: string;
  patients: number;
  notes: number;
  /** Charts that the simulated reviewer labelled. */
  labelled: number;
  /** False when those labels are too few to train on. */
  trained: boolean;
}

const REVIEWER = 'Simulated reviewer';
const LABELLED = { share: 0.5, atMost: 150 };
const LIMITS = { patients: 1_000_000, notes: 20_000 };
/** A batch is about a third of a second's work. */
const BATCH = { notes: 5000, charts: 500 };
const TITLES = { review: 'Demo: bleeding on clopidogrel', temporal: 'Demo: timing of events' };

/** Writes a simulated study. If it fails or is cancelled, it leaves no part of one behind. */
export async function writeDemo(dir: string, options: DemoOptions = {}, job: Job = {}): Promise<DemoResult> {
  const { kind, patients, notes, seed, labels } = settle(options);
  await makeWay(dir);
  const study = await createStudy(dir, { title: TITLES[kind], seed, simulated: true });
  try {
    const folder = await studyFolder(study, CHARTS_FOLDER);
    const truths = await writeAllCharts({ folder, kind, notes, seed, from: 0, to: patients }, job);
    await writeTruth(study, truths);
    const labelled = labels ? await labelPart(study, truths) : 0;
    const trained = labelled > 0 && (await trainIfEnough(study, job));
    await writeReceipt(dir);
    const written = truths.reduce((sum, truth) => sum + truth.notes, 0);
    return { study: study.dir, patients, notes: written, labelled, trained };
  } catch (error) {
    await removeDemo(dir);
    throw error;
  }
}

function settle(options: DemoOptions): Required<DemoOptions> {
  const { kind = 'review', seed = DEMO_DEFAULTS.seed, labels = true } = options;
  if (kind === 'temporal') {
    if (options.patients ?? options.notes) {
      throw new UserError("The temporal demo has the paper's numbers of patients and no notes, so its size is fixed.");
    }
    return { kind, seed, patients: TEMPORAL_PATIENTS, notes: 0, labels: false };
  }
  const { patients = DEMO_DEFAULTS.patients, notes = DEMO_DEFAULTS.notes } = options;
  if (patients > LIMITS.patients || notes > LIMITS.notes) {
    throw new UserError(`A demo has at most ${count(LIMITS.patients, 'chart')} of ${count(LIMITS.notes, 'note')}.`);
  }
  return { kind, seed, patients, notes, labels };
}

async function writeAllCharts(all: Batch, job: Job): Promise<Truth[]> {
  const size = Math.min(Math.ceil(BATCH.notes / all.notes), BATCH.charts);
  const report = (done: number): void => job.progress?.({ step: 'Simulating charts', done, total: all.to });
  report(0);
  if (all.to <= size) return writeCharts(all, job);
  return withWorkers(undefined, async (workers) => {
    const batches: Truth[][] = [];
    let [next, done] = [0, 0];
    const work = async (): Promise<void> => {
      while (next * size < all.to) {
        const i = next++;
        const batch = { ...all, from: i * size, to: Math.min((i + 1) * size, all.to) };
        batches[i] = await workers.run('demo', 'writeCharts', batch, { signal: job.signal });
        report((done += batches[i].length));
      }
    };
    await Promise.all(Array.from({ length: workers.size }, work));
    return batches.flat();
  });
}

async function writeTruth(study: Study, truths: Truth[]): Promise<void> {
  const verdicts = truths.flatMap(({ patient, verdict }) => (verdict ? [[patient, verdict]] : []));
  const sentences = truths.flatMap(({ patient, plot, basis = [] }) =>
    basis.map(({ note, start, end }) => [patient, note, start, end, plot]),
  );
  const ades = truths.flatMap(({ patient, ades }) => ades.map(({ code, coded }) => [patient, code, coded]));
  for (const [file, header, rows] of [
    ['truth.csv', ['patient', 'verdict'], verdicts],
    ['truth-sentences.csv', ['patient', 'note', 'start', 'end', 'story'], sentences],
    ['truth-ades.csv', ['patient', 'code', 'coded'], ades],
  ] as const) {
    if (rows.length) await writeInStudy(study, file, toCsv([[...header], ...rows]));
  }
}

/** Patients are drawn independently of their numbers, so the first ones are a random sample. */
async function labelPart(study: Study, truths: Truth[]): Promise<number> {
  const sitting = { reviewer: REVIEWER, picked: 'random', scoresVisible: false, highlightsVisible: false } as const;
  const inputs = truths
    .slice(0, Math.min(Math.floor(truths.length * LABELLED.share), LABELLED.atMost))
    .flatMap(({ patient, verdict, hash }) => (verdict ? { ...sitting, patient, verdict, chartHash: hash } : []));
  return (await saveVerdicts(study, inputs)).length;
}

async function trainIfEnough(study: Study, job: Job): Promise<boolean> {
  try {
    await train(study, {}, job);
    return true;
  } catch (error) {
    if (error instanceof UserError) return false;
    throw error;
  }
}
