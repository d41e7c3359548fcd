import type { FormValues } from '../../core/review/panel';
import type { ChartEditor, OpenChart } from '../chart/chart-editor';
import { unattended } from '../messages';
import type { Session } from '../session/session';

const SAVE_AFTER_MS = 500;

/** What has been typed in the open chart's form. It goes to the label store shortly after, never to editor state. */
export class Draft {
  private typed: { chart: OpenChart; values: FormValues } | undefined;
  private unsaved: NodeJS.Timeout | undefined;

  constructor(
    private readonly session: Session,
    private readonly charts: ChartEditor,
  ) {}

  valuesOf(chart: OpenChart): FormValues {
    return this.typed?.chart.showing === chart.showing ? this.typed.values : chart.panel.values;
  }

  edit(showing: number, values: FormValues): void {
    const chart = this.charts.current;
    if (chart?.showing !== showing) return;
    this.typed = { chart, values };
    this.unsaved ??= setTimeout(() => unattended(() => this.flush()), SAVE_AFTER_MS);
  }

  /** Writes what is waiting. It is called before another chart opens, and before a verdict is saved. */
  async flush(): Promise<void> {
    if (!this.unsaved || !this.typed) return;
    clearTimeout(this.unsaved);
    this.unsaved = undefined;
    const { chart, values } = this.typed;
    await this.session.review.call('saveDraft', { ...chart.sitting, reviewer: chart.reviewer }, values);
  }
}
