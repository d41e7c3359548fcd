import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors';
import { parseTimeline } from '../../core/timeline/parse';
import type { Timeline } from '../../core/timeline/timeline';
import { listChartFiles } from '../charts';
import { decodeText } from '../files';
import type { Study } from '../study';

const OPENING = /^\{"format":1,"patient":"([^"\\]+)"/;

/** The file of each patient in the study. Charts that Chartlight wrote say whose they are in their first bytes. */
export async function chartFilesByPatient(study: Study): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  const bytes = Buffer.alloc(256);
  for (const file of await listChartFiles(study)) {
    const handle = openSync(join(study.dir, file), 'r');
    const opening = bytes.toString('utf8', 0, readSync(handle, bytes));
    closeSync(handle);
    const patient = OPENING.exec(opening)?.[1].trim() ?? patientOf(study, file);
    if (patient && !files.has(patient)) files.set(patient, file);
  }
  return files;
}

/** Without waiting on the event loop, which for 100,000 small charts takes longer than reading them. */
export function readChartNow({ dir }: Study, file: string): Timeline {
  return parseTimeline(decodeText(readFileSync(join(dir, file))), file);
}

/** A damaged file is nobody's chart; the queue reports it. */
function patientOf(study: Study, file: string): string | undefined {
  try {
    return readChartNow(study, file).patient;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
