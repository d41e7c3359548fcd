import { setImmediate } from 'node:timers/promises';
import { fitAdeModel, MODEL_BAGGING } from '../../core/detect/temporal/ade-model';
import { adeName, asAdeCode, hasCode } from '../../core/detect/temporal/codes';
import { classSizes, dataSetOf, shortfall, type ClassSizes } from '../../core/detect/temporal/data-set';
import type { History } from '../../core/detect/temporal/history';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import type { LabelEvent } from '../../core/labels/event';
import { goldLabels } from '../../core/labels/gold';
import type { ChartEntry } from '../analysis/chart-index';
import { indexCharts } from '../analysis/index-charts';
import { contentHash } from '../files';
import { readLabels } from '../labels/store';
import { NewerFormatError } from '../stored-json';
import type { Study } from '../study';
import { withWorkers } from '../workers/workers';
import { historyHash, isForestWhole, readRecord, removeModel, storedCodes, writeModel } from './ade-store';
import { chartsInFamily, readHistories } from './histories';
import { studyCodes } from './selection';
import { shareOut } from './share-out';

/** What became of one ADE code in a training. */
export interface AdeTraining extends ClassSizes {
  code: string;
  name: string;
  /** It has a model that is up to date. */
  trained: boolean;
  /** Of the out-of-fold probabilities. */
  auc: number | null;
  message: string;
}

interface Plan {
  code: string;
  /** By patient: whether a positive, by the verdicts and else by the code. Null when reviewers are unsure or differ. */
  classes: Map<string, boolean | null>;
  inputs: string;
}

/** Brings the model of each ADE code up to date, and tells of each code that some patient has. */
export async function trainAdeModels(study: Study, job: Job, indexed?: readonly ChartEntry[]): Promise<AdeTraining[]> {
  const charts = indexed ?? (await indexCharts(study, job)).charts;
  const verdicts = await adeVerdicts(study);
  const codes = [...new Set([...studyCodes(study), ...verdicts.map(({ target }) => target)])].sort();
  const outcomes = new Map<string, AdeTraining>();
  const due: Plan[] = [];
  for (const code of codes) {
    const plan = planOf(study, code, chartsInFamily(charts, code), verdicts);
    const sizes = sizesOf([...plan.classes.values()]);
    const standing = await standingOutcome(study, plan);
    if (standing || shortfall(sizes)) outcomes.set(code, standing ?? outcomeOf(code, sizes));
    else due.push(plan);
  }

  if (due.length > 0) {
    await withWorkers(undefined, async (workers) => {
      const options = { codes: due.map(({ code }) => code), days: MODEL_BAGGING.days, notes: false };
      const byCode = await readHistories(study, charts, options, workers, job);
      const sharing = { workers, job, step: 'Training ADE models', costOf: ({ classes }: Plan) => classes.size };
      await shareOut(due, sharing, async (plan) => {
        const input = { study, plan, histories: byCode.get(plan.code) ?? new Map<string, History>() };
        outcomes.set(plan.code, await workers.run('temporal', 'trainAdeModel', input, { signal: job.signal }));
      });
    });
  }
  for (const code of await storedCodes(study)) if (!outcomes.get(code)?.trained) await removeModel(study, code);
  return codes.flatMap((code) => outcomes.get(code) ?? []).filter(({ positives }) => positives > 0);
}

export async function trainAdeModel(
  { study, plan, histories }: { study: Study; plan: Plan; histories: Map<string, History> },
  job: Job,
): Promise<AdeTraining> {
  const { code, inputs } = plan;
  const classes = [...histories.keys()].map((patient) => plan.classes.get(patient) ?? null);
  const sizes = sizesOf(classes);
  if (shortfall(sizes)) return outcomeOf(code, sizes);

  const dataSet = { ...dataSetOf(code, histories), labels: Uint8Array.from(classes, Number) };
  const training = [...classes.keys()].filter((row) => classes[row] !== null);
  const fitting = fitAdeModel(dataSet, training, study.settings.seed);
  let step = fitting.next();
  for (; !step.done; step = fitting.next()) {
    await setImmediate();
    job.signal?.throwIfAborted();
  }
  const { model, estimates, auc } = step.value;
  const patients = [...histories].map(([patient, history], row) => ({
    patient,
    coded: history.coded,
    history: historyHash(history),
    ...estimates[row],
  }));
  const { simulated } = study.settings;
  await writeModel(study, { format: 1, code, simulated, inputs, ...sizes, auc, patients }, model);
  return outcomeOf(code, sizes, auc);
}

/** The label events whose target is an ADE code, however it was spelled. */
async function adeVerdicts(study: Study): Promise<LabelEvent[]> {
  const { events } = await readLabels(study);
  return events.flatMap((event) => {
    const target = event.target === study.definition.id ? undefined : asAdeCode(event.target);
    return target ? [{ ...event, target }] : [];
  });
}

/** Needs no chart opened, so finding that nothing has changed costs little. */
function planOf(study: Study, code: string, members: ChartEntry[], verdicts: LabelEvent[]): Plan {
  const { labels, unsure, conflicts } = goldLabels(verdicts, code);
  const inDoubt = new Set([...unsure, ...conflicts]);
  const classes = members.map(({ patient, diagnoses }) => {
    const verdict = labels.get(patient)?.verdict;
    return inDoubt.has(patient) ? null : verdict ? verdict === 'case' : hasCode(diagnoses, code);
  });
  const { seed, simulated } = study.settings;
  return {
    code,
    classes: new Map(members.map(({ patient }, i) => [patient, classes[i]])),
    inputs: contentHash(
      JSON.stringify([ENGINE_VERSION, code, seed, simulated, classes, members.map(({ hash }) => hash)]),
    ),
  };
}

/** The outcome of the last training, if its inputs are unchanged and its files are whole. */
async function standingOutcome(study: Study, { code, inputs }: Plan): Promise<AdeTraining | undefined> {
  const record = await readRecord(study, code).catch((error: unknown) => {
    // A damaged model is simply trained again, but that of a newer release is not ours to replace.
    if (error instanceof UserError && !(error instanceof NewerFormatError)) return undefined;
    throw error;
  });
  if (record?.inputs !== inputs || !(await isForestWhole(study, record))) return undefined;
  return outcomeOf(code, record, record.auc);
}

function sizesOf(classes: (boolean | null)[]): ClassSizes {
  return classSizes(classes.filter((isPositive) => isPositive !== null));
}

function outcomeOf(code: string, { positives, negatives }: ClassSizes, auc: number | null = null): AdeTraining {
  const lack = shortfall({ positives, negatives });
  const message = lack ?? `trained on ${positives} positives and ${negatives} negatives`;
  return { code, name: adeName(code), positives, negatives, trained: !lack, auc, message };
}
