import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { adeCohort, chartFiles } from '../support/ade-cohort';
import { startVsCode, type VsCode } from './support/vscode';

let vscode: VsCode;
let study: string;

beforeAll(async () => {
  vscode = await startVsCode();
  study = join(vscode.folders.work, 'study');
  mkdirSync(join(study, 'charts'), { recursive: true });
  const files = chartFiles([...adeCohort('G44.4', 240), ...adeCohort('I95.2', 60)]);
  for (const [file, chart] of Object.entries(files)) writeFileSync(join(study, file), JSON.stringify(chart));
  await vscode.open(study);
});
afterAll(() => vscode?.close());

const choose = (label: string) => vscode.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).click();
const notification = (text: string) => vscode.page.locator('.notification-toast', { hasText: text });

test('the experiment shows its progress and can be cancelled', async () => {
  await vscode.command('Chartlight: Detect Adverse Events from Timing');
  await choose('The whole experiment');
  await notification('Comparing strategies').waitFor();
  await vscode.screenshot('temporal-progress');
  await notification('Comparing strategies').getByRole('button', { name: 'Cancel' }).click();
  await notification('Comparing strategies').waitFor({ state: 'hidden' });
  expect(existsSync(join(study, 'reports/temporal/report.html'))).toBe(false);
});

test('a quick look opens its report', async () => {
  await vscode.command('Chartlight: Detect Adverse Events from Timing');
  await choose('Quick look');
  const report = await vscode.webview('caption:has-text("Table 1")');
  expect(await report.locator('tr', { hasText: 'G44.4' }).first().innerText()).toMatch(/80\s+160/);
  await vscode.screenshot('temporal-report-light');
  await vscode.setTheme('dark');
  await report.locator('h2', { hasText: 'Do the strategies differ' }).scrollIntoViewIfNeeded();
  await vscode.screenshot('temporal-report-dark');
});

test('features are exported', async () => {
  await vscode.command('Chartlight: Export Timing Features');
  await choose('CSV');
  await notification('Saved 2 feature matrices').waitFor();
  expect(existsSync(join(study, 'reports/features/G44.4-weighted-90.csv'))).toBe(true);
});
