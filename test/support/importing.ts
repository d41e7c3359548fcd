import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseTimeline } from '../../src/core/timeline/parse';
import { importData, type ImportOptions } from '../../src/study/import/import-data';
import { parseMapping } from '../../src/study/import/parse-mapping';
import { scratch } from './scratch';

export const lines = (...rows: string[]) => `${rows.join('\n')}\n`;

/** Each patient's events. */
export function chartsOf(study: string) {
  const charts = readdirSync(join(study, 'charts')).map((file) =>
    parseTimeline(readFileSync(join(study, 'charts', file), 'utf8'), file),
  );
  return Object.fromEntries(charts.map(({ patient, events }) => [patient, events]));
}

/** Every file under a folder, with its content. */
export function snapshot(dir: string) {
  const files = readdirSync(dir, { recursive: true, encoding: 'utf8' }).filter((f) => statSync(join(dir, f)).isFile());
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(dir, file), 'utf8')]));
}

type Options = Partial<ImportOptions> & { study?: string; map?: string[] };

/** Imports a folder of `files`, into a new study unless one is given. */
export async function imported(files: Record<string, unknown>, options: Options = {}) {
  const { study = join(scratch(), 'study'), map = [], mappings = [], ...rest } = options;
  const all = [...map.map(parseMapping), ...mappings];
  const summary = await importData(study, { paths: [scratch(files)], mappings: all, ...rest });
  return { study, summary, charts: chartsOf(study) };
}
