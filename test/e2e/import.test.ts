import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { chartsOf, lines } from '../support/importing';
import { startVsCode, type VsCode } from './support/vscode';

let code: VsCode;
beforeAll(async () => {
  code = await startVsCode({ settings: { 'window.dialogStyle': 'custom' } });
});
afterAll(() => code?.close());

const asked = (question: string) => code.page.locator(`.quick-input-box input[placeholder*="${question}"]`).waitFor();
const row = (text: string) => code.page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first();

async function pick(question: string, choice: string) {
  await asked(question);
  await row(choice).click();
}

async function givePath(title: string, path: string) {
  await code.page.locator('.quick-input-title', { hasText: title }).waitFor();
  await row('..').waitFor();
  await code.page.locator('.quick-input-box input').fill(path);
  await code.page.waitForTimeout(1500); // The dialog lists the folder before it accepts it.
  await code.page.locator('.quick-input-action .monaco-button').first().click();
}

test('a study is made from data whose columns must be asked about, and takes more of it without asking', async () => {
  const [source, more, study] = ['export', 'more', 'study'].map((name) => join(code.folders.work, name));
  const notes = (...rows: string[]) => lines('Who,Written,Words', ...rows);
  mkdirSync(source);
  mkdirSync(more);
  writeFileSync(join(source, 'dx.csv'), lines('mrn,date,icd10', '007,2019-03-01,K92.2', '8,soon,I10'));
  writeFileSync(
    join(source, 'extract1.csv'),
    notes('007,01/02/2019,Started Plavix 75 mg.', '007,03/04/2019,"Melena, so Plavix held."'),
  );
  writeFileSync(join(more, 'extract2.csv'), notes('007,05/06/2019,No more bleeding.'));

  await code.open();
  await code.command('Chartlight: New Study from Data');
  await pick('Where is the data', 'In a folder');
  await givePath('Choose the data', `${source}/`);
  await pick('Which drug and event', 'clopidogrel');
  await pick('Which patients', 'Every patient');
  await givePath("Name the study's folder", study);
  await asked('What does this table hold');
  await code.screenshot('import-kind');
  await row('Notes').click();
  await asked("the patient's id");
  expect(await row('Words').innerText()).toContain('Started Plavix');
  await code.screenshot('import-column');
  await row('Who').click();
  await pick("the note's text", 'Words');
  await pick('01/02/2019', 'Month first');
  const dialog = code.page.locator('.monaco-dialog-box');
  expect(await dialog.innerText()).toContain('1 flagged for review');
  await code.screenshot('import-summary');
  await dialog.getByRole('button', { name: 'Open the Study' }).click();
  await code.page.locator('.part.sidebar .monaco-list-row', { hasText: '007' }).first().waitFor();

  await code.setTheme('dark');
  await code.command('Chartlight: Import More Data');
  await pick('Where is the data', 'In a folder');
  await givePath('Choose the data', `${more}/`);
  await pick('Which patients', 'Every patient');
  expect(await dialog.innerText()).toContain('1 chart gained records');
  await code.screenshot('import-more');
  await dialog.getByRole('button', { name: 'Show Details' }).click();
  await code.page.locator('.view-line', { hasText: 'Cohort' }).waitFor();
  await code.screenshot('import-details');
  expect(chartsOf(study)['007'].map(({ date }) => date)).toEqual([
    '2019-01-02',
    '2019-03-01',
    '2019-03-04',
    '2019-05-06',
  ]);
  expect(readFileSync(join(study, 'study.json'), 'utf8')).toContain('clopidogrel-bleeding');
}, 300_000);
