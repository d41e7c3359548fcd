import { UserError } from '../../core/errors';
import type { Progress } from '../../core/job';
import type { Verdict } from '../../core/labels/event';
import { chartDocument, defaultView, type ChartDocument, type ChartView } from '../../core/review/document';
import { evidenceItems, firstEvidence } from '../../core/review/evidence-items';
import type { FormValues, PanelChart } from '../../core/review/panel';
import { searchChart, type SearchResult } from '../../core/review/search';
import type { Source, Timeline } from '../../core/timeline/timeline';
import { saveDraft, saveVerdict, undoLast, type Sitting } from '../labels/record';
import type { Study } from '../study';
import type { LiveStudy } from './live-study';
import { LoadedCharts } from './loaded-charts';
import { FIRST_ANSWER, panelOf, stepOf } from './panel';
import { buildQueue, chosenTask, nextTask, type Group, type Queue, type Task } from './queue';
import type { QueueOptions } from './queue-options';
import { queueView, type QueueView } from './queue-view';
import { visibilityOf, type StudyState } from './state';

const MAX_FOUND = 200;

/** Who is reviewing, and how she has set her queue. */
export interface Seat {
  reviewer: string;
  options: QueueOptions;
}

/** One chart, ready to be put on screen. */
export interface ShownChart {
  task: Task;
  timeline: Timeline;
  document: ChartDocument;
  panel: PanelChart;
  /** What the keys for next and previous evidence visit. */
  stops: Source[];
  /** Where the chart opens. */
  at?: Source;
  sitting: Omit<Sitting, 'reviewer'>;
}

/** The use cases of reviewing. The editor runs it on a worker, so arguments and results are plain data. */
export class Review {
  private readonly charts = new LoadedCharts();
  private built: { state: StudyState; seat: string; queue: Queue } | undefined;
  private revision = { number: 0, state: undefined as StudyState | undefined };

  constructor(private readonly live: LiveStudy) {}

  /** The revision changes whenever something did. */
  async refresh(rescan: boolean): Promise<{ revision: number; study: Study; reading?: Progress }> {
    await this.live.refresh(rescan);
    const { state, reading } = this.live;
    if (state !== this.revision.state) this.revision = { number: this.revision.number + 1, state };
    return { revision: this.revision.number, study: state.study, reading };
  }

  stopReading(): Promise<void> {
    return this.live.stopReading();
  }

  async queue(seat: Seat, limits: Partial<Record<Group, number>>, usualLimit: number): Promise<QueueView> {
    return queueView(this.live.state, await this.queueOf(seat), (group) => limits[group] ?? usualLimit);
  }

  async next(seat: Seat, current: Task | undefined, skipped: Set<string>): Promise<Task | undefined> {
    return nextTask(await this.queueOf(seat), current, skipped);
  }

  async choose(seat: Seat, patient: string, target?: string, group?: Group): Promise<Task> {
    return chosenTask(await this.queueOf(seat), patient, target ?? this.live.state.study.definition.id, group);
  }

  /** The patient of a file that was opened by hand, read out of turn if need be. Throws what is wrong with it. */
  async patientIn(file: string): Promise<string> {
    await this.live.readNow(file);
    const { charts, problems } = this.live.state.index;
    const chart = charts.find((entry) => entry.file === file);
    if (chart) return chart.patient;
    throw new UserError(problems.find((problem) => problem.file === file)?.message ?? `${file} is not in the study.`);
  }

  patientWith(chartHash: string): string | undefined {
    return this.live.state.index.charts.find(({ hash }) => hash === chartHash)?.patient;
  }

  /** Patients whose id holds `text`: those that begin with it first. */
  findPatients(text: string): string[] {
    const wanted = text.trim().toLowerCase();
    const found = this.live.state.index.charts
      .map(({ patient }) => patient)
      .filter((id) => id.toLowerCase().includes(wanted));
    const begins = (id: string): boolean => id.toLowerCase().startsWith(wanted);
    return [...found.filter(begins), ...found.filter((id) => !begins(id))].slice(0, MAX_FOUND);
  }

