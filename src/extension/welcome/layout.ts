import * as vscode from 'vscode';
import LAYOUT from './layout.json';

/** Holds the user's own values of the settings that the layout changed. */
const BEFORE = 'settingsBeforeReviewLayout';

/** Hides the parts of VS Code that only a programmer needs or, if they are hidden, puts them back as they were. */
export async function toggleReviewLayout(memory: vscode.Memento): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const own = (key: string): unknown => settings.inspect(key)?.globalValue;
  const set = (key: string, value: unknown): Thenable<void> =>
    settings.update(key, value, vscode.ConfigurationTarget.Global);
  // Some of these settings exist only on some platforms, and writing one that does not exist fails.
  const layout = Object.entries(LAYOUT).filter(([key]) => settings.inspect(key)?.defaultValue !== undefined);
  const missing = layout.filter(([key, value]) => own(key) !== value);
  const before = memory.get<Record<string, unknown>>(BEFORE);

  if (before || !missing.length) {
    // What the user changed in the meantime, or had chosen already, stays.
    const ours = layout.filter(([key, value]) => own(key) === value);
    await Promise.all(ours.map(([key]) => set(key, before?.[key])));
    await memory.update(BEFORE, undefined);
    vscode.window.setStatusBarMessage('The usual layout is back.', 5000);
    return;
  }
  await memory.update(BEFORE, Object.fromEntries(layout.map(([key]) => [key, own(key)])));
  await Promise.all(missing.map(([key, value]) => set(key, value)));
  for (const command of ['workbench.action.closePanel', 'chartlight.queue.focus']) {
    await vscode.commands.executeCommand(command);
  }
  vscode.window.setStatusBarMessage('Review layout is on. The same command turns it off.', 5000);
}
