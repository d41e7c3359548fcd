import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { UserError } from '../../../core/errors';
import type { SourceFile } from '../files';
import { accountFor, LeftOut, type IncomingNote, type Intake } from '../intake';
import { checkStatus, KIND_BY_TYPE, recordOf } from './events';
import {
  attachmentsOf,
  headingOf,
  isReadable,
  missing,
  textOfBytes,
  textOfData,
  unreadable,
  type NoteText,
} from './notes';
import { Directory, targetOf } from './references';
import { list, parcels, text, type Attachment, type Parcel, type Resource } from './resources';

const REFERRED_TO = ['Patient', 'Encounter', 'Medication', 'Binary'];
const HOLDS_REFERRED_TO = new RegExp(`"resourceType"\\s*:\\s*"(${REFERRED_TO.join('|')})"`);
/** MIMIC's patients keep the ids that they have in its tables. */
const MIMIC_PATIENTS = /mimic.*\/identifier\/patient$/;

/**
 * Reads FHIR R4 files in up to three passes, since a reference may point into any file: what is referred to, then
 * the events, then the Binaries that notes are waiting for. Returns which of the `others` were attachments.
 */
export async function readFhir(
  files: SourceFile[],
  others: SourceFile[],
  patientIdentifier: string | undefined,
  intake: Intake,
): Promise<Set<string>> {
  const reader = new FhirReader(new Set(others.map(({ path }) => path)), patientIdentifier, intake);
  const withBinaries = new Set<string>();
  for (const { path } of files) {
    for await (const batch of parcels(path, () => intake.reading(path, 0), HOLDS_REFERRED_TO)) {
      for (const { fullUrl, resource } of batch.flatMap(({ entries }) => entries)) {
        if (REFERRED_TO.includes(resource.resourceType)) reader.whole.add({ fullUrl, resource: slim(resource) });
        if (resource.resourceType === 'Binary') withBinaries.add(path);
      }
    }
  }
  for (const file of files) {
    for await (const batch of parcels(file.path, (bytes) => intake.reading(file.path, bytes))) {
      for (const parcel of batch) reader.read(parcel, file);
    }
  }
  for (const path of reader.waiting.size ? withBinaries : []) {
    for await (const batch of parcels(path, () => intake.reading(path, 0))) {
      for (const { fullUrl, resource } of batch.flatMap(({ entries }) => entries)) reader.deliver(resource, fullUrl);
    }
  }
  return reader.attached;
}

/** Only what a reference is followed for, so that an export's encounters fit in memory. */
function slim({
  resourceType,
  id,
  identifier,
  subject,
  period,
  diagnosis,
  code,
  ingredient,
  contentType,
  contained,
}: Resource): Resource {
  const ingredients = resourceType === 'Medication' ? { code, ingredient, contained } : {};
  return { resourceType, id, identifier, subject, period, diagnosis, contentType, ...ingredients };
}

class FhirReader {
  readonly whole = new Directory();
  /** What to do with each Binary's text, by its id. */
  readonly waiting = new Map<string, ((text: NoteText) => void)[]>();
  readonly attached = new Set<string>();

  constructor(
    private readonly localFiles: Set<string>,
    private readonly patientIdentifier: string | undefined,
    private readonly intake: Intake,
  ) {}

  read({ line, entries, isJson, isBundle }: Parcel, file: SourceFile): void {
    if (!entries.length && !isBundle) {
      this.intake.reject({
        file: file.name,
        line,
        reason: isJson ? 'it is not a FHIR resource' : 'it is not valid JSON',
      });
    }
    const directory = isBundle ? new Directory(this.whole) : this.whole;
    if (isBundle) for (const entry of entries) directory.add(entry);
    entries.forEach(({ resource }, i) => {
      const place = isBundle ? `${file.name}, entry ${i + 1}` : file.name;
      accountFor(this.intake, place, line, () => this.readResource(resource, directory, file));
    });
  }

  deliver(binary: Resource, fullUrl: string | undefined): void {
    const id = binary.id ?? targetOf({ reference: fullUrl }).id ?? '';
    if (binary.resourceType !== 'Binary') return;
    for (const add of this.waiting.get(id) ?? []) add(textOfData(binary));
    this.waiting.delete(id);
  }

