// `npm start [-- DIR]` opens a study, or else the demo, in an editor profile that holds only Chartlight.
import { spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { findCodeServer, onPath, serve, SERVER_CONFIG } from './code-server.mjs';
import { findDesktop, hasScreen, openInDesktop } from './desktop.mjs';

const DEMO = resolve('.local/demo');
const PROFILE = resolve('.local/profile');
const VSIX = resolve('chartlight.vsix');
/** The browser remembers the reviewer and the open chart for each address, so the port stays the same if it can. */
const USUAL_PORT = 8431;

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** Gives a file's text, after writing `text` to it if it was not there. */
function keep(path, text) {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  if (!existsSync(path)) writeFileSync(path, text, { mode: 0o600 });
  return readFileSync(path, 'utf8');
}

function chooseStudy(dir) {
  if (dir) {
    // npm runs this in the project's folder, and says in INIT_CWD where the user was.
    const study = resolve(process.env.INIT_CWD ?? '.', dir);
    if (!statSync(study, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`There is no folder at ${study}.`);
    return study;
  }
  if (!existsSync(join(DEMO, 'study.json'))) {
    const { status } = spawnSync(process.execPath, ['dist/cli.mjs', 'demo', DEMO], { stdio: 'inherit' });
    if (status !== 0) throw new Error('The demo could not be made.');
  }
  return DEMO;
}

async function choosePort() {
  const probe = createServer().listen(USUAL_PORT, '127.0.0.1');
  try {
    await once(probe, 'listening');
    await once(probe.close(), 'close');
    return USUAL_PORT;
  } catch {
    return 0;
  }
}

async function openInBrowser(prefix, study) {
  const config = keep(join(PROFILE, SERVER_CONFIG), `password: "${randomBytes(12).toString('hex')}"\n`);
  const password = /^password: "?(.*?)"?$/m.exec(config)?.[1];
  const { url } = await serve({
    prefix,
    profile: PROFILE,
    vsix: VSIX,
    port: await choosePort(),
    args: ['--auth', 'password', '--app-name', 'Chartlight', study],
    env: { PASSWORD: undefined, HASHED_PASSWORD: undefined },
  });
  const address = `${url}?folder=${encodeURIComponent(study)}`;
  console.log(`\nChartlight is running, for this computer only. Press Ctrl+C to stop it.\n`);
  console.log(`  Address:   ${address}\n  Password:  ${password}\n`);
  const opener = hasScreen && onPath(process.platform === 'darwin' ? 'open' : 'xdg-open');
  if (opener) spawn(opener, [address], { stdio: 'ignore', detached: true }).unref();
}

async function start() {
  const study = chooseStudy(process.argv[2]);
  const settings = { ...readJson('scripts/profile-settings.json'), ...readJson('src/extension/welcome/layout.json') };
  keep(join(PROFILE, 'data/User/settings.json'), `${JSON.stringify(settings, null, 2)}\n`);

  const oldest = readJson('package.json').engines.vscode.replace('^', '');
  const desktop = findDesktop(PROFILE, oldest);
  if (desktop) {
    openInDesktop(desktop, { profile: PROFILE, vsix: VSIX, study });
    return console.log(`Opened ${study} in VS Code.`);
  }
  const prefix = findCodeServer();
  if (prefix) return openInBrowser(prefix, study);
  throw new Error(
    `Chartlight needs VS Code ${oldest} or later. Install it from https://code.visualstudio.com and run "npm start" again.\n` +
      'On Linux or macOS you can install micromamba or conda instead; Chartlight then runs in your browser.',
  );
}

await start().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
