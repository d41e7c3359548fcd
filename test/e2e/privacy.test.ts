import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bleedingChart, note } from '../support/charts';
import { axeFaults } from './support/axe';
import { ReviewScreen, savedVerdicts } from './support/review';
import { startVsCode, type VsCode } from './support/vscode';

const MARKERS = { patient: 'ZqPatientMark', text: 'ZqNoteMark', comment: 'ZqCommentMark', searched: 'ZqSearchMark' };
const HOSTILE =
  '<img src=x onerror="document.title=1"><script>document.title=1</script>[run](command:workbench.action.closeWindow) $(bug) =1+1';

let code: VsCode;
let screen: ReviewScreen;
let study: string;
const requests: string[] = [];

beforeAll(async () => {
  code = await startVsCode({ profile: 'default' });
  screen = new ReviewScreen(code);
  code.browser.on('request', (request) => requests.push(request.url()));
  study = join(code.folders.work, 'study');
  mkdirSync(join(study, 'charts'), { recursive: true });
  for (const i of [1, 2]) {
    const events = [
      note(
        '2019-03-03',
        `${MARKERS.text} ${MARKERS.searched} ${HOSTILE} melena on Plavix ${HOSTILE}`,
        `${MARKERS.text} ${HOSTILE}`,
      ),
      { kind: 'diagnosis', date: '2019-03-03', system: 'icd10', code: 'K92.1', name: HOSTILE },
    ];
    writeFileSync(
      join(study, `charts/${i}.timeline.json`),
      JSON.stringify(bleedingChart(`${MARKERS.patient}${i} $(bug)<b>`, events)),
    );
  }
  writeFileSync(join(study, 'study.json'), JSON.stringify({ title: HOSTILE }));
});
afterAll(() => code?.close());

test('a study opens in a default profile, in Restricted Mode', async () => {
  await code.open(study);
  await code.page.getByRole('button', { name: /No, I don't trust/ }).click();
  await screen.giveName('Reviewer A');
  await screen.attach();
  await screen.highlight('melena').waitFor();
  await code.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
  await code.screenshot('default-profile');
});

test('markup in ids, notes, names and comments stays text', async () => {
  await screen.panel.locator('#comment textarea').fill(`${MARKERS.comment} ${HOSTILE}`);
  expect(await screen.panel.locator('.evidence-list').innerText()).toContain('<script>');
  expect(await screen.panel.locator('#root :is(img, script, b)').count()).toBe(0);
  await screen.highlight('melena').hover();
  await code.page.locator('.monaco-hover', { hasText: 'This sentence' }).waitFor();
  expect(
    await code.page
      .locator('.monaco-hover :is(a, img), .part.sidebar :is(.codicon-bug, a[href^="command:work"], b)')
      .count(),
  ).toBe(0);
  expect(await screen.row(MARKERS.patient).innerText()).toContain('(bug)<b>');
});

test.each(['light', 'dark', 'high-contrast'] as const)(
  'the panel is clean under axe in the %s theme',
  async (theme) => {
    await code.setTheme(theme);
    await screen.panel.locator(`body.vscode-${theme}`).waitFor();
    await screen.panel
      .locator('details')
      .evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
    await screen.panel.locator('vscode-button', { hasText: 'Add an episode' }).click();
    expect(await axeFaults(screen.panel)).toEqual([]);
  },
);

test("a review leaves nothing of the patient in VS Code's folders or the browser's, and asks nothing of the network", async () => {
  const patient = await screen.patient();
  await screen.press('f');
  await code.page.locator('.quick-input-box input').fill(MARKERS.searched);
  await code.page.locator('.quick-input-list .monaco-list-row', { hasText: '3 March 2019' }).first().click();
  await screen.press('c');
  await screen.nextAfter(patient);
  expect(Object.values(savedVerdicts(study, 'Reviewer A'))).toEqual(['case']);
  await screen.panel.locator('#comment textarea').fill(MARKERS.comment);
  // VS Code writes its state when a window unloads, and the browser when it closes.
  await code.reload();
  await screen.attach();
  await code.browser.close();

  const { work, ...elsewhere } = code.folders;
  const holding = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((name) => join(folder, name))
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
      .flatMap((path) => {
        const bytes = readFileSync(path);
        const found = Object.values(MARKERS).filter(
          (marker) => bytes.includes(marker) || bytes.includes(marker, 0, 'utf16le'),
        );
        return found.map((marker) => `${marker} in ${path}`);
      });
  expect(holding(work).some((path) => path.endsWith('.sqlite'))).toBe(true);
  // A browser's session file keeps what is typed in VS Code's own boxes, which no extension can prevent.
  const isTypedInBrowser = (found: string) =>
    found.startsWith(`${MARKERS.searched} in ${join(elsewhere.browser, 'Default/Sessions')}`);
  expect(
    Object.values(elsewhere)
      .flatMap(holding)
      .filter((found) => !isTypedInBrowser(found)),
  ).toEqual([]);

  // The webview's own files have vscode-cdn.net addresses, which a service worker answers from this machine.
  const isLocal = ({ protocol, hostname }: URL) =>
    !protocol.startsWith('http') || hostname === '127.0.0.1' || hostname.endsWith('vscode-resource.vscode-cdn.net');
  expect(requests.filter((url) => !isLocal(new URL(url)))).toEqual([]);
  expect(requests.join()).not.toMatch(/Zq\w+Mark/);
});
