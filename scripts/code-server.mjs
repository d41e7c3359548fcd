// VS Code in a browser, from conda-forge: for `npm start` where there is no VS Code, and for the end-to-end tests.
import { execFileSync, spawn } from 'node:child_process';
import { accessSync, constants, existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const PACKAGE = 'code-server=4.114.0';
const ENTRY = 'share/code-server/out/node/entry.js';
export const SERVER_CONFIG = 'code-server.yaml';

/** The first of these programs that is on the PATH. */
export function onPath(...names) {
  const dirs = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return names.flatMap((name) => dirs.map((dir) => join(dir, name))).find(isProgram);
}

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The conda environment that holds code-server, installed on first use. Undefined where it cannot be had. */
export function findCodeServer() {
  const prefix = resolve(process.env.CHARTLIGHT_CODE_SERVER ?? '.local/code-server');
  if (existsSync(join(prefix, ENTRY))) return prefix;
  const conda = onPath('micromamba', 'mamba', 'conda');
  if (!conda || process.platform === 'win32') return undefined;
  console.log('Installing code-server from conda-forge…');
  execFileSync(conda, ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', PACKAGE], {
    stdio: 'inherit',
  });
  return prefix;
}

/** The arguments that keep an editor's settings and extensions in `profile`. */
export function profileArguments(profile) {
  return ['--user-data-dir', join(profile, 'data'), '--extensions-dir', join(profile, 'extensions')];
}

/** Installs `vsix` in `profile` and serves it on loopback, until `stop` is called or this process ends. */
export async function serve({ prefix, profile, vsix, port = 0, args, env }) {
  const node = join(prefix, 'bin/node');
  const common = [join(prefix, ENTRY), ...profileArguments(profile), '--config', join(profile, SERVER_CONFIG)];
  // With no gallery, it never asks the network about extensions.
  const options = { env: { ...process.env, EXTENSIONS_GALLERY: '{}', ...env } };
  execFileSync(node, [...common, '--install-extension', vsix, '--force'], { ...options, stdio: 'pipe' });

  const offline = ['--disable-telemetry', '--disable-update-check', '--disable-proxy'];
  // A process group of its own, so that its extension hosts end with it.
  const server = spawn(node, [...common, '--bind-addr', `127.0.0.1:${port}`, ...offline, ...args], {
    ...options,
    detached: true,
  });
  const ended = new Promise((done) => server.once('exit', done));
  const kill = () => {
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  process.once('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(130));

  const url = await new Promise((found, fail) => {
    let output = '';
    const read = (chunk) => {
      output = `${output}${chunk}`.slice(-10_000);
      const address = /listening on (http:\S+)\s/.exec(output);
      if (address) found(address[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    void ended.then(() => fail(new Error(`code-server ended before it was ready:\n${output}`)));
  });
  return {
    url,
    async stop() {
      process.off('exit', kill);
      kill();
      await ended;
    },
  };
}
