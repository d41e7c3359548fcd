import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readLabels } from '../../src/study/labels/store';
import { openStudy } from '../../src/study/study';
import { bleedingChart, note, studyFiles } from '../support/charts';
import { cli } from '../support/cli';
import { ReviewScreen, savedVerdicts } from './support/review';
import { startVsCode, type VsCode } from './support/vscode';

const ME = 'Reviewer A';
let code: VsCode;
let screen: ReviewScreen;
const eventually = <T>(read: () => T | Promise<T>) => expect.poll(read, { timeout: 60_000, interval: 300 });

function writeStudy(name: string, files: Record<string, unknown>) {
  const dir = join(code.folders.work, name);
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), typeof content === 'string' ? content : JSON.stringify(content));
  }
  return dir;
}

beforeAll(async () => {
  code = await startVsCode();
  screen = new ReviewScreen(code);
});
afterAll(() => code?.close());

describe('reading a chart', () => {
  let study: string;
  const routine = Array.from({ length: 30 }, (_, i) =>
    note(`2019-05-${i + 1}`, `Visit ${i} was about the knee.\n${'Walks daily and sleeps well.\n'.repeat(20)}`),
  );

  test('a study opens at the first evidence of its first chart, highlighted, with its panel', async () => {
    study = writeStudy('reading', {
      ...studyFiles([bleedingChart('007', routine)]),
      'charts/bad.timeline.json': '{"patient": "x", "events": [{"kind": "visit"}]}',
    });
    await screen.open(study, ME);
    await screen.highlight('GI bleed').waitFor();
    await screen.highlight('Plavix').waitFor();
    expect(await screen.tab.innerText()).toMatch(/^Evidence \(9\d% hidden\)/);
    expect(await screen.panel.locator('.finding').innerText()).toMatch(
      /GI bleed on 4 March 2019, day 6\d of clopidogrel/,
    );
    expect(await screen.row('bad.timeline.json').innerText()).toMatch(/event 1.*kind/i);
  });

  test('a hover names the cue that muted a mention', async () => {
    await screen.highlight('hematuria').hover();
    await code.page.locator('.monaco-hover', { hasText: 'because of “Denies”' }).waitFor();
  });

  test('evidence in the panel and the keys for it lead to the text', async () => {
    const current = screen.panel.locator('.row[aria-current]');
    await screen.panel.locator('.row', { hasText: 'Start Plavix' }).click();
    await code.page.locator('.breadcrumbs-control', { hasText: 'Cath report' }).waitFor();
    await code.page.keyboard.press('j');
    await current.filter({ hasText: 'K92.2' }).waitFor();
    await code.page.keyboard.press('k');
    await current.filter({ hasText: 'Start Plavix' }).waitFor();
  });

  test('the plot zooms, and a click on it goes to the source', async () => {
    const bar = screen.panel.locator('.plot .drug .bar');
    const width = async () => Number(await bar.getAttribute('width'));
    const before = await width();
    await screen.panel.locator('.plot [aria-label^="GI bleed, began"]').click();
    await code.page.locator('.breadcrumbs-control', { hasText: '4 March 2019' }).waitFor();
    await screen.panel.locator('vscode-button[title^="Zoom in"]').click();
    await eventually(width).toBeGreaterThan(2 * before);
  });

  test('search reaches hidden notes, and one key shows the whole chart at the same place', async () => {
    await screen.press('f');
    await code.page.locator('.quick-input-box input').fill('visit 21 WAS');
    await code.page.locator('.quick-input-list .monaco-list-row', { hasText: '22 May 2019' }).click();
    await screen.editor.locator('.view-line', { hasText: /Visit\s21/ }).waitFor();
    await screen.press('w');
    await code.page.locator('.tab.active', { hasText: 'Whole chart' }).waitFor();
    await code.page.locator('.breadcrumbs-control', { hasText: '22 May 2019' }).waitFor();
    expect(await code.page.locator('.tab').count()).toBe(1);
  });

  test('a chart that changes on disk is shown as it now is, and paged when it is very long', async () => {
    const long = Array.from({ length: 3 }, (_, i) =>
      note(
        `2020-01-0${i + 1}`,
        `Part ${i} begins.\n${'Nothing new to report today, and all is well. '.repeat(25_000)}`,
      ),
    );
    writeFileSync(join(study, 'charts/c0.timeline.json'), JSON.stringify(bleedingChart('007', long)));
    await code.page.locator('.tab.active', { hasText: 'page 1 of 3' }).waitFor();
    await screen.press(']');
    await screen.editor.locator('.view-line', { hasText: /Part\s1\sbegins/ }).waitFor();
  });

  test('a timeline in the Explorer opens as its chart, and a plain note is highlighted on request', async () => {
    await screen.open(
      writeStudy('bare', {
        'mine.timeline.json': { patient: 'bare-1', format: 1, events: [note('2019-01-01', 'Epistaxis.')] },
        'flagged.timeline.json': bleedingChart('bare-2'),
        'note.txt': 'Melena on Plavix.',
      }),
    );
    await code.command('View: Show Explorer');
    await screen.row('mine.timeline.json').click();
    await screen.waitForPatient('bare-1');
    await eventually(() => code.page.locator('.tab').allInnerTexts()).toEqual(['Whole chart']);
    await screen.row('note.txt').click();
    await code.page.locator('.tab.active', { hasText: 'note.txt' }).waitFor();
    await code.command('Chartlight: Highlight This Note');
    await screen.highlight('Melena').waitFor();
  });
});