  private readResource(resource: Resource, directory: Directory, file: SourceFile): void {
    const type = resource.resourceType;
    const kind = KIND_BY_TYPE.get(type);
    const isNote =
      type === 'DocumentReference' || (type === 'DiagnosticReport' && (resource.presentedForm || resource.conclusion));
    if (type === 'Patient') return this.intake.add(this.idOf(resource));
    for (const inner of type === 'DiagnosticReport' ? list(resource.contained) : []) {
      const { subject, effectiveDateTime, status } = resource;
      if (inner.resourceType === 'Observation' && status !== 'entered-in-error') {
        this.readResource({ subject, effectiveDateTime, ...inner }, directory, file);
      }
    }
    if (!kind && !isNote) {
      if (!REFERRED_TO.includes(type))
        this.intake.skip(`FHIR ${type.slice(0, 40)} resources`, 'they hold nothing that a chart shows');
      return;
    }
    checkStatus(resource);
    const patient = this.patientOf(resource, directory);
    if (kind) this.intake.add(patient, recordOf(resource, kind, directory, this.intake));
    else this.readNote(resource, patient, directory, file);
  }

  private readNote(resource: Resource, patient: string, directory: Directory, file: SourceFile): void {
    const heading: IncomingNote = headingOf(resource, directory);
    const add = (found: NoteText): void => this.intake.add(patient, { ...heading, ...found });
    let failure: NoteText | undefined;
    for (const attachment of attachmentsOf(resource)) {
      const binary = attachment.data ? undefined : directory.find('Binary', { reference: attachment.url }, resource);
      const source = { ...attachment, ...binary, contentType: attachment.contentType ?? binary?.contentType };
      if (
        binary?.id &&
        !binary.data &&
        isReadable(source) &&
        this.whole.find('Binary', { reference: `Binary/${binary.id}` }) === binary
      ) {
        this.waiting.set(binary.id, [...(this.waiting.get(binary.id) ?? []), add]);
        return;
      }
      const found = this.textOf(source, file);
      if (!found.missing) return add(found);
      failure ??= found;
    }
    const conclusion = text(resource.conclusion);
    add(conclusion ? { text: conclusion } : (failure ?? missing('The export has no attachment for this note.')));
  }

  /** An address is followed only to a file that was chosen with the export, and never over the network. */
  private textOf(attachment: Attachment, { path }: SourceFile): NoteText {
    if (!isReadable(attachment)) return unreadable(attachment);
    if (attachment.data) return textOfData(attachment);
    const url = text(attachment.url) ?? '';
    const inline = /^data:([^,]*);base64,/.exec(url);
    if (inline) return textOfData({ contentType: inline[1], data: url.slice(inline[0].length) });
    const local = resolve(dirname(path), url.replace(/^file:(\/\/)?/, ''));
    if (!this.localFiles.has(local)) return missing('The export has only the address of the attachment.');
    this.attached.add(local);
    const bytes = readFileSync(local);
    return textOfBytes(local.endsWith('.gz') ? gunzipSync(bytes) : bytes, text(attachment.contentType));
  }

  private patientOf(resource: Resource, directory: Directory): string {
    const reference = resource.subject ?? resource.patient ?? directory.encounterOf(resource)?.subject ?? {};
    const patient = directory.find('Patient', reference, resource);
    // A contained patient's id means something only inside its resource.
    const isContained = text(reference.reference)?.startsWith('#');
    if (patient && !isContained) return this.idOf(patient);
    const identifier = isContained ? list(patient?.identifier)[0] : undefined;
    const known = directory.find('Patient', { identifier });
    if (known) return this.idOf(known);
    const target = isContained ? { identifier } : targetOf(reference);
    const id = text(target.id ?? target.identifier?.value);
    if (!id || (target.type ?? 'Patient') !== 'Patient') throw new LeftOut('it names no patient');
    if (this.patientIdentifier && target.id)
      throw new LeftOut('its Patient, who has the identifier, is not in the export');
    return id;
  }

  private idOf({ id, identifier }: Resource): string {
    const wanted = this.patientIdentifier;
    const identifiers = list(identifier);
    const chosen = identifiers.find(({ system = '' }) => (wanted ? system === wanted : MIMIC_PATIENTS.test(system)));
    if (wanted && !chosen) {
      const systems = identifiers.flatMap(({ system }) => system ?? []).join(', ') || 'none';
      throw new UserError(`A patient has no identifier of the system ${wanted}. Theirs are of: ${systems}.`);
    }
    const found = text(chosen?.value ?? id ?? identifiers[0]?.value);
    if (!found) throw new LeftOut('its patient has no id');
    return found;
  }
}
