import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../../core/errors';
import { groupBy } from '../../core/groups';
import type { Job } from '../../core/job';
import { statChartFiles } from '../analysis/batches';
import { readCache } from '../analysis/cache';
import { readChart, readChartBytes, type Chart } from '../charts';
import { contentHash, decodeText } from '../files';
import type { Study } from '../study';

const HEAD_BYTES = 512;
const PATIENT_IN_HEAD = /^\s*\{[^[{]*?"patient"\s*:\s*("(?:[^"\\]|\\.)*")/;

interface Location {
  file: string;
  hash?: string;
}

/** Finds charts by patient without analysing any: from the cache where it is current, else from each file's head. */
export class ChartFinder {
  private loosely: Map<string, string[]> | undefined;

  private constructor(
    private readonly study: Study,
    private readonly locations: Map<string, Location>,
  ) {}

  static async open(study: Study, job: Job = {}): Promise<ChartFinder> {
    const [files, cache] = await Promise.all([statChartFiles(study), readCache(study)]);
    const locations = new Map<string, Location>();
    for (const [done, { file, stamp }] of files.entries()) {
      job.signal?.throwIfAborted();
      job.progress?.({ step: 'Finding charts', done, total: files.length });
      const cached = cache.get(file);
      const entry = cached?.stamp === stamp ? cached.entry : undefined;
      // A file that cannot be read is nobody's chart; the queue reports it.
      const patient = entry?.patient ?? (await patientIn(study, file).catch(() => undefined));
      if (patient !== undefined && !locations.has(patient)) locations.set(patient, { file, hash: entry?.hash });
    }
    return new ChartFinder(study, locations);
  }

  get patients(): string[] {
    return [...this.locations.keys()];
  }

  has(patient: string): boolean {
    return this.locations.has(patient);
  }

  /** The study's own spelling of a patient's id. Letter case may differ, where that leaves only one patient. */
  identify(typed: string): string {
    const exact = [typed, typed.trim()].find((id) => this.has(id));
    if (exact !== undefined) return exact;
    const loose = (id: string): string => id.trim().toLowerCase().replace(/^0+/, '');
    const alike = (this.loosely ??= groupBy(this.patients, loose)).get(loose(typed)) ?? [];
    const sameLetters = alike.filter((id) => id.toLowerCase() === typed.trim().toLowerCase());
    if (sameLetters.length === 1) return sameLetters[0];
    const zeros = sameLetters.length ? '' : ' Spreadsheets drop leading zeros unless the column is set to text.';
    const hint = alike.length ? ` It has "${alike.join('" and "')}".${zeros}` : '';
    throw new UserError(`The study has no patient "${typed}".${hint}`);
  }

  file(patient: string): string {
    return this.locate(patient).file;
  }

  async hash(patient: string): Promise<string> {
    const location = this.locate(patient);
    return (location.hash ??= contentHash(await readChartBytes(this.study, location.file)));
  }

  read(patient: string): Promise<Chart> {
    return readChart(this.study, this.file(patient));
  }

  private locate(patient: string): Location {
    return this.locations.get(this.identify(patient)) as Location;
  }
}

async function patientIn(study: Study, file: string): Promise<string> {
  const head = new Uint8Array(HEAD_BYTES);
  const descriptor = openSync(join(study.dir, file), 'r');
  try {
    readSync(descriptor, head);
  } finally {
    closeSync(descriptor);
  }
  const quoted = PATIENT_IN_HEAD.exec(decodeText(head))?.[1];
  return quoted ? (JSON.parse(quoted) as string) : (await readChart(study, file)).timeline.patient;
}
