import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { explain } from '../../../src/study/explain';
import { contentHash } from '../../../src/study/files';
import { changeFile } from '../../../src/study/labels/locked-file';
import { label, studyOf, verdictsOf } from '../../support/labels';
import { scratch } from '../../support/scratch';

/** The next calls of one file operation fail. */
const fault = vi.hoisted(() => ({ call: '', code: '', times: 0 }));

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const failing =
    (call: string, real: (...args: never[]) => Promise<unknown>) =>
    async (...args: never[]) => {
      if (fault.call === call && fault.times-- > 0) throw Object.assign(new Error(fault.code), { code: fault.code });
      return real(...args);
    };
  const open = async (path: string, flags: string) => {
    const handle = (await failing(`open ${flags}`, () => fs.open(path, flags))()) as Awaited<
      ReturnType<typeof fs.open>
    >;
    return Object.assign(handle, {
      writeFile: failing('write', handle.writeFile.bind(handle)),
      sync: failing('sync', handle.sync.bind(handle)),
    });
  };
  return { ...fs, open, rename: failing('rename', fs.rename) };
});

afterEach(() => void (fault.times = 0));

test.each([
  ['the disk is full', 'write', 'ENOSPC', /ann\.sqlite could not be written, because the disk is full/],
  ['a network drive fills up late', 'sync', 'EDQUOT', /ann\.sqlite .* quota/],
  ['the drive is read-only', 'open wx', 'EROFS', /ann\.sqlite is on a read-only drive/],
  ['another program holds the file', 'rename', 'EBUSY', /ann\.sqlite is held by another program/],
])('when %s, saving says so, keeps the earlier labels and works again afterwards', async (_, call, code, message) => {
  const study = await studyOf();
  await label(study, 'ann', 'p1', 'case');
  Object.assign(fault, { call, code, times: Infinity });
  expect(await label(study, 'ann', 'p2', 'case').catch(explain)).toMatch(message);
  fault.times = 0;
  expect(readdirSync(join(study.dir, 'labels'))).toEqual(['ann.sqlite']);
  expect(await verdictsOf(study, 'ann')).toEqual({ p1: 'case' });
  await label(study, 'ann', 'p3', 'case');
  expect(await verdictsOf(study, 'ann')).toEqual({ p1: 'case', p3: 'case' });
});

test.each(['rename', 'open r+'])('a file that a virus scanner holds for a moment is saved (%s)', async (call) => {
  const study = await studyOf();
  Object.assign(fault, { call, code: 'EPERM', times: 2 });
  await label(study, 'ann', 'p1', 'case');
  expect(await verdictsOf(study, 'ann')).toEqual({ p1: 'case' });
});

test('a vanished study folder is reported, and not made again', async () => {
  const study = await studyOf();
  rmSync(study.dir, { recursive: true });
  await expect(label(study, 'ann', 'p1', 'case')).rejects.toThrow(/no longer there/);
  expect(existsSync(study.dir)).toBe(false);
});

const append = (text: string) => async (bytes?: Uint8Array) => Buffer.from(`${bytes ?? ''}${text}`);

test.each([
  ['before it made its claim', undefined],
  ['on this machine', `${contentHash(hostname())}.${spawnSync(process.execPath, ['-v']).pid}.x`],
  ['on another machine', 'elsewhere.1.x'],
])('the lock of a process killed %s clears itself', async (_, claim) => {
  const dir = scratch({ file: 'a' });
  mkdirSync(join(dir, '.file.lock'));
  if (claim) writeFileSync(join(dir, '.file.lock', claim), 'half a file');
  await changeFile(join(dir, 'file'), append('b'));
  expect([readFileSync(join(dir, 'file'), 'utf8'), readdirSync(dir)]).toEqual(['ab', ['file']]);
});

test('a holder that stalled and lost its lock does not write what it had read', async () => {
  const path = join(scratch({ file: 'a' }), 'file');
  let overtaken: Promise<void> | undefined;
  await changeFile(path, async (bytes) => {
    await (overtaken ??= changeFile(path, append('b')));
    return append('c')(bytes);
  });
  expect(readFileSync(path, 'utf8')).toBe('abc');
});

test('many writers at once lose nothing', async () => {
  const path = join(scratch(), 'file');
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  await Promise.all(letters.map((letter) => changeFile(path, append(letter))));
  expect([...readFileSync(path, 'utf8')].sort()).toEqual(letters);
});
