import type { FrameLocator } from 'playwright-core';
import { cli } from '../../support/cli';
import type { VsCode } from './vscode';

/** Longer than the pause by which the extension tells a new press of a key from a repeat. */
export const BETWEEN_PRESSES_MS = 900;

/** The review screen, as a reviewer works it. */
export class ReviewScreen {
  panel!: FrameLocator;

  constructor(private readonly code: VsCode) {}

  /** Opens a study. A name is asked for only the first time in a profile. */
  async open(study: string, name?: string) {
    await this.code.open(study);
    if (name) await this.giveName(name);
    await this.attach();
  }

  async giveName(name: string) {
    await this.code.page.locator('.quick-input-title', { hasText: 'Who is reviewing?' }).waitFor();
    await this.code.answer(name);
  }

  async switchTo(name: string) {
    await this.code.page.locator('.statusbar-item', { hasText: 'Reviewing as' }).click();
    await this.giveName(name);
    await this.panel.locator('header .link', { hasText: name }).waitFor();
  }

  async attach() {
    this.panel = await this.code.webview('#comment');
  }

  get editor() {
    return this.code.page.locator('.part.editor .monaco-editor').first();
  }

  get tab() {
    return this.code.page.locator('.tab.active').first();
  }

  highlight(text: string | RegExp) {
    return this.editor
      .locator('.view-lines .view-line span[class*="TextEditorDecorationType"]', { hasText: text })
      .first();
  }

  row(text: string | RegExp) {
    return this.code.page.locator('.part.sidebar .monaco-list-row', { hasText: text }).first();
  }

  async patient() {
    return (await this.panel.locator('h1').innerText()).replace('Patient ', '');
  }

  async waitForPatient(patient: string) {
    await this.panel.getByRole('heading', { name: `Patient ${patient}`, exact: true }).waitFor();
  }

  async waitForStatus(text: string | RegExp) {
    await this.panel.locator('.status', { hasText: text }).waitFor();
  }

  /** Waits until a chart other than this patient's is open, and gives its patient. */
  async nextAfter(patient: string) {
    await this.panel.locator('h1', { hasNotText: patient }).waitFor();
    return this.patient();
  }

  /** Presses a key in the chart, at a person's pace. */
  async press(key: string) {
    await this.code.page.waitForTimeout(BETWEEN_PRESSES_MS);
    await this.editor.locator('.native-edit-context, textarea.inputarea').first().focus();
    await this.code.page.keyboard.press(key);
  }

  async click(button: 'Case' | 'Non-case' | 'Unsure') {
    await this.code.page.waitForTimeout(BETWEEN_PRESSES_MS);
    await this.panel.locator('.verdicts vscode-button', { hasText: new RegExp(`^${button}`) }).click();
  }
}

/** A reviewer's verdicts as the command line finds them on disk. */
export function savedVerdicts(study: string, reviewer: string) {
  const rows = cli(['export', '--study', study, '--format', 'csv'])
    .stdout.trim()
    .split(/\r?\n/)
    .map((row) => row.split(','));
  return Object.fromEntries(
    rows.filter((row) => row[1] === reviewer).map(([patient, , verdict]) => [patient, verdict]),
  );
}
