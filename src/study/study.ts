import { applyEdits, modify } from 'jsonc-parser';
import { access, appendFile, mkdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Definition } from '../core/definition/schema';
import { UserError } from '../core/errors';
import { loadDefinition } from './definition';
import { contentHash, readText, unlessMissing, writeWhole } from './files';
import { finishImport } from './import/staging';
import { parseSettings, SETTINGS_FILE, type Settings, type SettingsInput } from './settings';

/** An open study folder. Plain data, so that it can be sent to a worker. */
export interface Study {
  dir: string;
  title: string;
  settings: Settings;
  definition: Definition;
  definitionVersion: string;
  /** `guideline.md`, or the definition's own guideline where the study has none. */
  guideline: string;
  guidelineVersion: string;
}

export { SETTINGS_FILE };
export const GUIDELINE_FILE = 'guideline.md';

/** Reads a study's settings and definition. */
export async function openStudy(folder: string): Promise<Study> {
  const dir = resolve(folder);
  if (!(await unlessMissing(stat(dir)))?.isDirectory()) throw new UserError(`There is no study folder at ${dir}.`);
  await finishImport(dir);
  const settings = parseSettings((await unlessMissing(readText(join(dir, SETTINGS_FILE)))) ?? '{}');
  const definition = await loadDefinition(settings.definition, dir);
  const guideline = (await unlessMissing(readText(join(dir, GUIDELINE_FILE)))) ?? definition.guideline;
  return {
    dir,
    title: settings.title ?? basename(dir),
    settings,
    definition,
    definitionVersion: contentHash(JSON.stringify(definition)),
    guideline,
    guidelineVersion: contentHash(guideline.replaceAll('\r\n', '\n').trim()),
  };
}

/** Makes `folder` a study, keeping the settings and guideline that it already has. */
export async function createStudy(folder: string, settings: SettingsInput = {}): Promise<Study> {
  const definition = await loadDefinition(settings.definition, folder);
  await mkdir(folder, { recursive: true });
  await keepOutOfGit(folder);
  for (const [name, text] of Object.entries(startingFiles(definition, settings))) {
    if (!(await unlessMissing(stat(join(folder, name))))) await writeWhole(join(folder, name), text);
  }
  return openStudy(folder);
}

/** The texts that a new study begins with, by file name. */
export function startingFiles(definition: Definition, settings: SettingsInput): Record<string, string> {
  const written = { format: 1, seed: 1, ...settings, definition: settings.definition ?? definition.id };
  return { [SETTINGS_FILE]: `${JSON.stringify(written, null, 2)}\n`, [GUIDELINE_FILE]: definition.guideline };
}

/** Changes one value in `study.json` and leaves the rest of the file as its author wrote it. */
export async function changeSetting(study: Study, path: string[], value: unknown): Promise<Study> {
  const before = (await unlessMissing(readText(join(study.dir, SETTINGS_FILE)))) ?? '{}\n';
  const after = applyEdits(
    before,
    modify(before, path, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }),
  );
  parseSettings(after);
  await writeInStudy(study, SETTINGS_FILE, after);
  return openStudy(study.dir);
}

/** The way to make a folder in a study: the study must still be there, and gets its `.gitignore` first. */
export async function studyFolder(study: Study, name: string): Promise<string> {
  await access(study.dir).catch(() => {
    throw new UserError(`The study folder ${study.dir} is no longer there. If it is on a network drive, reconnect it.`);
  });
  await keepOutOfGit(study.dir);
  await mkdir(join(study.dir, name), { recursive: true });
  return join(study.dir, name);
}

/** Writes a file of the study, whole or not at all, and returns its full path. */
export async function writeInStudy(study: Study, path: string, data: string | Uint8Array): Promise<string> {
  const file = join(await studyFolder(study, '.'), path);
  await writeWhole(file, data);
  return file;
}

const IGNORE_HEADING = '# Chartlight: patient data stays out of Git';

async function keepOutOfGit(dir: string): Promise<void> {
  const path = join(dir, '.gitignore');
  const present = await unlessMissing(readText(path));
  if (present?.includes(IGNORE_HEADING)) return;
  const lines = [IGNORE_HEADING, '*', '!.gitignore', `!${SETTINGS_FILE}`, `!${GUIDELINE_FILE}`, '!*.definition.json'];
  await appendFile(path, `${present ? '\n' : ''}${lines.join('\n')}\n`);
}
