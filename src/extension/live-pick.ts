import * as vscode from 'vscode';
import { unattended } from './messages';

export interface Found<T> {
  items: (vscode.QuickPickItem & { value: T })[];
  title?: string;
}

/** A list that is searched afresh as the user types. Unlike Find, it leaves no trace of what was typed. */
export function livePick<T>(
  title: string,
  placeholder: string,
  search: (typed: string) => Promise<Found<T>>,
): Promise<T | undefined> {
  const pick = vscode.window.createQuickPick<Found<T>['items'][number]>();
  Object.assign(pick, { title, placeholder });
  const update = (): void =>
    unattended(async () => {
      const typed = pick.value;
      const found = await search(typed);
      if (typed !== pick.value) return;
      pick.items = found.items.map((item) => ({ ...item, alwaysShow: true }));
      pick.title = found.title ?? title;
    });
  return new Promise((resolve) => {
    pick.onDidChangeValue(update);
    pick.onDidAccept(() => {
      if (!pick.selectedItems.length) return;
      resolve(pick.selectedItems[0].value);
      pick.hide();
    });
    pick.onDidHide(() => {
      resolve(undefined);
      pick.dispose();
    });
    pick.show();
    update();
  });
}
