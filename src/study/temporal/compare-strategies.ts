import { BAGS, THRESHOLDS } from '../../core/detect/temporal/bags';
import { compareBags, type Experiment } from '../../core/detect/temporal/experiment';
import { NOTE_KEY } from '../../core/detect/temporal/history';
import type { Job } from '../../core/job';
import { count } from '../../core/words';
import { writeInStudy, type Study } from '../study';
import { withWorkers } from '../workers/workers';
import { scoreGrid } from './grid';
import { checkSelection, readDataSets, type Selection } from './selection';

const REPORT_FOLDER = 'reports/temporal';

export interface ComparisonOptions extends Selection {
  threads?: number;
}

export interface ComparisonOutcome extends Experiment {
  /** The path of the HTML report, and of each CSV file beside it. */
  report: string;
  tables: string[];
  simulated: boolean;
  /** How many pieces of the work an earlier run had already done. */
  resumed: number;
  /** What was left out, and why. */
  remarks: string[];
}

/** Runs the temporality paper's experiment on a study, and writes its report. */
export async function compareStrategies(
  study: Study,
  options: ComparisonOptions,
  job: Job,
): Promise<ComparisonOutcome> {
  const asked = checkSelection(study, options, { bags: BAGS, days: THRESHOLDS });
  const remarks: string[] = [];
  const { resumed, ...scored } = await withWorkers(options.threads, async (workers) => {
    const { dataSets, summaries, problems } = await readDataSets(study, asked, workers, job);
    if (problems.length) remarks.push(`${count(problems.length, 'chart')} could not be read and took no part.`);
    const large = dataSets.filter((_, i) => summaries[i].shortfall === null);
    const hasNotes = large.some(({ keys }) => keys.some((key) => key.startsWith(NOTE_KEY)));
    const bags = asked.bags.filter((bag) => bag !== 'notes' || hasNotes);
    if (large.length && bags.length < asked.bags.length) {
      remarks.push("The notes strategy was not run: no note before an index date has any of the definition's terms.");
    }
    const grid = await scoreGrid(study, large, { ...asked, bags }, workers, job);
    return { bags, days: asked.days, dataSets: summaries, ...grid };
  });
  const comparisons = compareBags(scored.results, scored.bags, scored.days);
  const experiment: Experiment = { seed: study.settings.seed, ...scored, comparisons };

  job.progress?.({ step: 'Writing the report', done: 0, total: 0 });
  // The plotting library is large, and the threads that fit forests have no use for it.
  const { temporalReport } = await import('../../exchange/report/temporal/report');
  const { temporalTables } = await import('../../exchange/report/temporal/csv');
  const { simulated } = study.settings;
  const page = temporalReport(experiment, { title: study.title, simulated, remarks });
  const tables = Object.entries(temporalTables(experiment, simulated));
  return {
    ...experiment,
    report: await writeInStudy(study, `${REPORT_FOLDER}/report.html`, page),
    tables: await Promise.all(tables.map(([name, csv]) => writeInStudy(study, `${REPORT_FOLDER}/${name}.csv`, csv))),
    simulated,
    resumed,
    remarks,
  };
}
