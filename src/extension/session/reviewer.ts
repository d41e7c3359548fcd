import * as vscode from 'vscode';
import { checkReviewerName } from '../../core/labels/reviewer';
import { Owner } from '../lifetime';
import { plain } from '../messages';
import { explain } from '../../study/explain';

const STORED_AS = 'reviewer';

/** Who is at the keyboard. Workstations are shared, so the name stays in view and one click changes it. */
export class Reviewer extends Owner {
  private readonly changed = this.own(new vscode.EventEmitter<void>());
  readonly onDidChange = this.changed.event;
  private readonly badge = this.own(
    vscode.window.createStatusBarItem('chartlight.reviewer', vscode.StatusBarAlignment.Left, 100),
  );
  private asking: Promise<string | undefined> | undefined;
  /** Read once: a switch in another window must not rename the person at this one. */
  name: string | undefined;

  constructor(private readonly memory: vscode.Memento) {
    super();
    this.name = memory.get(STORED_AS);
    this.badge.name = 'Chartlight reviewer';
    this.badge.command = 'chartlight.switchReviewer';
    this.badge.tooltip = 'Switch reviewer';
  }

  showInStatusBar(): void {
    this.badge.text = `$(account) ${this.name ? `Reviewing as ${plain(this.name)}` : 'Give your name'}`;
    this.badge.show();
  }

  /** Throws a cancellation when she declines to give it. */
  async require(): Promise<string> {
    const name = this.name ?? (await this.ask());
    if (name === undefined) throw new DOMException('No name was given.', 'AbortError');
    return name;
  }

  ask(): Promise<string | undefined> {
    return (this.asking ??= this.prompt().finally(() => (this.asking = undefined)));
  }

  private async prompt(): Promise<string | undefined> {
    const typed = await vscode.window.showInputBox({
      title: 'Who is reviewing?',
      prompt: 'Your verdicts are saved under this name. Spell it the same way each time.',
      placeHolder: 'Your name or initials',
      ignoreFocusOut: true,
      validateInput: faultOf,
    });
    if (typed === undefined) return undefined;
    this.name = checkReviewerName(typed);
    await this.memory.update(STORED_AS, this.name);
    this.showInStatusBar();
    this.changed.fire();
    return this.name;
  }
}

function faultOf(name: string): string | undefined {
  try {
    checkReviewerName(name);
    return undefined;
  } catch (error) {
    return explain(error);
  }
}
