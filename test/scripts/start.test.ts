import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../support/scratch';

/** Runs the script in a copy of the project, with nothing on the PATH but a `code` that records its arguments. */
function start(version: string, study: string) {
  const root = realpathSync(
    scratch({
      'bin/code': `#!/bin/sh\necho "$*" >> "$INIT_CWD/calls"\necho ${version}\n`,
      'my study/study.json': {},
    }),
  );
  chmodSync(join(root, 'bin/code'), 0o755);
  const project = join(root, 'project');
  for (const path of ['scripts', 'package.json', 'src/extension/welcome/layout.json']) {
    cpSync(path, join(project, path), { recursive: true });
  }
  symlinkSync(resolve('node_modules'), join(project, 'node_modules'));
  const env = { PATH: join(root, 'bin'), INIT_CWD: root, DISPLAY: 'unused' };
  const run = spawnSync(process.execPath, ['scripts/start.mjs', study], { cwd: project, env, encoding: 'utf8' });
  return { ...run, root, read: (path: string) => readFileSync(join(root, path), 'utf8') };
}

// Elsewhere the script would also find a real VS Code, in its usual place.
describe.runIf(process.platform === 'linux')('npm start', () => {
  test("opens the study in the user's VS Code, in a profile of its own", () => {
    const { status, root, read } = start('1.114.0', 'my study');
    expect(status).toBe(0);
    const calls = read('calls').trim().split('\n');
    for (const call of calls) expect(call).toContain(`--user-data-dir ${root}/project/.local/profile/data`);
    expect(calls[1]).toContain(`--install-extension ${root}/project/chartlight.vsix`);
    expect(calls[2]).toContain(`--new-window ${root}/my study`);
    expect(JSON.parse(read('project/.local/profile/data/User/settings.json'))).toMatchObject({
      'telemetry.telemetryLevel': 'off',
      'files.hotExit': 'off',
      'chat.disableAIFeatures': true,
    });
  });

  test('says what to install when VS Code is too old and there is no conda', () => {
    const { status, stderr } = start('1.99.3', 'my study');
    expect(status).toBe(1);
    expect(stderr).toMatch(/needs VS Code 1\.106\.0 or later.*micromamba/s);
  });

  test('names a folder that is not there', () => {
    const { status, stderr, root } = start('1.114.0', 'nowhere');
    expect([status, stderr]).toEqual([1, `There is no folder at ${root}/nowhere.\n`]);
  });
});
