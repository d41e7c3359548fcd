import { execSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReviewScreen } from '../e2e/support/review';
import { startVsCode, type VsCode } from '../e2e/support/vscode';
import { forgetAnalysis, largeStudy } from './large-study';
import { median, percentile } from './measure';

const REVIEWER = 'benchmark';

/** Added to the installed copy of the extension: notes when it loads, and every pause of its thread. */
const probe = (log: string) => `
;(() => {
  const note = (line) => require('node:fs').appendFileSync(${JSON.stringify(log)}, JSON.stringify(line) + '\\n');
  note({ loaded: Date.now() });
  let last = performance.now();
  setInterval(() => {
    const pause = performance.now() - last - 5;
    if (pause > 10) note({ pause });
    last = performance.now();
  }, 5).unref();
})();`;

/** In the window: the time of the last key, and of the first frame in which a new chart has highlights. */
const WATCH_EDITOR = `{
  addEventListener('keydown', () => (window.pressed = Date.now()), true);
  let shown;
  const look = () => {
    const editor = document.querySelector('.part.editor .monaco-editor');
    if (editor?.dataset.uri !== shown && editor?.querySelector('.view-line span[class*="TextEditorDecorationType"]')) {
      [shown, window.drawn] = [editor.dataset.uri, Date.now()];
    }
    requestAnimationFrame(look);
  };
  look();
}`;
const WATCH_PANEL = `new MutationObserver(() => (window.drawn = Date.now())).observe(document.querySelector('h1'), { subtree: true, characterData: true, childList: true })`;

/** The editor's figures, in real VS Code, on the paper's size of study. */
export default async function () {
  execSync('npm run -s package', { stdio: 'ignore' });
  const study = largeStudy();
  const forgetLabels = () => rmSync(join(study, 'labels', `${REVIEWER}.sqlite`), { force: true });
  forgetLabels();
  forgetAnalysis(study);
  const code = await startVsCode();
  code.browser.setDefaultTimeout(300_000);
  try {
    await run(code, study);
  } finally {
    await code.close();
    forgetLabels();
  }
}

async function run(code: VsCode, study: string) {
  const { extensions, work } = code.folders;
  const log = join(work, 'probe.jsonl');
  const installed = readdirSync(extensions).find((name) => name.startsWith('chartlight'))!;
  appendFileSync(join(extensions, installed, 'dist/extension.cjs'), probe(log));
  const noted = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  const sinceLoaded = () => ((Date.now() - noted().findLast(({ loaded }) => loaded).loaded) / 1000).toFixed(1);
  const longestPause = (during: string) => {
    const longest = Math.max(10, ...noted().flatMap(({ pause }) => pause ?? []));
    console.log(`Longest pause of the extension host ${during}: ${longest.toFixed(0)} ms (target: under 100)`);
    writeFileSync(log, '');
  };

  const screen = new ReviewScreen(code);
  await screen.open(study, REVIEWER);
  console.log(`First opening: a chart is on screen ${sinceLoaded()} s after activation, while the others are read`);
  report('during the first analysis', await timeVerdicts(code, screen, 5));
  await screen.row('Reading charts').waitFor({ state: 'detached' });
  console.log(`All charts are read ${sinceLoaded()} s after activation`);
  longestPause('during start-up and the first analysis');

  await code.reload();
  await screen.row(/To do\s*[1-9]/).waitFor();
  console.log(`Reopening: the queue is ready ${sinceLoaded()} s after activation (target: 2)`);
  await screen.attach();
  longestPause('during reopening');
  report('(target: 300 and 600)', await timeVerdicts(code, screen, 40));
  longestPause('during review');

  await screen.panel.getByRole('button', { name: 'Retrain' }).click();
  await screen.panel.locator('.chances', { hasNotText: 'Out of date' }).waitFor();
  longestPause('during training');
}

async function timeVerdicts(code: VsCode, screen: ReviewScreen, verdicts: number) {
  await code.page.evaluate(WATCH_EDITOR);
  const page = screen.panel.locator('body');
  await page.evaluate(`void ${WATCH_PANEL}`);
  const times: number[] = [];
  for (let i = 0; i < verdicts; i++) {
    const patient = await screen.patient();
    await screen.press(i % 2 ? 'n' : 'c');
    // Asking the page while it works would slow it down.
    await code.page.waitForTimeout(700);
    await screen.nextAfter(patient);
    await code.page.waitForFunction('window.drawn > window.pressed');
    const [pressed, editor] = (await code.page.evaluate('[window.pressed, window.drawn]')) as number[];
    times.push(Math.max(editor, (await page.evaluate('window.drawn')) as number) - pressed);
  }
  return times;
}

function report(remark: string, times: number[]) {
  console.log(
    `Verdict key to next chart and panel: median ${median(times)} ms, 95th percentile ${percentile(times, 0.95)} ms, of ${times.length} ${remark}`,
  );
}
