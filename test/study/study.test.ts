import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isStudyFolder, studyFolderOf } from '../../src/study/charts';
import { changeSetting, openStudy, writeInStudy } from '../../src/study/study';
import { scratch } from '../support/scratch';

test.each([
  ['{"review": {"goldStandart": true}}', /study.json.*goldStandart/],
  ['{"seed": "many"}', /study.json.*seed/],
  ['{"format": 2}', /newer/],
  ['{\n"seed": 1\n"title": "x"}', /study.json.*line 3/],
])('the settings %s are refused with the cause', async (text, message) => {
  await expect(openStudy(scratch({ 'study.json': text }))).rejects.toThrow(message);
});

test('settings as an editor on Windows saves them, with comments and a trailing comma, are read', async () => {
  const study = await openStudy(scratch({ 'study.json': '\ufeff{\r\n // ours\r\n "seed": 7,\r\n}' }));
  expect(study.settings.seed).toBe(7);
});

test('settings as people type them mean the same as clean ones', async () => {
  const settingsOf = async (text) => (await openStudy(scratch({ 'study.json': text }))).settings;
  expect(
    await settingsOf(
      '{"title": "", "seed": "7", "engine": null, "review": {"order": " Likely", "goldStandard": "TRUE"}}',
    ),
  ).toEqual(await settingsOf('{"seed": 7, "review": {"order": "likely", "goldStandard": true}}'));
  expect(await settingsOf('')).toEqual(await settingsOf('{}'));
});

test("changing a setting leaves the author's other lines alone, and a bad value changes nothing", async () => {
  const dir = scratch({ 'study.json': '{\n  "title":   "Mine"\n}\n' });
  const study = await changeSetting(await openStudy(dir), ['review', 'order'], 'likely');
  await expect(changeSetting(study, ['targetPpv'], 95)).rejects.toThrow(/targetPpv/);
  expect(JSON.parse(readFileSync(join(dir, 'study.json'), 'utf8'))).toEqual({
    title: 'Mine',
    review: { order: 'likely' },
  });
});

test("a guideline's version ignores its line ends and follows its words", async () => {
  const version = async (text) => (await openStudy(scratch({ 'guideline.md': text }))).guidelineVersion;
  expect(await version('a\r\nb\r\n')).toBe(await version('a\nb'));
  expect(await version('a\nc')).not.toBe(await version('a\nb'));
});

test('a study folder that has vanished is not made again', async () => {
  const study = await openStudy(scratch());
  rmSync(study.dir, { recursive: true });
  await expect(writeInStudy(study, 'reports/x', '')).rejects.toThrow(/no longer there/);
  expect(existsSync(study.dir)).toBe(false);
});

test("a programmer's folder of charts is no study, and a timeline belongs to the folder above charts/", async () => {
  expect(await isStudyFolder(scratch({ 'charts/values.json': {} }))).toBe(false);
  expect(await isStudyFolder(scratch({ 'charts/a.timeline.json': {} }))).toBe(true);
  expect(studyFolderOf(join('/s', 'charts', 'a.timeline.json'))).toBe(join('/s'));
  expect(studyFolderOf(join('/s', 'a.timeline.json'))).toBe(join('/s'));
});
