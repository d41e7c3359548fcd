import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { containerOf } from '../table/read-table';
import { readStart } from '../text-file';
import { isKnownHeader } from './tables/event-tables';
import { Header } from './tables/layout';

export interface SourceFile {
  path: string;
  /** Its path from the folder that was chosen, with forward slashes. */
  name: string;
  bytes: number;
  /** It was chosen by itself, not with its folder. */
  chosen: boolean;
}

export type FileFormat = 'table' | 'fhir' | 'timeline' | 'text-note' | 'other';

/** Hidden files, Office's lock files and Spark's markers. */
const LEAVINGS = /^(\.|~\$|_(SUCCESS|committed|started|_MACOSX)|thumbs\.db$|desktop\.ini$)/i;
const ABOUT_THE_DATA =
  /^(read.?me|licen[cs]e|sha\d*sums|md5sums|index\.html|changelog|robots|manifest|data.?dictionary)/i;
const TABLE = /\.(csv|tsv|tab|psv|dat|rpt|xls[xm]?|parquet|pq|json|jsonl|ndjson)$|^[^.]*$/i;
const TEXT = /\.(txt|text|md|rtf|x?html?)$/i;

/** The files at or under `paths`, each once, in a fixed order. `isExcluded` is not asked about the paths themselves. */
export async function listFiles(paths: string[], isExcluded: (path: string) => boolean): Promise<SourceFile[]> {
  const files: SourceFile[] = [];
  const seen = new Set<string>();
  async function visit(path: string, name: string): Promise<void> {
    const [entry, real] = await Promise.all([stat(path), realpath(path)]);
    if (seen.has(real)) return;
    seen.add(real);
    if (entry.isFile()) files.push({ path, name: name || basename(path), bytes: entry.size, chosen: !name });
    if (!entry.isDirectory()) return;
    for (const child of (await readdir(path)).sort()) {
      const inner = join(path, child);
      if (!LEAVINGS.test(child) && !isExcluded(inner)) await visit(inner, name ? `${name}/${child}` : child);
    }
  }
  for (const path of paths) await visit(resolve(path), '');
  return files;
}

export async function formatOf({ path, chosen }: SourceFile): Promise<FileFormat> {
  const name = basename(path).replace(/\.gz$/i, '');
  if (ABOUT_THE_DATA.test(name) || /\.(zip|tar|tgz|7z|pdf|docx?|xml)$/i.test(name)) return 'other';
  if (/\.(rtf|x?html?|md)$/i.test(name)) return 'text-note';
  if (!chosen && !TABLE.test(name) && !TEXT.test(name)) return 'other';
  const container = await containerOf(path);
  if (container !== 'json' && (container !== 'text' || !TEXT.test(name))) return 'table';
  const start = (await readStart(path, 1 << 20)).slice(0, 1 << 20);
  if (container === 'text') return isTabular(start) ? 'table' : 'text-note';
  // A long attachment can come before the resource's type.
  if (/"(resourceType|attachment|presentedForm|contentType)"\s*:/.test(start)) return 'fhir';
  return /"events"\s*:\s*\[/i.test(start) ? 'timeline' : 'table';
}

/** Whether a .txt file is a table: it has a known header above a row as wide, or starts with rows of one width. */
function isTabular(text: string): boolean {
  const lines = text.split(/\r\n?|\n/, 20).filter((line) => line.trim());
  return [',', '\t', ';', '|'].some((separator) => {
    const rows = lines.map((line) => line.split(separator));
    const isRegular =
      rows.length > (separator === '\t' ? 1 : 4) &&
      rows[0].length > 2 &&
      rows.every((row) => row.length === rows[0].length);
    const isHeader = (row: string[], i: number): boolean =>
      row.length > 1 && rows[i + 1]?.length >= row.length && isKnownHeader(new Header(row)) && !/:/.test(lines[i]);
    return isRegular || rows.some(isHeader);
  });
}
