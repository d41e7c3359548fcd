import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cliJson } from '../support/cli';
import { startVsCode, type VsCode } from './support/vscode';

let code: VsCode;
beforeAll(async () => (code = await startVsCode()));
afterAll(() => code?.close());

test('a researcher retrains, compares with the model before, goes back, and shares a model', async () => {
  const study = join(code.folders.work, 'study');
  const notice = (text: string) => code.page.locator('.notification-list-item', { hasText: text }).waitFor();
  cliJson('demo', study, '--patients', '160', '--notes', '4');
  const before = cliJson('train', '--study', study).model.id;
  cliJson('import-labels', join(study, 'truth.csv'), '--study', study, '--reviewer', 'truth');
  await code.open(study);
  await code.page.getByText('Who is reviewing?').waitFor();
  await code.answer('Ann');

  await code.command('Chartlight: Retrain');
  await code.page.getByRole('button', { name: 'Show Details' }).click();
  await code.webview('th:text("Cut-off")');
  await code.screenshot('models-details');

  await code.setTheme('dark');
  await code.command('Chartlight: Compare with the Model Before');
  const comparison = await code.webview('h1:text("Model Comparison")');
  expect(await comparison.locator('main').innerText()).toMatch(/\d+ new labels/);
  await code.command('Chartlight: Show Model History');
  await code.page.locator('.quick-input-list', { hasText: 'in use' }).waitFor();
  await code.screenshot('models-history');
  await code.answer(before.slice(0, 8));
  await code.page.locator('.quick-input-list .monaco-list-row', { hasText: 'Use this model' }).click();
  await notice('stays so until you retrain');
  expect(cliJson('models', 'list', '--study', study).find(({ current }) => current).id).toBe(before);

  const exported = join(code.folders.work, 'study.model.json');
  await code.command('Chartlight: Export the Model');
  // Only an RBF SVM has support vectors to ask about.
  const [forestOnly, save] = [code.page.getByText('The forest only'), code.page.getByRole('button', { name: 'OK' })];
  await forestOnly.or(save).first().waitFor();
  if (await forestOnly.isVisible()) await forestOnly.click();
  await save.click();
  await notice('Wrote the');
  expect(existsSync(exported)).toBe(true);

  await code.command('Chartlight: Use Another Study');
  await code.page.locator('.quick-input-list .monaco-list-row', { hasText: 'study.model.json' }).click();
  await notice('external scores');
  await code.screenshot('models-external');
}, 400_000);