  async search(reviewer: string, patient: string, words: string): Promise<SearchResult> {
    return searchChart((await this.charts.get(this.live.state, patient, reviewer)).timeline, words, MAX_FOUND);
  }

  /** Reads a chart ahead of time, so that it opens at once. */
  async prepare(reviewer: string, patient: string): Promise<void> {
    await this.charts.get(this.live.state, patient, reviewer);
  }

  async show(reviewer: string, task: Task, view?: ChartView, at?: Source): Promise<ShownChart> {
    const { state } = this.live;
    const { patient, target, picked } = task;
    const chart = await this.charts.get(state, patient, reviewer);
    const visible = visibilityOf(state, patient);
    const guided = visible.highlights && target === state.study.definition.id;
    const items = guided ? evidenceItems(chart) : [];
    const panel = panelOf(state, task, reviewer, chart, items);
    const drivers = panel.suggestions?.ades.flatMap((ade) => ade.drivers.flatMap(({ source }) => source ?? [])) ?? [];
    const stops = guided
      ? items.filter(({ decisive }) => decisive).map(({ source }) => source)
      : panel.suggestions?.study
        ? []
        : drivers;
    const opensAt = at ?? (view ? undefined : (firstEvidence(items)?.source ?? stops.at(0)));
    return {
      task,
      timeline: chart.timeline,
      document: chartDocument(chart, view ?? defaultView(chart, guided), guided, opensAt),
      panel,
      stops,
      at: opensAt,
      sitting: {
        patient,
        target,
        picked,
        chartHash: chart.hash,
        scoresVisible: visible.scores,
        highlightsVisible: guided,
      },
    };
  }

  /** Resolves once the answer is on disk, to the step that it was an answer to. */
  async answer(
    task: Task,
    sitting: Sitting,
    verdict: Verdict,
    { comment, answers }: FormValues,
  ): Promise<PanelChart['step']> {
    const { state } = this.live;
    const step = stepOf(state, task, sitting.reviewer);
    if (step === 'first-answer') {
      await saveDraft(state.study, { ...sitting, comment, answers: { ...answers, [FIRST_ANSWER]: verdict } });
    } else {
      await saveVerdict(state.study, {
        ...sitting,
        verdict,
        ruling: step === 'ruling',
        comment: comment.trim(),
        answers,
      });
    }
    await this.afterWrite();
    return step;
  }

  async saveDraft(sitting: Sitting, values: FormValues): Promise<void> {
    await saveDraft(this.live.state.study, { ...sitting, ...values });
    await this.afterWrite();
  }

  /** Takes back the reviewer's last verdict, ruling or mark, and gives the task that it was part of. */
  async undo(seat: Seat): Promise<{ task: Task; what: 'verdict' | 'ruling' | 'mark' } | undefined> {
    const undone = await undoLast(this.live.state.study, seat.reviewer);
    await this.afterWrite();
    if (!undone) return undefined;
    const { patient, target, picked, kind } = undone;
    const group = picked === 'adjudication' ? 'adjudicate' : (await this.choose(seat, patient, target)).group;
    return { task: { patient, target, picked, group }, what: kind === 'verdict' || kind === 'ruling' ? kind : 'mark' };
  }

  /** What is written is saved, and must be reported so even if the study cannot be read just now. */
  private async afterWrite(): Promise<void> {
    await this.live.refreshLabels().catch(() => undefined);
  }

  private async queueOf(seat: Seat): Promise<Queue> {
    const { state } = this.live;
    if (this.built?.state !== state || this.built.seat !== JSON.stringify(seat)) {
      this.built = { state, seat: JSON.stringify(seat), queue: await buildQueue(state, seat.reviewer, seat.options) };
    }
    return this.built.queue;
  }
}
