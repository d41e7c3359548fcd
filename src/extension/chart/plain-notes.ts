import * as vscode from 'vscode';
import { UserError } from '../../core/errors';
import { inWorker } from '../../study/workers/workers';
import type { Commands } from '../host';
import { Owner } from '../lifetime';
import { unattended } from '../messages';
import type { Session } from '../session/session';
import { CHART_LANGUAGE } from './chart-editor';
import type { Decorations } from './decorations';

const AFTER_TYPING_MS = 400;

/** Highlights, on request, in any text that is open in the editor. They follow its edits. */
export class PlainNotes extends Owner {
  private readonly waiting = new Map<vscode.TextDocument, NodeJS.Timeout | undefined>();
  readonly commands: Commands = { 'chartlight.highlightNote': () => this.toggle() };

  constructor(
    private readonly session: Session,
    private readonly decorations: Decorations,
  ) {
    super();
    this.own(vscode.workspace.onDidCloseTextDocument((document) => this.stop(document)));
    this.own(
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        if (!this.waiting.has(document)) return;
        clearTimeout(this.waiting.get(document));
        this.waiting.set(
          document,
          setTimeout(() => unattended(() => this.paint(document)), AFTER_TYPING_MS),
        );
      }),
    );
  }

  private async toggle(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || document.languageId === CHART_LANGUAGE)
      throw new UserError('Open a text file with a note in it first.');
    if (this.waiting.has(document)) return this.stop(document);
    this.waiting.set(document, undefined);
    if ((await this.paint(document)) === 0)
      void vscode.window.showInformationMessage('This note mentions neither the drug nor the event.');
  }

  private async paint(document: vscode.TextDocument): Promise<number> {
    const { version } = document;
    const highlights = await inWorker('review', 'highlightText', {
      study: this.session.study,
      text: document.getText(),
    });
    if (this.waiting.has(document) && document.version === version) this.decorations.set(document.uri, { highlights });
    return highlights.length;
  }

  private stop(document: vscode.TextDocument): void {
    clearTimeout(this.waiting.get(document));
    if (!this.waiting.delete(document)) return;
    this.decorations.set(document.uri, { highlights: [] });
    this.decorations.forget(document.uri);
  }
}