describe('giving verdicts', () => {
  let study: string;
  const expected: Record<string, string> = {};

  /** Gives a verdict, which must be on disk by the time that it shows as saved. */
  async function give(verdict: string, act: () => Promise<void>) {
    const patient = await screen.patient();
    await act();
    await screen.waitForStatus(new RegExp(`Saved.*${patient}`));
    expected[patient] = verdict;
    expect(savedVerdicts(study, ME)).toEqual(expected);
    await screen.nextAfter(patient);
    return patient;
  }

  test('a key or a button saves the verdict and opens the next chart', async () => {
    study = join(code.folders.work, 'demo');
    expect(cli(['demo', study, '--patients', '100', '--notes', '8', '--no-labels']).status).toBe(0);
    await screen.open(study);
    await screen.panel.locator('.chances', { hasText: 'needs 10 cases and 10 non-cases' }).waitFor();
    await give('case', () => screen.press('c'));
    await give('non-case', () => screen.click('Non-case'));
    await code.page.locator('.part.sidebar', { hasText: '2 of 100 charts done' }).waitFor();
  });

  test('letters typed in the comment label nothing, and the comment goes with the verdict', async () => {
    const patient = await give('unsure', async () => {
      await screen.press('t');
      await screen.panel.locator('#comment:focus-within').waitFor();
      await code.page.keyboard.type('cannot uncover a cause');
      await screen.press('u');
    });
    const { events } = await readLabels(await openStudy(study));
    expect(events.filter((event) => event.patient === patient)).toMatchObject([
      { comment: 'cannot uncover a cause', picked: 'random', scoresVisible: true, seconds: expect.any(Number) },
    ]);
  });

  test('a key that is held down labels no chart after the one it was pressed on', async () => {
    await give('case', async () => {
      await screen.press('Shift');
      for (let repeat = 0; repeat < 60; repeat++) {
        await code.page.keyboard.down('c');
        await code.page.waitForTimeout(33);
      }
      await code.page.keyboard.up('c');
    });
  });

  test('undo takes the last verdict back and returns to its chart', async () => {
    const patient = await give('non-case', () => screen.press('n'));
    await screen.press('z');
    await screen.waitForPatient(patient);
    Reflect.deleteProperty(expected, patient);
    expect(savedVerdicts(study, ME)).toEqual(expected);
  });

  test('after a reload she is where she stopped, with her draft and her verdicts', async () => {
    const skipped = await screen.patient();
    await screen.press('s');
    const patient = await screen.nextAfter(skipped);
    await screen.panel.locator('#comment textarea').fill('half a thought');
    await eventually(async () =>
      (await readLabels(await openStudy(study))).events.some(({ kind }) => kind === 'draft'),
    ).toBe(true);
    await code.reload();
    await screen.attach();
    await screen.waitForPatient(patient);
    expect(await screen.panel.locator('#comment textarea').inputValue()).toBe('half a thought');
    await screen.row('Done').click();
    const [first] = Object.keys(expected);
    await screen.row(first).click();
    await screen.panel.locator('#verdict', { hasText: 'Your verdict: Case' }).waitFor();
  });

  test('labels that arrive on disk are picked up, and retraining brings probabilities', async () => {
    expect(
      cli(['import-labels', join(study, 'truth.csv'), '--study', study, '--reviewer', 'Simulated reviewer']).status,
    ).toBe(0);
    await screen.panel.locator('.chances', { hasText: 'There are enough labels' }).waitFor();
    await screen.panel.getByRole('button', { name: 'Retrain' }).click();
    await screen.panel.locator('.chances .meter', { hasText: /SVM\s*[<>]?\d+%/ }).waitFor();
  });
});
