import { isObject, jsonValues } from '../../json-values';
import type { OnRead } from '../../text-file';

/* The parts of FHIR R4 that Chartlight reads. Files are not validated against them, so values pass through `text`. */

export interface Identifier {
  system?: string;
  value?: string;
}

export interface Reference {
  reference?: string;
  type?: string;
  identifier?: Identifier;
  display?: string;
}

export interface Concept {
  text?: string;
  coding?: { system?: string; code?: string; display?: string }[];
}

export interface Period {
  start?: string;
  end?: string;
}

export interface Attachment {
  contentType?: string;
  data?: string;
  url?: string;
  title?: string;
  creation?: string;
}

export interface Quantity {
  value?: number;
  comparator?: string;
  unit?: string;
  code?: string;
}

export interface Result {
  code?: Concept;
  valueQuantity?: Quantity;
  valueCodeableConcept?: Concept;
  valueString?: string;
  valueInteger?: number;
  valueBoolean?: boolean;
  valueDateTime?: string;
  valueRange?: { low?: Quantity; high?: Quantity };
  valueRatio?: { numerator?: Quantity; denominator?: Quantity };
}

type Dates = Partial<
  Record<'date' | 'issued' | 'recordedDate' | 'authoredOn' | 'dateAsserted' | 'effectiveInstant', string>
> &
  Partial<Record<`${'onset' | 'effective' | 'performed'}DateTime` | 'whenHandedOver' | 'whenPrepared', string>> &
  Partial<Record<'period' | `${'onset' | 'effective' | 'performed'}Period`, Period>>;

export interface Resource extends Result, Dates, Attachment {
  resourceType: string;
  id?: string;
  identifier?: Identifier[];
  contained?: Resource[];
  entry?: Entry[];
  status?: string;
  docStatus?: string;
  verificationStatus?: Concept | string;
  doNotPerform?: boolean;
  subject?: Reference;
  patient?: Reference;
  encounter?: Reference;
  /** A reference to the encounter on the medication resources, and more on a DocumentReference. */
  context?: Reference & { period?: Period; encounter?: Reference[] };
  diagnosis?: { condition?: Reference }[];
  medicationCodeableConcept?: Concept;
  medicationReference?: Reference;
  ingredient?: { itemCodeableConcept?: Concept; itemReference?: Reference }[];
  dosageInstruction?: Dosage[];
  dosage?: Dosage[];
  dispenseRequest?: { validityPeriod?: Period };
  component?: Result[];
  type?: Concept;
  category?: Concept[];
  description?: string;
  content?: { attachment?: Attachment }[];
  presentedForm?: Attachment[];
  conclusion?: string;
}

interface Dosage {
  timing?: { repeat?: { boundsPeriod?: Period } };
}

export interface Entry {
  fullUrl?: string;
  resource?: Resource;
}

/** One line of NDJSON or one JSON file: a resource, or all those of a Bundle. None, if it is something else. */
export interface Parcel {
  line: number;
  entries: (Entry & { resource: Resource })[];
  isJson: boolean;
  isBundle: boolean;
}

export function text(value: unknown): string | undefined {
  return typeof value === 'object' || value === undefined ? undefined : String(value).trim() || undefined;
}

export function list<T>(value: T[] | T | undefined): T[] {
  return (Array.isArray(value) ? value : [value]).filter((item): item is T => isObject(item));
}

/** With `only`, lines that do not match it are not parsed. */
export async function* parcels(path: string, onRead: OnRead, only?: RegExp): AsyncGenerator<Parcel[]> {
  for await (const values of jsonValues(path, { onRead, only })) {
    yield values.map(({ line, value }) => ({
      line,
      entries: entriesOf({ resource: value as Resource }, 0),
      isJson: value !== undefined,
      isBundle: isObject(value) && value.resourceType === 'Bundle',
    }));
  }
}

function entriesOf({ fullUrl, resource }: Entry, depth: number): Parcel['entries'] {
  if (typeof resource?.resourceType !== 'string') return [];
  if (resource.resourceType !== 'Bundle' || depth > 20) return [{ fullUrl, resource }];
  return list(resource.entry).flatMap((entry) => entriesOf(entry, depth + 1));
}
