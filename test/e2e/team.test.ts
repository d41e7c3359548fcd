import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { spansOf } from '../../src/core/labels/state';
import { readLabels } from '../../src/study/labels/store';
import { openStudy, type Study } from '../../src/study/study';
import { flaggedChart, label } from '../support/labels';
import { startVsCode, type VsCode } from './support/vscode';

const PATIENTS = ['p1', 'p2', 'p3', 'p4', 'p5', 'p6'];
const NOTE = 'Melena for two days on Plavix. Stools like coal. No hematemesis.';
const WAIT = { timeout: 30_000 };
let code: VsCode;
let study: Study;

/** Answers the question that holds `words`, once it is on show. */
async function answer(words: string, text: string) {
  const box = code.page.locator('.quick-input-widget:visible');
  await box.getByText(words).or(box.getByPlaceholder(words)).first().waitFor();
  await code.answer(text);
}

/** The file dialog rewrites its box while it lists a folder, so this goes on until the dialog has closed. */
async function pickFile(path: string) {
  const dialog = code.page.locator('.quick-input-widget:visible', { has: code.page.getByLabel('Folder path') });
  await dialog.waitFor();
  const attempt = async () => {
    await dialog.locator('.quick-input-box input').fill(`${dirname(path)}/`, { timeout: 3000 });
    await dialog.locator('.monaco-list-row', { hasText: basename(path) }).click({ timeout: 3000 });
    await dialog.waitFor({ state: 'hidden', timeout: 3000 });
  };
  await expect
    .poll(
      () =>
        attempt().then(
          () => 0,
          () => dialog.count(),
        ),
      WAIT,
    )
    .toBe(0);
}

const notice = (words: string | RegExp) => code.page.locator('.notification-toast', { hasText: words }).waitFor();
const marks = async () =>
  spansOf((await readLabels(study)).events, 'p1', 'ann')
    .map(({ action, quote, reading }) => [action, quote, reading].join(' ').trim())
    .sort();

/** Double-clicks a word of the note, and picks from the menu of a right-click on it. */
async function onWord(word: string, item: string) {
  // Lines are drawn again after each mark, so the word is found and measured in one step.
  const { x, y } = await code.page.locator('.view-lines', { hasText: word }).evaluate((element, word) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode() && !walker.currentNode.textContent!.includes(word));
    const range = document.createRange();
    range.setStart(walker.currentNode, walker.currentNode.textContent!.indexOf(word) + 2);
    range.collapse(true);
    const box = range.getBoundingClientRect();
    return { x: box.x, y: box.y + box.height / 2 };
  }, word);
  await code.page.mouse.dblclick(x, y);
  await code.page.mouse.click(x, y, { button: 'right' });
  // The menu ignores a click that comes straight after it opens.
  await code.page.getByRole('menuitem', { name: item }).click({ delay: 200 });
}

beforeAll(async () => {
  code = await startVsCode();
  const dir = join(code.folders.work, 'study');
  await mkdir(join(dir, 'charts'), { recursive: true });
  for (const patient of PATIENTS)
    writeFileSync(join(dir, `charts/${patient}.timeline.json`), JSON.stringify(flaggedChart(patient, [NOTE])));
  writeFileSync(join(dir, 'guideline.md'), 'A case is a bleed on the drug.');
  study = await openStudy(dir);
  for (const [i, patient] of PATIENTS.entries())
    await label(study, 'Bob', patient, i < 4 ? 'case' : 'non-case', { comment: '<b>bold</b> remark' });
  await code.open(dir);
});

afterEach(async ({ task }) => {
  if (task.result?.state === 'fail') await code.screenshot('team-failure');
});

afterAll(() => code?.close());

test('a reviewer marks words from the context menu', async () => {
  await code.command('Chartlight: Switch Reviewer');
  await answer('Who is reviewing?', 'Ann');
  await code.page.getByRole('treeitem', { name: 'Patient p1' }).click();
  await code.page.locator('.view-line', { hasText: 'p1' }).first().waitFor();
  await onWord('Melena', 'Cite as Evidence');
  await expect.poll(marks, WAIT).toEqual(['cite Melena']);
  await onWord('coal', 'Add a Missed Mention');
  await answer('What do these words mention?', 'Bleeding');
  await answer('What does the note say', 'had it');
  await expect.poll(marks, WAIT).toHaveLength(2);
  await onWord('Plavix', 'Correct This Highlight');
  await answer('What does the note say', 'Held');
  await expect.poll(marks, WAIT).toHaveLength(3);
  await onWord('hematemesis', 'Reject This Highlight');
  await expect.poll(marks, WAIT).toEqual(['add coal', 'cite Melena', 'correct Plavix held', 'reject hematemesis']);
  await code.screenshot('marks');
  await onWord('coal', 'Remove My Mark');
  await expect.poll(marks, WAIT).toHaveLength(3);
});

