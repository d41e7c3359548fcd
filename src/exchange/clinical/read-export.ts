import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import { parseTimeline } from '../../core/timeline/parse';
import { readWholeText } from '../text-file';
import { readFhir } from './fhir/read-fhir';
import { formatOf, type FileFormat, type SourceFile } from './files';
import type { Intake } from './intake';
import type { Mapping, SavedMapping } from './mapping';
import { eventLayout } from './tables/event-tables';
import { findTables, mappingsToSave } from './tables/find-tables';
import { Header } from './tables/layout';
import { planTables, type PlannedTable } from './tables/plan';
import { readTables } from './tables/read-tables';
import { readNoteName, textNotesTable } from './tables/text-notes';

export interface ReadOptions {
  mappings?: Mapping[];
  /** The FHIR identifier system whose values are the patients' ids. */
  patientIdentifier?: string;
  /** Ask about every table that is not recognised, instead of listing it as not read. */
  askAboutAll?: boolean;
}

const TEXT_NOTES = 'The folder of notes';

/** Recognises each file of an export and reads it into `intake`. Returns the mappings to keep for next time. */
export async function readExport(
  files: SourceFile[],
  options: ReadOptions & { saved: SavedMapping[] },
  intake: Intake,
  job: Job,
): Promise<SavedMapping[]> {
  const { mappings: given = [], saved, patientIdentifier, askAboutAll } = options;
  const { table, fhir, timeline, 'text-note': texts, other } = await sortByFormat(files, intake);
  const forTables = given.filter((mapping) => mapping.table !== TEXT_NOTES);
  const found = await findTables(table, { given: forTables, saved }, intake, job.signal);
  const hasOthers = fhir.length + timeline.length + texts.length > 0;
  const planned = planTables(
    found,
    intake,
    askAboutAll && !fhir.length ? 'all' : hasOthers ? 'chosen' : 'if-nothing-else',
  );

  const attached = await readFhir(fhir, [...texts, ...other], patientIdentifier, intake);
  for (const { name, path, chosen } of other) {
    const reason = /\.(zip|tar|tgz|7z)(\.gz)?$/i.test(name)
      ? 'it is an archive; unpack it first'
      : 'it is not in a format that Chartlight reads';
    if (chosen && files.length === 1) throw new UserError(`${name} cannot be imported: ${reason}.`);
    if (!attached.has(path)) intake.skip(name, reason);
  }
  // Beside other data, a text file is more often a remark about the export than a patient's note.
  const isAlone = !planned.length && !fhir.length && !timeline.length;
  const notes = texts.filter((file) => {
    if (attached.has(file.path)) return false;
    if (isAlone || /\d/.test(readNoteName(file).patient)) return true;
    intake.skip(file.name, "neither its folder nor its name gives a patient's id");
    return false;
  });
  await readTables(notes.length ? [...planned, planTextNotes(notes, given, intake)] : planned, intake);

  for (const { path, name, bytes } of timeline) {
    const { patient, events } = parseTimeline(await readWholeText(path), name);
    intake.add(patient);
    for (const event of events) intake.add(patient, event);
    intake.reading(path, bytes);
  }
  return mappingsToSave(found, saved);
}

async function sortByFormat(files: SourceFile[], intake: Intake): Promise<Record<FileFormat, SourceFile[]>> {
  const sorted: Record<FileFormat, SourceFile[]> = { table: [], fhir: [], timeline: [], 'text-note': [], other: [] };
  const paths = new Set(files.map(({ path }) => path));
  for (const file of files) {
    intake.reading(file.path, 0);
    if (/\.gz$/i.test(file.path) && paths.has(file.path.slice(0, -3)))
      intake.skip(file.name, 'its unpacked copy was read');
    else sorted[await formatOf(file)].push(file);
  }
  return sorted;
}

function planTextNotes(files: SourceFile[], given: Mapping[], intake: Intake): PlannedTable {
  const name = TEXT_NOTES;
  const table = textNotesTable(files, intake);
  const header = new Header(table.header);
  const said = given.filter((mapping) => (mapping.table ?? name) === name);
  const mapping = { order: said.findLast((m) => m.order)?.order, century: said.findLast((m) => m.century)?.century };
  const preview = { header: table.header, rows: [] };
  return {
    name,
    path: '',
    bytes: 0,
    chosen: false,
    table,
    header,
    preview,
    mapping,
    layout: eventLayout(header, 'note'),
  };
}
