import * as vscode from 'vscode';
import { count } from '../../core/words';
import type { Group } from '../../study/review/queue';
import { FILTERS, SORTS } from '../../study/review/queue-options';
import type { QueueView } from '../../study/review/queue-view';
import type { ChartEditor } from '../chart/chart-editor';
import { Owner } from '../lifetime';
import { plain, unattended } from '../messages';
import type { Session } from '../session/session';
import { actionItem, groupItems, problemItems, type Item } from './queue-items';

/** Rows listed in a group at first. Each "Show more" lists five times as many. */
const FIRST_ROWS = 10;

/** The queue in the side bar. It holds only the rows on show, however large the study. */
export class QueueTree extends Owner implements vscode.TreeDataProvider<Item> {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChangeTreeData = this.changed.event;
  private readonly tree = this.own(vscode.window.createTreeView('chartlight.queue', { treeDataProvider: this }));
  private readonly limits: Partial<Record<Group, number>> = {};
  private showing: number | undefined;
  view: QueueView | undefined;

  constructor(
    private readonly session: Session,
    private readonly charts: ChartEditor,
  ) {
    super();
    this.own(session.onDidChange(() => unattended(() => this.update())));
    this.own(
      charts.onDidChange(() => {
        if (this.showing !== charts.current?.showing) this.changed.fire();
        this.showing = charts.current?.showing;
      }),
    );
  }

  async reveal(): Promise<void> {
    await vscode.commands.executeCommand('chartlight.queue.focus', { preserveFocus: true });
  }

  showMore(group: Group): Promise<void> {
    this.limits[group] = 5 * (this.limits[group] ?? FIRST_ROWS);
    return this.update();
  }

  getTreeItem(item: Item): Item {
    return item;
  }

  getChildren(parent?: Item): Item[] {
    if (parent) return parent.children;
    const { view } = this;
    if (!view) return this.session.fault ? [actionItem('Try again', 'refresh', 'chartlight.refresh')] : [];
    const open = this.charts.current?.task;
    return [
      ...this.statusItems(view),
      ...problemItems(view.problems),
      ...groupItems(view, ({ task }) => task.patient === open?.patient && task.target === open.target),
    ];
  }

  private async update(): Promise<void> {
    const { study, fault, seat } = this.session;
    const view = study && !fault ? await this.session.review.call('queue', seat, this.limits, FIRST_ROWS) : undefined;
    this.view = view;
    this.tree.description = view && plain(view.title);
    this.tree.message = view ? describeProgress(view) : fault && plain(fault);
    const left = view ? view.progress.total - view.progress.done : 0;
    this.tree.badge = left ? { value: left, tooltip: `${count(left, 'chart')} to do` } : undefined;
    this.changed.fire();
  }

  private statusItems({ disputed }: QueueView): Item[] {
    const { reviewer, reading, paused, options } = this.session;
    const share = reading?.total ? `, ${Math.floor((100 * reading.done) / reading.total)}%` : '';
    const rows: [boolean, string, string, string, string][] = [
      [true, reviewer.name ?? 'Give your name', reviewer.name ? 'switch reviewer' : '', 'account', 'switchReviewer'],
      [Boolean(reading?.total), `${reading?.step}${share}`, 'stop', 'loading~spin', 'stopReading'],
      [paused, 'Some charts are not read yet', 'go on', 'debug-pause', 'refresh'],
      [options.filter !== 'all', FILTERS[options.filter].label, 'filter', 'filter-filled', 'filterQueue'],
      [options.sort !== 'study', SORTS[options.sort].label, 'sorting', 'list-ordered', 'sortQueue'],
      [options.adjudicating, disputed ? 'Adjudicating' : 'Nothing to adjudicate', 'stop', 'law', 'adjudicate'],
    ];
    return rows.flatMap(([shown, label, description, icon, command]) =>
      shown ? Object.assign(actionItem(label, icon, `chartlight.${command}`), { id: command, description }) : [],
    );
  }
}

function describeProgress({ progress: { done, total }, pace }: QueueView): string {
  return `${done.toLocaleString('en-US')} of ${count(total, 'chart')} done${pace ? ` · ${pace}` : ''}`;
}
