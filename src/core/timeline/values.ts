import type { EventKind } from './timeline';

const KIND_NAMES: [EventKind, RegExp][] = [
  ['note', /^(notes?|documents?)$/],
  ['diagnosis', /^(diagnos[ie]s|conditions?|dx)$/],
  ['drug', /^(drugs?|medications?|meds?|rx)$/],
  ['measurement', /^(measurements?|labs?)$/],
  ['procedure', /^procedures?$/],
];

/** The kind of event that a word names, in any letter case. */
export function kindOf(word: string): EventKind | undefined {
  const key = word.normalize('NFKC').trim().toLowerCase().replace(/\.$/, '');
  return KIND_NAMES.find(([, names]) => names.test(key))?.[0];
}

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?$/i;
/** 8,1 can only be a decimal, whereas 1,234 could be a thousand. */
const DECIMAL_COMMA = /^[-+]?(0,\d+|\d+,(\d\d?|\d{4,}))$/;
/** 1,250.5, 1.250,5 and 1 250, in which the first mark can only part thousands. */
const GROUPED = /^[-+]?[1-9]\d{0,2}(?!\.\d+$|,\d+$)([., ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$/;

/** A result as a number where it plainly is one, and otherwise as written: "<0.1", "positive", "1,234". */
export function measuredValue(text: string): number | string {
  if (NUMBER.test(text)) return Number(text);
  const plain = text.normalize('NFKC').replace('−', '-');
  const thousands = GROUPED.exec(plain)?.[1];
  if (thousands) return Number(plain.replaceAll(thousands, '').replace(',', '.'));
  return NUMBER.test(plain) || DECIMAL_COMMA.test(plain) ? Number(plain.replace(',', '.')) : text;
}

/** A copy without the fields that are undefined. */
export function withoutEmpty<T extends object>(object: T): T {
  const copy = {} as T;
  for (const field in object) if (object[field] !== undefined) copy[field] = object[field];
  return copy;
}
