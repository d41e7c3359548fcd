import * as vscode from 'vscode';
import type { Verdict } from '../../core/labels/event';
import { oneLine } from '../../core/timeline/describe';
import { count } from '../../core/words';
import type { Group } from '../../study/review/queue';
import type { QueueRow, QueueView } from '../../study/review/queue-view';
import { plain } from '../messages';

export class Item extends vscode.TreeItem {
  children: Item[] = [];
}

const GROUP_LOOKS: Record<Group, { label: string; help: string; open?: boolean; always?: boolean }> = {
  adjudicate: { label: 'To adjudicate', help: 'Answers differ, or a reviewer was unsure.', open: true },
  sample: {
    label: 'Validation sample',
    help: 'Drawn by chance to measure accuracy. Review them in this order.',
    open: true,
  },
  todo: { label: 'To do', help: 'Flagged charts that wait for your verdict.', open: true, always: true },
  again: { label: 'Look again', help: 'These charts have changed since your verdict.' },
  unsure: { label: 'Unsure', help: 'Charts that you marked as unsure.', always: true },
  done: { label: 'Done', help: 'Your verdicts, the latest first.', always: true },
  uncoded: { label: 'Possibly uncoded ADEs', help: 'Their events look like an adverse drug event that nobody coded.' },
  unflagged: { label: 'Not flagged', help: 'These charts do not meet the cohort rule.' },
};

const VERDICT_ICONS: Record<Verdict, string> = { case: 'pass-filled', 'non-case': 'circle-slash', unsure: 'question' };

export function actionItem(label: string, icon: string, command?: string, ...args: unknown[]): Item {
  const item = new Item(plain(label));
  item.iconPath = new vscode.ThemeIcon(icon);
  item.command = command === undefined ? undefined : { title: '', command, arguments: args };
  return item;
}

export function folderItem(id: string, label: string, children: Item[], open = false): Item {
  const { Expanded, Collapsed, None } = vscode.TreeItemCollapsibleState;
  const item = new Item(label, children.length ? (open ? Expanded : Collapsed) : None);
  // VS Code remembers how an id was folded, and would keep a group shut that was empty when it first saw it.
  return Object.assign(item, { id: `${id} ${children.length > 0}`, children });
}

export function groupItems({ groups }: QueueView, isOpen: (row: QueueRow) => boolean): Item[] {
  return groups
    .filter(({ group, total }) => total || GROUP_LOOKS[group].always)
    .map(({ group, total, rows }) => {
      const { label, help, open } = GROUP_LOOKS[group];
      const more =
        total > rows.length
          ? [actionItem(`Show more (${count(total - rows.length, 'other')})`, 'ellipsis', 'chartlight.showMore', group)]
          : [];
      const item = folderItem(group, label, [...rows.map((row) => rowItem(row, isOpen(row))), ...more], open);
      return Object.assign(item, {
        description: total.toLocaleString('en-US'),
        tooltip: help,
        accessibilityInformation: { label: `${label}, ${count(total, 'chart')}` },
      });
    });
}

export function problemItems(problems: string[]): Item[] {
  if (!problems.length) return [];
  const children = problems
    .slice(0, 200)
    .map((problem) =>
      Object.assign(actionItem(oneLine(problem), 'warning', 'chartlight.showProblems'), { tooltip: problem }),
    );
  return [
    Object.assign(folderItem('problems', `${count(problems.length, 'file')} could not be read`, children, true), {
      iconPath: new vscode.ThemeIcon('warning'),
    }),
  ];
}

function rowItem({ task, verdict, detail }: QueueRow, isOpen: boolean): Item {
  const icon = isOpen ? 'arrow-right' : verdict ? VERDICT_ICONS[verdict] : 'circle-large-outline';
  const label = oneLine(task.patient);
  const item = actionItem(label, icon, 'chartlight.openFromQueue', task);
  const spoken = [`Patient ${label}`, detail, isOpen && 'open now'].filter(Boolean).join(', ');
  // Without an id of its own an item is known by its label, which VS Code's trace log would then hold.
  return Object.assign(item, {
    id: crypto.randomUUID(),
    description: plain(detail),
    tooltip: spoken,
    accessibilityInformation: { label: spoken },
  });
}
