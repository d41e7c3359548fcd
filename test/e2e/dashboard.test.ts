import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameLocator } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { cliJson } from '../support/cli';
import { axeFaults } from './support/axe';
import { startVsCode, type VsCode } from './support/vscode';

let code: VsCode;
let page: FrameLocator;
let study: string;

const inStudy = (file: string) => readFileSync(join(study, file), 'utf8');
const press = (name: string | RegExp) => page.getByRole('button', { name }).press('Enter');
const shows = (text: string | RegExp) => page.getByText(text).first().waitFor();
const settled = () => page.locator('.status.busy').waitFor({ state: 'detached' });
const mistakes = () => page.locator('.charts button');

beforeAll(async () => {
  code = await startVsCode({ viewport: { width: 1500, height: 1000 } });
  study = join(code.folders.work, 'study');
  cliJson('demo', study, '--patients', '600', '--notes', '10');
  // More labels arrive after the demo's model was trained.
  writeFileSync(join(study, 'more.csv'), inStudy('truth.csv').split('\n').slice(0, 501).join('\n'));
  await code.open(study);
  await code.page.getByText('Who is reviewing?').waitFor();
  await code.answer('Researcher');
  await code.page.locator('.view-line').first().waitFor();
  await code.command('Chartlight: Open the Study Dashboard');
  page = await code.webview('.funnel');
});

afterAll(() => code?.close());

it('shows the table and the plots, calls them simulated, and names no patient', async () => {
  await shows('Simulated results on the test set');
  await page.getByRole('rowheader', { name: 'Every chart a case' }).waitFor();
  expect(await page.getByRole('img', { name: /^Plot/ }).count()).toBe(4);
  const html = await page.locator('body').innerHTML();
  const patients = inStudy('truth.csv')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split(',')[0]);
  expect(patients.filter((patient) => html.includes(patient))).toEqual([]);
});

it('retrains on new labels, compares with the model before, and goes back to it', async () => {
  const inUse = () => JSON.parse(inStudy('models/history.json')).current;
  const first = inUse();
  cliJson('import-labels', join(study, 'more.csv'), '--study', study, '--reviewer', 'Second');
  await press('Retrain');
  await shows(`Before: model ${first.slice(0, 8)}`);
  await settled();
  await press('Go back to the model before');
  await shows(`Model ${first.slice(0, 8)} was fitted`);
  await shows(/Out of date: \d+ new labels/);
  expect(inUse()).toBe(first);
  await settled();
});

it('sets the target PPV and the queue order', async () => {
  await page.getByLabel('Target PPV').fill('97');
  await page.getByLabel('Target PPV').press('Enter');
  await shows('The target PPV is now 97%');
  await shows('the target PPV of 97%');
  await page.getByLabel('Queue order').selectOption('informative');
  await shows('The queue is in its new order');
  expect(JSON.parse(inStudy('study.json'))).toMatchObject({ targetPpv: 0.97, review: { order: 'informative' } });
});

it('draws a sample in waves, and saves the report and the cohort', async () => {
  await press('Draw the sample');
  await shows('The sample is drawn');
  await press('Add a wave to sample 1');
  await shows('Sample 1: 150 charts of 600 flagged patients, stratified by score, in 2 waves');
  await settled();
  await press('Save the report');
  await code.page.getByText('Saved the report').first().waitFor();
  await settled();
  await press('Export the final cohort');
  await code.page.getByText('Saved the final cohort').first().waitFor();
  expect(inStudy('reports/evaluation.html')).toContain('Sample 1: 150 charts');
  expect(inStudy('reports/final-cohort.csv').trim().split('\n')).toHaveLength(601);
});

it("hides colleagues' answers until asked, and those of the sample even then", async () => {
  await page.getByRole('combobox', { name: 'Method' }).selectOption('temporal');
  await press('List its mistakes');
  await shows('Hidden because only colleagues have answered');
  expect(await mistakes().count()).toBe(0);
  await press(/I will not review these charts/);
  await mistakes().first().waitFor();
  await shows('Hidden until you have given your own verdict');
  const drawn = new Set(cliJson('sample', '--study', study).patients);
  expect((await mistakes().allInnerTexts()).filter((patient) => drawn.has(patient))).toEqual([]);
});

it.each(['dark', 'high-contrast', 'light'] as const)('is clean under axe in the %s theme', async (theme) => {
  await code.setTheme(theme);
  await page.locator(`body.vscode-${theme}`).waitFor();
  await code.screenshot(`dashboard-${theme}`);
  expect(await axeFaults(page)).toEqual([]);
});

it('opens a mistake at its evidence', async () => {
  const patient = await mistakes().first().innerText();
  await mistakes().first().press('Enter');
  await code.page.locator('.view-line span[class*="TextEditorDecorationType"]').first().waitFor();
  await (await code.webview(`text=Patient ${patient}`)).getByText(`Patient ${patient}`).first().waitFor();
});
