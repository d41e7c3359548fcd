import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cli } from '../support/cli';
import { startVsCode, type VsCode } from './support/vscode';

let code: VsCode;
const sideBar = () => code.page.locator('.part.sidebar');
const demo = () => join(code.folders.home, 'Chartlight demo');
const userSettings = () => JSON.parse(readFileSync(join(code.folders.data, 'User/settings.json'), 'utf8'));

beforeAll(async () => {
  code = await startVsCode({ profile: 'default', settings: { 'workbench.activityBar.location': 'default' } });
});
afterAll(() => code?.close());

test('in VS Code as it comes, the welcome view leads to a walkthrough with pictures', async () => {
  await code.open();
  await code.page.locator('.activitybar a[aria-label^="Chartlight"]').click();
  await sideBar().getByText('see how it works').click();
  const picture = await code.webview('svg');
  expect(await picture.locator('svg').textContent()).toContain('Give your verdict');
  // VS Code drops an SVG's style sheet, which leaves every shape black.
  expect(
    await picture
      .locator('rect')
      .first()
      .evaluate((rect) => getComputedStyle(rect).fill),
  ).toBe('none');
  await code.screenshot('walkthrough');
});

test('one click makes the demo and opens a chart', async () => {
  await sideBar().getByRole('button', { name: 'Try the Demo' }).click();
  await code.page.getByText('Who is reviewing?').waitFor();
  await code.answer('Nurse A');
  const panel = await code.webview('text=Probability of a case');
  expect(await panel.locator('body').innerText()).toMatch(/SIM-\d{4}/);
  expect(existsSync(join(demo(), 'truth.csv'))).toBe(true);
});

test("the review layout comes and goes, and leaves the user's settings as they were", async () => {
  const before = userSettings();
  await code.command('Turn the Review Layout On or Off');
  await code.page.getByText('Review layout is on').waitFor();
  expect(await code.page.locator('.part.activitybar').isVisible()).toBe(false);
  await code.screenshot('review-layout');
  await code.command('Turn the Review Layout On or Off');
  await code.page.getByText('The usual layout is back').waitFor();
  expect(userSettings()).toEqual(before);
});

test('in Restricted Mode a study opens, and a verdict is saved', async () => {
  await code.open(demo());
  await code.page.getByRole('button', { name: /No, I don't trust/ }).click();
  await code.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  const panel = await code.webview('text=Probability of a case');
  await code.screenshot('restricted-mode');
  await panel.getByRole('button', { name: /^Unsure/ }).click();
  const labels = () => cli(['export', '--study', demo(), '--format', 'csv']).stdout;
  await expect.poll(labels, { timeout: 60_000, interval: 1000 }).toMatch(/^SIM-\d+,Nurse A,unsure/m);
});
