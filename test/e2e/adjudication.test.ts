import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { isTestPatient } from '../../src/core/learn/split';
import { changeSetting, openStudy } from '../../src/study/study';
import { cli, cliJson } from '../support/cli';
import { ReviewScreen } from './support/review';
import { startVsCode, type VsCode } from './support/vscode';

let code: VsCode;
beforeAll(async () => void (code = await startVsCode()));
afterAll(() => code?.close());

test('two reviewers label blind and disagree, a third rules, and retraining uses the ruling', async () => {
  const study = join(code.folders.work, 'gold');
  expect(cli(['demo', study, '--notes', '8']).status).toBe(0);
  const { settings } = await changeSetting(await openStudy(study), ['review', 'goldStandard'], true);
  const screen = new ReviewScreen(code);

  // Every message that any frame of the window receives, which is all that can reach the panel's page.
  const received: string[] = [];
  await code.browser.exposeFunction('overhear', (message: string) => received.push(message));
  await code.browser.addInitScript(`setInterval(() => {
    if (!document.getElementById('root') || document.overheard) return;
    document.overheard = true;
    addEventListener('message', ({ data }) => overhear(JSON.stringify(data)));
  }, 5)`);

  await screen.open(study, 'Reviewer A');
  let patient = await screen.patient();
  do {
    await screen.press('s');
    patient = await screen.nextAfter(patient);
  } while (isTestPatient(settings.seed, patient));
  await screen.panel.locator('#comment textarea').fill('first opinion');
  await screen.panel.locator('#form summary').click();
  await screen.panel.getByLabel('Certainty').selectOption('Fairly sure');
  await screen.click('Case');
  await screen.waitForStatus(`Saved: Case for patient ${patient}`);

  await screen.switchTo('Reviewer B');
  expect(await screen.panel.locator('body').innerText()).not.toContain('Saved: Case');
  const beforeB = received.length;
  await code.command('Chartlight: Find a Patient');
  await code.page.locator('.quick-input-box input').fill(patient);
  await code.page.locator('.quick-input-list .monaco-list-row', { hasText: patient }).click();
  await screen.waitForPatient(patient);
  await screen.press('n');
  await screen.waitForStatus(`Saved: Non-case for patient ${patient}`);
  const before = cliJson('train', '--study', study);

  await screen.switchTo('Reviewer C');
  await code.command('Chartlight: Start or Stop Adjudicating');
  await screen.panel.locator('#verdict', { hasText: 'Your first answer' }).waitFor();
  expect(await screen.patient()).toBe(patient);
  expect(
    received.slice(beforeB).filter((message) => message.includes(`"patient":"${patient}"`)).length,
  ).toBeGreaterThan(1);
  expect(received.slice(beforeB).join()).not.toMatch(/first opinion|Reviewer A/);

  await screen.press('u');
  await screen.panel.locator('.answers article', { hasText: /Reviewer A.*Case.*Fairly sure.*first opinion/ }).waitFor();
  await screen.panel.locator('.answers article', { hasText: /Reviewer B.*Non-case/ }).waitFor();
  await code.screenshot('adjudication');
  await screen.press('c');
  await screen.waitForStatus('Ruling saved');

  expect(received.join()).not.toMatch(/"suggestions"|"finding"|"cutOff"|"qualifies"|"shown"|"models"/);
  expect(await code.page.locator('.part.sidebar').innerText()).not.toMatch(/\d%|uncoded/);
  const after = cliJson('train', '--study', study);
  expect([before.labels.conflicts, after.labels.conflicts]).toEqual([1, 0]);
  expect(after.labels.cases).toBe(before.labels.cases + 1);
}, 300_000);
