import { mkdir, readdir, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UserError } from '../../core/errors';
import { loadDefinition } from '../definition';
import { shippedDefinitions } from '../definitions/shipped';
import { openStudy, SETTINGS_FILE, startingFiles, type Study } from '../study';

export interface Target {
  study: Study;
  /** The settings and guideline that the folder lacks. They are committed with the charts. */
  newFiles: Record<string, string>;
  /** Takes away what was made for an import that then failed. */
  undo(): Promise<void>;
}

const OWN_DEFINITION = 'study.definition.json';

export const asJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** Opens the study that an import goes into, making its folder if there is none. */
export async function prepareStudy(dir: string, reference: string | undefined): Promise<Target> {
  const wanted = reference === undefined ? undefined : await loadDefinition(reference, '.');
  const firstMade = await mkdir(dir, { recursive: true });
  const before = await readdir(dir);
  const opened = await openStudy(dir);
  if (opened.settings.simulated) {
    throw new UserError(
      'This study holds simulated charts, and real ones must not be mixed with them. Import into a new study.',
    );
  }
  if (wanted && before.includes(SETTINGS_FILE) && wanted.id !== opened.definition.id) {
    throw new UserError(
      `The study is of ${opened.definition.id}, not ${wanted.id}. Import into a new study, or leave out --definition.`,
    );
  }
  const definition = before.includes(SETTINGS_FILE) ? opened.definition : (wanted ?? opened.definition);
  // A definition from a file is copied in whole, so that the study can be moved and shared.
  const isOwn = definition === wanted && !shippedDefinitions().some(({ id }) => id === reference?.trim().toLowerCase());
  const files = startingFiles(definition, isOwn ? { definition: OWN_DEFINITION } : {});
  const newFiles = Object.fromEntries(Object.entries(files).filter(([name]) => !before.includes(name)));
  if (isOwn) newFiles[OWN_DEFINITION] = asJson(definition);

  async function undo(): Promise<void> {
    const now = await readdir(dir);
    // Anything else is another import's work, which needs the folder and its .gitignore.
    if (now.some((name) => name !== '.gitignore' && !before.includes(name))) return;
    if (!before.includes('.gitignore')) await rm(join(dir, '.gitignore'), { force: true });
    for (let made = dir; firstMade && made.length >= firstMade.length; made = dirname(made)) {
      await rmdir(made).catch(() => undefined);
    }
  }
  return { study: { ...opened, definition }, newFiles, undo };
}
