import { baggingOf, bagMatrix, columnName, type Bag } from '../../core/detect/temporal/bags';
import type { DataSet } from '../../core/detect/temporal/data-set';
import { columnsIn, commonColumns } from '../../core/detect/temporal/sparsity';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { denseRows, subMatrix } from '../../core/learn/matrix';
import { toCsv } from '../../exchange/csv';
import { svmlightText } from '../../exchange/svmlight';
import { writeInStudy, type Study } from '../study';
import { withWorkers } from '../workers/workers';
import { checkSelection, readDataSets, type Selection } from './selection';

const FOLDER = 'reports/features';
/** CSV spells out every zero. */
const MOST_CSV_CELLS = 50_000_000;

export interface FeatureOptions extends Selection {
  format: 'svmlight' | 'csv';
  /** Leave out the features that the paper's sparsity filter would, judged on all patients. */
  filter?: boolean;
}

export interface FeatureFile {
  code: string;
  bag: Bag;
  days: number;
  rows: number;
  columns: number;
  path: string;
}

/** Writes a feature matrix for each data set, bag and length of history: the weighted bag at 90 days by default. */
export async function exportFeatures(study: Study, options: FeatureOptions, job: Job): Promise<FeatureFile[]> {
  const selection = checkSelection(study, options, { bags: ['weighted'], days: [90] });
  if (selection.bags.includes('decay')) {
    throw new UserError('The decay bag has no single matrix, because each fold chooses its own rate.');
  }
  const { dataSets } = await withWorkers(undefined, (workers) => readDataSets(study, selection, workers, job));
  const matrices = dataSets
    .filter(({ patients }) => patients.length > 0)
    .flatMap((dataSet) => selection.bags.flatMap((bag) => selection.days.map((days) => ({ dataSet, bag, days }))));
  if (matrices.length === 0) {
    throw new UserError(`No chart has a dated ICD-10 code in the family of ${selection.codes.join(', ')}.`);
  }
  const files: FeatureFile[] = [];
  for (const matrix of matrices) {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Writing features', done: files.length, total: matrices.length });
    files.push(await writeMatrix(study, matrix, options));
  }
  return files;
}

async function writeMatrix(
  study: Study,
  { dataSet, bag, days }: { dataSet: DataSet; bag: Bag; days: number },
  { format, filter }: FeatureOptions,
): Promise<FeatureFile> {
  const { code, patients, labels } = dataSet;
  const bagging = baggingOf(bag, days);
  const whole = bagMatrix(dataSet, bagging);
  const everyone = [...patients.keys()];
  const kept = filter ? commonColumns(whole, everyone) : columnsIn(whole, everyone, 1);
  const matrix = subMatrix(whole, everyone, kept);
  const names = kept.map((column) => columnName(dataSet, bagging, column));
  const write = (ending: string, text: string): Promise<string> =>
    writeInStudy(study, `${FOLDER}/${code}-${bag}-${days}.${ending}`, text);
  const file = { code, bag, days, rows: matrix.rows, columns: matrix.columns };

  if (format === 'csv') {
    if (matrix.rows * matrix.columns > MOST_CSV_CELLS) {
      throw new UserError(`The ${bag} bag of ${code} is too large for CSV. Export it as svmlight, or filter it.`);
    }
    const rows = denseRows(matrix).map((row, i) => [patients[i], labels[i], ...row]);
    return { ...file, path: await write('csv', toCsv([['patient', 'label', ...names], ...rows])) };
  }
  await write('rows.csv', toCsv([['line', 'patient'], ...patients.map((patient, i) => [i + 1, patient])]));
  await write('columns.csv', toCsv([['index', 'feature'], ...names.map((name, i) => [i + 1, name])]));
  return { ...file, path: await write('svmlight', svmlightText({ matrix, labels })) };
}
