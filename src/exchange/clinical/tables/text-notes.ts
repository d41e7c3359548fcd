import { basename, dirname } from 'node:path';
import { splitDate } from '../../../core/timeline/read-date';
import type { Batch, Row, Table } from '../../table/table';
import { decodeBytes, readBytes } from '../../text-file';
import type { SourceFile } from '../files';
import type { Intake } from '../intake';
import { plainText } from '../note-text';

const HEADER = ['patient', 'date', 'note_id', 'note_type', 'text'];
/** Folders that hold patients, and are not one. */
const CONTAINER =
  /^((clinical|text)?[\s_-]?notes?|texts?|txt|docs?|documents?|data|export|batch|patients|charts|reports)[\s_-]*\d{0,2}$/i;
const DATE_IN_NAME =
  /(?<!\d)(\d{4}[-_.]\d\d?[-_.]\d\d?|\d\d?[-_.]\d\d?[-_.]\d{4}|\d\d?[-_ ]?[a-z]{3,9}[-_ ]?\d{4}|(?:19|2[0-2])\d\d[01]\d[0-3]\d)(?!\d)/gi;
const DATE_IN_TEXT =
  /^[ \t]*(?:(?:note|service|visit|record|encounter) )?date(?: of (?:service|visit|note))?[ \t]*:[ \t]*(.+)/im;

interface NoteName {
  patient: string;
  date: string;
  type: string;
}

/** Reads 007/2019-03-04 ED note.txt, or 007_2019-03-04_ED note.txt. */
export function readNoteName({ name, path }: SourceFile): NoteName {
  const stem = basename(name).replace(/\.\w+(\.gz)?$/, '');
  const folder = name
    .split('/')
    .slice(0, -1)
    .find((part) => !CONTAINER.test(part));
  const dates = [...stem.matchAll(DATE_IN_NAME)].filter(([text]) => exists(text.replaceAll('_', '-')));
  // An id of eight digits can look like a date.
  const found = !folder && /^\d{8}$/.test(dates[0]?.[0]) && dates[0].index === 0 ? dates.at(1) : dates.at(0);
  const [before, after] = found ? [stem.slice(0, found.index), stem.slice(found.index + found[0].length)] : [stem, ''];
  const date = found?.[0].replaceAll('_', '-') ?? '';
  if (folder) return { patient: folder, date, type: words(`${before.replace(folder, '')} ${after}`) };
  // The id runs to the end of the first word that has a digit: patient_007 in patient_007_progress.
  const patient = /^.*?\d[^_ ]*/.exec(before)?.[0].replace(/[-.]$/, '') ?? before.split('_')[0];
  return { patient: patient || basename(dirname(path)), date, type: words(`${before.slice(patient.length)} ${after}`) };
}

function exists(text: string): boolean {
  const date = splitDate(text);
  return !!date && date.parts[0] > 0 && Math.min(...date.parts) <= 12 && Math.max(...date.parts) <= 31;
}

function words(text: string): string {
  return /\p{L}/u.test(text) ? text.replace(/[\s_-]+/g, ' ').trim() : '';
}

/** Text files, one note each, as a table, so that their dates are settled as a column's are. */
export function textNotesTable(files: SourceFile[], intake: Intake): Table {
  async function* batches(): AsyncGenerator<Batch> {
    for (const file of files) {
      const text = plainText(
        decodeBytes(await readBytes(file.path)),
        /\.x?html?(\.gz)?$/i.test(file.name) ? 'html' : '',
      );
      const { patient, date, type } = readNoteName(file);
      const stated = DATE_IN_TEXT.exec(text.slice(0, 500))?.[1].trim() ?? '';
      const cells = [patient, date || (exists(stated) ? stated : ''), basename(file.name), type, text];
      const row: Row = { file: file.name, line: 1, cells };
      intake.reading(file.path, file.bytes);
      yield { header: HEADER, rows: [row], problems: [] };
    }
  }
  return { header: HEADER, batches };
}
