import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { chromium, type BrowserContext, type FrameLocator, type Page } from 'playwright-core';
import { findCodeServer, onPath, serve } from '../../../scripts/code-server.mjs';

const THEMES = {
  light: { id: 'Light Modern', label: 'Light Modern', style: 'vs' },
  dark: { id: 'Dark Modern', label: 'Dark Modern', style: 'vs-dark' },
  'high-contrast': { id: 'Default High Contrast', label: 'Dark High Contrast', style: 'hc-black' },
};
const TIMEOUT_MS = 60_000;

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
};

export const BROWSER_ARGUMENTS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export interface Options {
  /** `default` is VS Code as it comes: a welcome page, Chat, and folders that open in Restricted Mode. */
  profile?: 'quiet' | 'default';
  theme?: keyof typeof THEMES;
  viewport?: { width: number; height: number };
  /** Further user settings. */
  settings?: Record<string, unknown>;
}

/** Starts code-server with chartlight.vsix in a scratch profile. Share one among a file's tests, and `close` it. */
export async function startVsCode(options: Options = {}): Promise<VsCode> {
  const { profile = 'quiet', theme = 'light', viewport = { width: 1366, height: 768 } } = options;
  const prefix = findCodeServer();
  if (!prefix) throw new Error('These tests need micromamba, or CHARTLIGHT_CODE_SERVER set to its environment.');
  const executablePath = onPath('chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) throw new Error('These tests need chromium on the PATH.');

  const root = mkdtempSync(join(tmpdir(), 'chartlight-e2e-'));
  const folders = foldersIn(root);
  const undo: (() => unknown)[] = [() => rmSync(root, { recursive: true, force: true, maxRetries: 5 })];
  const close = async () => {
    while (undo.length) await Promise.resolve(undo.pop()!()).catch(console.error);
  };
  try {
    const settings = {
      ...(profile === 'quiet' && QUIET_SETTINGS),
      'workbench.colorTheme': THEMES[theme].id,
      ...options.settings,
    };
    writeFileSync(join(folders.data, 'User/settings.json'), JSON.stringify(settings));
    const server = await serve({
      prefix,
      profile: root,
      vsix: resolve('chartlight.vsix'),
      args: ['--auth', 'none', ...(profile === 'quiet' ? ['--disable-workspace-trust'] : [])],
      env: { HOME: folders.home, TMPDIR: folders.tmp },
    });
    undo.push(server.stop);
    const browser = await chromium.launchPersistentContext(folders.browser, {
      executablePath,
      args: BROWSER_ARGUMENTS,
      viewport,
    });
    undo.push(() => browser.close());
    browser.setDefaultTimeout(TIMEOUT_MS);
    return new VsCode(server.url, browser, browser.pages()[0], folders, close);
  } catch (error) {
    await close();
    throw error;
  }
}

/** Everywhere that VS Code and the browser can write, and `work`, for a test's own files. */
function foldersIn(root: string) {
  const names = ['data', 'extensions', 'home', 'tmp', 'browser', 'work'] as const;
  for (const name of [...names, 'data/User']) mkdirSync(join(root, name));
  return Object.fromEntries(names.map((name) => [name, join(root, name)])) as Record<(typeof names)[number], string>;
}

export class VsCode {
  constructor(
    readonly url: string,
    readonly browser: BrowserContext,
    readonly page: Page,
    readonly folders: ReturnType<typeof foldersIn>,
    readonly close: () => Promise<void>,
  ) {}

  /** Opens a folder, or with none an empty window. */
  async open(folder?: string) {
    await this.page.goto(`${this.url}?${folder ? `folder=${encodeURIComponent(folder)}` : 'ew=true'}`);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Runs a command by its title in the Command Palette, such as "Chartlight: Try the Demo". */
  async command(title: string) {
    const input = this.page.locator('.quick-input-box input');
    const row = this.page.locator('.quick-input-list .monaco-list-row', { hasText: title }).first();
    // The palette does not list a command that is registered after it opens, so it may have to be opened again.
    for (const deadline = Date.now() + TIMEOUT_MS; ;) {
      try {
        await this.page.keyboard.press('F1');
        await input.fill(`>${title}`, { timeout: 5000 });
        return await row.click({ timeout: 5000 });
      } catch (error) {
        if (Date.now() > deadline) throw error;
        await this.page.keyboard.press('Escape');
      }
    }
  }

  /** Types into the input box or pick list that is open, and accepts it. */
  async answer(text: string) {
    // A list is filled, and filtered, a moment after its box appears or changes. Enter before then picks nothing.
    await this.page.waitForTimeout(400);
    await this.page.locator('.quick-input-box input').fill(text);
    await this.page.waitForTimeout(400);
    await this.page.keyboard.press('Enter');
  }

  /** The page of the one webview on show or, among several, of the one that holds `selector`. */
  async webview(selector = 'body'): Promise<FrameLocator> {
    for (const deadline = Date.now() + TIMEOUT_MS; Date.now() < deadline; await this.page.waitForTimeout(100)) {
      for (const outer of await this.page.locator('iframe.webview.ready:visible').all()) {
        const frame = outer.contentFrame().frameLocator('#active-frame');
        if (
          await frame
            .locator(selector)
            .count()
            .catch(() => 0)
        )
          return frame;
      }
    }
    throw new Error(`No webview holds ${selector}.`);
  }

  async setTheme(name: keyof typeof THEMES) {
    const { label, style } = THEMES[name];
    await this.command('Preferences: Color Theme');
    await this.page.locator('.quick-input-box input[placeholder^="Select Color Theme"]').fill(label);
    await this.page.locator('.quick-input-list .monaco-list-row', { hasText: label }).first().click();
    await this.page.locator(`.monaco-workbench.${style}`).waitFor();
  }

  /** Saves .local/screenshots/NAME.png, and gives its path. */
  async screenshot(name: string) {
    const path = resolve('.local/screenshots', `${name}.png`);
    await this.page.screenshot({ path });
    return path;
  }

  private async ready() {
    await this.page.locator('.monaco-workbench .part.editor').waitFor();
  }
}
