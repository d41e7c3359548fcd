import { readDate } from '../../../core/timeline/read-date';
import type { StructuredEvent } from '../../../core/timeline/timeline';
import { setCodings } from '../codings';
import { LeftOut, soundEnd, type Intake } from '../intake';
import { drugOf, meaningOf, resultOf } from './concepts';
import type { Directory } from './references';
import { list, text, type Resource } from './resources';

export const KIND_BY_TYPE = new Map<string, StructuredEvent['kind']>([
  ['Condition', 'diagnosis'],
  ['MedicationRequest', 'drug'],
  ['MedicationAdministration', 'drug'],
  ['MedicationDispense', 'drug'],
  ['MedicationStatement', 'drug'],
  ['Observation', 'measurement'],
  ['Procedure', 'procedure'],
]);

/** The first that names a day. FHIR also allows a year or a month alone. */
export function firstDate(...dates: unknown[]): string | undefined {
  for (const written of dates) {
    const date = typeof written === 'string' && readDate(written);
    if (date) return date;
  }
  return undefined;
}

/** Leaves out a resource that says that it is wrong, or that what it names did not happen. */
export function checkStatus({ status, docStatus, verificationStatus: verified, doNotPerform }: Resource): void {
  const states = [
    status,
    docStatus,
    ...(typeof verified === 'string' ? [verified] : list(verified?.coding).map((c) => c.code)),
  ];
  if (states.includes('entered-in-error')) throw new LeftOut('it is marked as entered in error');
  if (states.includes('refuted')) throw new LeftOut('it is marked as refuted');
  if (doNotPerform === true || status === 'not-done' || status === 'not-taken') {
    throw new LeftOut('it is marked as not given or not done');
  }
}

export function recordOf(
  resource: Resource,
  kind: StructuredEvent['kind'],
  directory: Directory,
  intake: Intake,
): StructuredEvent {
  const { name, codings } = kind === 'drug' ? drugOf(resource, directory) : meaningOf(resource.code, kind);
  const [start, end] = timingOf(resource, kind, directory);
  const event: StructuredEvent = { kind, date: start, endDate: soundEnd(start, end, intake) };
  setCodings(event, codings);
  // A record whose Medication is not in the export is still shown, so that the gap can be seen.
  event.name = name ?? (codings.length ? undefined : 'Not named in the export');
  return kind === 'measurement' ? Object.assign(event, resultOf(resource)) : event;
}

function timingOf(resource: Resource, kind: StructuredEvent['kind'], directory: Directory): (string | undefined)[] {
  const { effectiveDateTime, effectivePeriod, performedPeriod } = resource;
  if (kind === 'drug') return drugTiming(resource);
  const own = {
    diagnosis: [resource.onsetDateTime, resource.onsetPeriod?.start, resource.recordedDate],
    measurement: [effectiveDateTime, effectivePeriod?.start, resource.effectiveInstant, resource.issued],
    procedure: [resource.performedDateTime, performedPeriod?.start, performedPeriod?.end],
  };
  const date = firstDate(...own[kind]);
  if (date) return [date, firstDate(performedPeriod?.end)];
  const stay = directory.encounterOf(resource)?.period;
  return [firstDate(stay?.start, stay?.end), kind === 'diagnosis' ? firstDate(stay?.end) : undefined];
}

function drugTiming(resource: Resource): (string | undefined)[] {
  const { authoredOn, effectiveDateTime, effectivePeriod, whenHandedOver, whenPrepared, dateAsserted } = resource;
  const bounds = list(resource.dosageInstruction ?? resource.dosage).map(({ timing }) => timing?.repeat?.boundsPeriod);
  const valid = resource.dispenseRequest?.validityPeriod;
  const stated = firstDate(authoredOn, effectiveDateTime, effectivePeriod?.start, whenHandedOver, dateAsserted);
  const start = stated ?? firstDate(bounds[0]?.start, valid?.start, whenPrepared);
  // A dose that was given is of its own day, and no order that runs on.
  const dose = resource.resourceType === 'MedicationAdministration' ? text(effectiveDateTime) : undefined;
  return [start, firstDate(effectivePeriod?.end, bounds.at(-1)?.end, valid?.end, dose)];
}
