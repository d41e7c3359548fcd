import * as vscode from 'vscode';

/** Something that owns registrations and listeners, and ends them together. */
export class Owner implements vscode.Disposable {
  private readonly owned: vscode.Disposable[] = [];

  protected own<T extends vscode.Disposable>(disposable: T): T {
    this.owned.push(disposable);
    return disposable;
  }

  dispose(): void {
    vscode.Disposable.from(...this.owned.splice(0)).dispose();
  }
}

/** Runs steps one at a time, in the order that they were asked for. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  take<T>(step: () => Promise<T>): Promise<T> {
    const result = this.last.then(step);
    this.last = result.catch(() => undefined);
    return result;
  }
}

export function setContext(key: string, value: boolean): void {
  void vscode.commands.executeCommand('setContext', `chartlight.${key}`, value);
}
