// Finds the user's own VS Code and opens a study in it.
import spawn from 'cross-spawn';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { isProgram, onPath, profileArguments } from './code-server.mjs';

const { env, platform } = process;
const MAC_APP = 'Applications/Visual Studio Code.app/Contents/Resources/app/bin/code';
const WINDOWS_APP = 'Microsoft VS Code/bin/code.cmd';
/** Over SSH or in WSL, `code` only passes a folder to a window elsewhere, and takes no profile. */
const FORWARDER = /remote-cli|^\/mnt\/[a-z]\//;

export const hasScreen = platform !== 'linux' || Boolean(env.DISPLAY ?? env.WAYLAND_DISPLAY);

function candidates() {
  if (platform === 'darwin') return [onPath('code'), join('/', MAC_APP), join(homedir(), MAC_APP)];
  if (platform !== 'win32') return [onPath('code')];
  return [
    onPath('code.cmd'),
    join(`${env.LOCALAPPDATA}/Programs`, WINDOWS_APP),
    join(`${env.ProgramFiles}`, WINDOWS_APP),
  ];
}

function run(program, profile, args) {
  // Electron will not start as root inside its sandbox.
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  return spawn.sync(program, [...profileArguments(profile), ...asRoot, ...args], { encoding: 'utf8' });
}

/** The command of a desktop VS Code of at least the version `oldest`, if there is one. */
export function findDesktop(profile, oldest) {
  if (!hasScreen) return undefined;
  return candidates()
    .filter((program) => program && isProgram(program) && !FORWARDER.test(program))
    .find((program) => {
      const version = /^\d+\.\d+\.\d+/m.exec(run(program, profile, ['--version']).stdout ?? '')?.[0];
      return version && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
    });
}

export function openInDesktop(program, { profile, vsix, study }) {
  for (const args of [
    ['--install-extension', vsix, '--force'],
    ['--new-window', study],
  ]) {
    const { status, stderr, error } = run(program, profile, args);
    if (status !== 0) throw new Error(`VS Code could not be started: ${error?.message ?? stderr}`);
  }
}
