import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors';
import { listChartFiles, readChart } from '../charts';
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
    const patient = OPENING.exec(opening)?.[1].trim() ?? (await patientOf(study, file));
    if (patient && !files.has(patient)) files.set(patient, file);
  }
  return files;
}

/** A damaged file is nobody's chart; the queue reports it. */
async function patientOf(study: Study, file: string): Promise<string | undefined> {
  try {
    return (await readChart(study, file)).timeline.patient;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
