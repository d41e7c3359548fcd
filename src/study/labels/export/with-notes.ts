import { groupBy } from '../../../core/groups';
import type { Job } from '../../../core/job';
import type { LabelEvent } from '../../../core/labels/event';
import { reviewerKey } from '../../../core/labels/reviewer';
import { placeSpan } from '../../../core/labels/spans';
import { isDecision, isMark } from '../../../core/labels/state';
import { count } from '../../../core/words';
import { BRAT_CONFIG, bratConfig, bratDocument } from '../../../exchange/labels/brat';
import { chartText } from '../../../exchange/labels/chart-text';
import type { ReviewedChart } from '../../../exchange/labels/foreign';
import { labelStudioTask } from '../../../exchange/labels/label-studio';
import type { Study } from '../../study';
import { safeFileName } from '../file-names';
import { ChartFinder } from '../find-charts';

export interface NotesExport {
  study: Study;
  /** Standing verdicts, rulings and marks. */
  labels: LabelEvent[];
  job: Job;
  /** What had to be left out is added here. */
  warnings: string[];
}

/** One chart at a time, so that memory does not grow with the study. */
async function* reviewedCharts({ study, labels, job, warnings }: NotesExport): AsyncGenerator<ReviewedChart> {
  const finder = await ChartFinder.open(study, job);
  const charts = [...groupBy(labels, ({ patient }) => patient)];
  const present = charts.filter(([patient]) => finder.has(patient));
  let orphans = 0;
  for (const [done, [patient, events]] of present.entries()) {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Writing charts', done, total: present.length });
    const { timeline } = await finder.read(patient);
    const reviews = [...groupBy(events, ({ reviewer }) => reviewer)].map(([reviewer, own]) => {
      const all = own.filter(isMark).map(({ span }) => span);
      const spans = all.filter((span) => placeSpan(timeline, span));
      orphans += all.length - spans.length;
      return { reviewer, decisions: own.filter(isDecision), spans };
    });
    yield { timeline, reviews };
  }
  const gone = charts.length - present.length;
  if (gone) warnings.push(`Left out: the labels of ${count(gone, 'chart')} no longer in the study.`);
  if (orphans) warnings.push(`Left out: ${count(orphans, 'orphaned mark')}, whose note has changed or gone.`);
}

const reviewersIn = ({ labels }: NotesExport): string[] => [...new Set(labels.map(({ reviewer }) => reviewer))].sort();

export async function* labelStudioChunks(input: NotesExport): AsyncGenerator<string> {
  const reviewers = reviewersIn(input);
  let id = 0;
  yield '[';
  for await (const chart of reviewedCharts(input)) {
    yield `${id ? ',' : ''}\n${JSON.stringify(labelStudioTask(chart, ++id, reviewers))}`;
  }
  yield '\n]\n';
}

export async function* bratFiles(input: NotesExport): AsyncGenerator<[string, string]> {
  const folderOf = (reviewer: string): string => safeFileName(reviewerKey(reviewer));
  for (const reviewer of reviewersIn(input)) yield [`${folderOf(reviewer)}/${BRAT_CONFIG}`, bratConfig(reviewer)];
  for await (const { timeline, reviews } of reviewedCharts(input)) {
    const text = chartText(timeline);
    for (const review of reviews) {
      const { txt, ann } = bratDocument(text, review);
      const name = `${folderOf(review.reviewer)}/${safeFileName(timeline.patient)}`;
      yield [`${name}.txt`, txt];
      yield [`${name}.ann`, ann];
    }
  }
}
