import { BAGS, type Bag } from '../../core/detect/temporal/bags';
import { adeName, checkAdeCodes, PAPER_CODES } from '../../core/detect/temporal/codes';
import { classSizes, dataSetOf, shortfall, type DataSet } from '../../core/detect/temporal/data-set';
import type { DataSetSummary } from '../../core/detect/temporal/experiment';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { indexCharts } from '../analysis/index-charts';
import type { Study } from '../study';
import type { Workers } from '../workers/workers';
import { chartsInFamily, readHistories } from './histories';

const LONGEST_HISTORY = 3650;
/** The history that `train` reads too, so that shorter ones share its cache. */
const USUAL_HISTORY = 90;

/** The data sets, strategies and lengths of history that a user asked for. */
export interface Selection {
  codes?: string[];
  bags?: string[];
  days?: number[];
}

export interface CheckedSelection {
  codes: string[];
  bags: Bag[];
  days: number[];
}

export function studyCodes(study: Study): string[] {
  return checkAdeCodes(study.settings.adeCodes ?? PAPER_CODES);
}

export function checkSelection(
  study: Study,
  selection: Selection,
  defaults: { bags: readonly Bag[]; days: number[] },
): CheckedSelection {
  const bags = selection.bags?.map((bag) => bag.toLowerCase()) ?? defaults.bags;
  const unknown = bags.find((name) => !BAGS.some((bag) => bag === name));
  if (unknown !== undefined) throw new UserError(`There is no bag "${unknown}". The bags are ${BAGS.join(', ')}.`);
  const days = [...new Set(selection.days ?? defaults.days)].sort((a, b) => a - b);
  if (days.some((length) => !Number.isInteger(length) || length < 1 || length > LONGEST_HISTORY)) {
    throw new UserError(`Days of history are whole numbers from 1 to ${LONGEST_HISTORY}.`);
  }
  const codes = selection.codes ? checkAdeCodes(selection.codes) : studyCodes(study);
  return { codes, days, bags: BAGS.filter((bag) => bags.includes(bag)) };
}

export interface DataSets {
  dataSets: DataSet[];
  summaries: DataSetSummary[];
  /** A message for each chart that could not be read. */
  problems: string[];
}

/** The paper's data sets, labelled by diagnosis codes alone. */
export async function readDataSets(
  study: Study,
  { codes, bags, days }: CheckedSelection,
  workers: Workers,
  job: Job,
): Promise<DataSets> {
  const { charts, problems } = await indexCharts(study, job);
  if (charts.length === 0) throw new UserError(problems[0]?.message ?? `There are no charts in ${study.dir}.`);
  const options = { codes, days: Math.max(USUAL_HISTORY, ...days), notes: bags.includes('notes') };
  const histories = await readHistories(study, charts, options, workers, job);
  const dataSets = [...histories].map(([code, byPatient]) => dataSetOf(code, byPatient));
  const summaries = dataSets.map(({ code, labels }) => {
    const sizes = classSizes(labels);
    const undated = chartsInFamily(charts, code).length - labels.length;
    return { code, name: adeName(code), ...sizes, undated, shortfall: shortfall(sizes) ?? null };
  });
  return { dataSets, summaries, problems: problems.map(({ message }) => message) };
}
