import { UserError } from '../../core/errors';
import type { SpanLabel } from '../../core/labels/event';
import { placeSpan } from '../../core/labels/spans';
import { spansOf } from '../../core/labels/state';
import type { ReviewedChart } from '../../core/review/chart';
import { analyserOf } from '../analysis/analyser';
import type { ChartEntry } from '../analysis/chart-index';
import { readChart } from '../charts';
import type { StudyState } from './state';

/** The chart before, the open one and the next. */
const KEPT = 3;

export interface LoadedChart extends ReviewedChart {
  entry: ChartEntry;
  /** Of the content that was read, which is what a label records. */
  hash: string;
  /** The reviewer's marks whose words are no longer where she put them. */
  orphans: SpanLabel[];
}

/** The last few charts, read and analysed with one reviewer's own corrections. */
export class LoadedCharts {
  private readonly kept = new Map<string, LoadedChart>();

  async get({ study, byPatient, labels }: StudyState, patient: string, reviewer: string): Promise<LoadedChart> {
    const entry = byPatient.get(patient);
    if (!entry) throw new UserError('That chart is no longer in the study, or is still being read.');
    const spans = spansOf(labels.events, patient, reviewer);
    const key = JSON.stringify([entry.hash, study.definitionVersion, spans]);
    let chart = this.kept.get(key);
    if (!chart) {
      const { timeline, hash } = await readChart(study, entry.file);
      if (timeline.patient !== patient) throw new UserError('That chart has just been replaced. Choose it again.');
      const placed = spans.map((span) => ({ span, source: placeSpan(timeline, span) }));
      chart = {
        entry,
        hash,
        timeline,
        definition: study.definition,
        analysis: analyserOf(study)(timeline, spans),
        marks: placed.flatMap(({ span, source }) => (source ? { span, source } : [])),
        orphans: placed.flatMap(({ span, source }) => (source ? [] : span)),
      };
    }
    this.kept.delete(key);
    this.kept.set(key, chart);
    if (this.kept.size > KEPT) this.kept.delete([...this.kept.keys()][0]);
    return chart;
  }
}
