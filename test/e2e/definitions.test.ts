import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chart } from '../core/detect/chart-script';
import { ReviewScreen } from './support/review';
import { startVsCode, type VsCode } from './support/vscode';

let code: VsCode;
beforeAll(async () => void (code = await startVsCode()), 300_000);
afterAll(() => code?.close());

test('a selected word becomes a term, after a count of the charts that it changes', { timeout: 300_000 }, async () => {
  const dir = join(code.folders.work, 'study');
  const settings = join(dir, 'study.json');
  mkdirSync(join(dir, 'charts'), { recursive: true });
  writeFileSync(settings, '{}');
  for (const patient of ['a', 'b']) {
    const timeline = chart(
      '2019-01-01..2019-12-01 drug Plavix\n2019-03-04 dx K92.2\n2019-03-04 [Clinic] Denies melena.\n\nRedwater\n\nSent home.',
    );
    writeFileSync(join(dir, `charts/${patient}.timeline.json`), JSON.stringify({ ...timeline, patient }));
  }
  const { page } = code;
  const screen = new ReviewScreen(code);
  await screen.open(dir, 'Reviewer A');
  const word = page
    .locator('.view-line', { hasText: /^Redwater$/ })
    .locator('span span')
    .first();
  await screen.highlight('melena').waitFor();
  await code.setTheme('dark');
  await word.dblclick();
  await word.click({ button: 'right' });
  const item = page.getByRole('menuitem', { name: /Add This Term/ });
  await item.hover();
  await code.screenshot('term-menu');
  await page.keyboard.press('Enter');

  await page.locator('.quick-input-title', { hasText: 'Add This Term' }).waitFor();
  expect(await page.locator('.quick-input-box input').inputValue()).toBe('Redwater');
  await page.keyboard.press('Enter');
  await page.locator('.quick-input-title', { hasText: 'What does' }).waitFor();
  await code.screenshot('term-meaning');
  await code.answer('hematuria');

  const dialog = page.locator('.monaco-dialog-box');
  expect(await dialog.innerText()).toMatch(/in 2 of 2 charts[^]*2 charts would newly meet/);
  expect(readFileSync(settings, 'utf8')).toBe('{}');

  await code.screenshot('term-preview');
  await dialog.getByRole('button', { name: 'Add Term' }).click();
  await screen.panel
    .getByText(/Hematuria on 4 March 2019/)
    .first()
    .waitFor();
  await code.screenshot('term-added');
  expect(readFileSync(settings, 'utf8')).toContain('Redwater');
});