test("a chart's history shows a colleague's answer only after one's own", async () => {
  await code.command("Chartlight: Show This Chart's History");
  const before = await (await code.webview('text=History of patient')).locator('body').innerHTML();
  expect([before.includes('Cited as evidence'), before.includes('Bob')]).toEqual([true, false]);
  await code.command('View: Close Editor');
  await label(study, 'Ann', 'p1', 'non-case');
  await code.command("Chartlight: Show This Chart's History");
  await (await code.webview('text=Bob')).getByText('<b>bold</b> remark').waitFor();
  await code.screenshot('history');
  await code.page.getByText('Reviewing as Ann').first().click();
  await answer('Who is reviewing?', 'Cy');
  await code.page.getByRole('tab', { name: 'Chart history' }).waitFor({ state: 'detached' });
});

test('a coordinator assigns, imports, measures agreement, freezes and exports', async () => {
  await code.command('Chartlight: Assign Charts to a Team');
  await answer('Who will review?', 'Ann, Bob');
  await answer('What percentage', '50');
  await answer('calibration charts', '2');
  await answer('Seed', '1');
  await answer('Should reviewers see scores?', 'blind');
  await code.webview('text=Everyone reads 2 calibration charts');
  await code.screenshot('team');

  const table = join(code.folders.work, 'ann.csv');
  writeFileSync(table, 'Patient;Verdict\np2;yes\np3;yes\np5;control\np9;no\n');
  await code.command('Chartlight: Import Labels');
  await answer('Where are the labels?', 'spreadsheet');
  await pickFile(table);
  await answer('What does it mean?', 'Non-case');
  await answer('Whose labels', 'Ann');
  await code.page.getByText('The study has no patient "p9"').waitFor();
  await code.screenshot('import-problem');
  await code.page.getByRole('button', { name: 'Import the Rest' }).click();
  await code.webview('text=Imported 3 verdicts');

  await code.setTheme('dark');
  await code.command('Chartlight: Show Agreement');
  await code.webview('text=75% agreement; kappa 0.50');
  await code.screenshot('agreement');

  await code.command('Chartlight: Freeze the Gold Standard');
  await code.page.getByRole('button', { name: 'Freeze Without Them' }).click();
  await answer('Name this gold standard', 'First');
  await code.webview('text=is frozen with 3 cases and 2 non-cases');

  await code.command('Chartlight: Export Labels');
  await code.page.getByText('Audit trail').waitFor();
  await code.screenshot('export');
  await answer('What do you need?', 'Verdicts');
  await answer("Include reviewers' comments?", 'Without');
  await notice('Saved as exports/verdicts');
  const [file] = readdirSync(join(study.dir, 'exports'));
  expect(readFileSync(join(study.dir, 'exports', file), 'utf8')).toContain('p1,Ann,non-case');
});

test('a packet goes out and its labels come back', async () => {
  await code.command('Chartlight: Make a Packet');
  await answer('Whose charts?', 'Ann');
  await notice('The file to send back is labels/ann.sqlite');
  const packet = join(study.dir, 'packets', readdirSync(join(study.dir, 'packets'))[0]);
  expect(existsSync(join(packet, 'labels/bob.sqlite'))).toBe(false);
  await label(await openStudy(packet), 'Ann', 'p6', 'non-case');
  await code.command('Chartlight: Merge Returned Labels');
  await pickFile(join(packet, 'labels/ann.sqlite'));
  await notice('Merged 1 new entry from Ann');
  await code.screenshot('merged');
});

test('a change to the guideline lists the verdicts given before it', async () => {
  writeFileSync(join(study.dir, 'guideline.md'), 'A case is a major bleed on the drug.');
  await notice('The guideline has changed since 11 verdicts were given');
  await code.page.getByRole('button', { name: 'List Them' }).click();
  await code.page.getByText("Bob's verdict").first().waitFor();
  await code.screenshot('earlier-guideline');
  await answer('Open a chart', 'p6');
  await code.page.locator('.view-line', { hasText: 'p6' }).first().waitFor();
});
