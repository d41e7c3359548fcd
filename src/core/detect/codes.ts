import type { CodeLists } from '../definition/schema';
import type { Coding, StructuredEvent } from '../timeline/timeline';

export const BY_PREFIX = new Set(['icd9', 'icd10', 'atc', 'ndc']);
const NDC_DIGITS = [5, 4, 2];

/** Upper case, without dots or spaces: " k92.2" is "K922". */
export function normaliseCode(code: string): string {
  return code.replace(/[.\s]/g, '').toUpperCase();
}

/** "ICD-10-CM" is `icd10`, and "SNOMED CT" is `snomed`. */
function normaliseSystem(system: string): string {
  return system
    .toLowerCase()
    .replace(/[^a-z\d]/g, '')
    .replace(/(?<=^icd\d+)(cm|pcs)$|(?<=^snomed)ct$/, '');
}

/** An NDC has 11 digits once each of its parts is padded. Exports drop the hyphens, and spreadsheets the zeros. */
function padNdc(code: string): string {
  const parts = code.split('-');
  return parts.length === 1
    ? code.padStart(11, '0')
    : parts.map((part, i) => part.padStart(NDC_DIGITS[i], '0')).join('');
}

export function codeKey(system: string, code: string): string {
  return system === 'ndc' ? padNdc(normaliseCode(code)) : normaliseCode(code);
}

/** The systems that a code without one can belong to, by its shape and the kind of event that carries it. */
function likelySystems(code: string, kind: StructuredEvent['kind']): string[] {
  const bare = normaliseCode(code);
  if (kind === 'measurement') return ['loinc'];
  if (kind === 'drug') return /^[A-Z]/.test(bare) ? ['atc'] : [/-|^\d{9}/.test(bare) ? 'ndc' : 'rxnorm'];
  if (/^\d{6,}$/.test(bare)) return ['snomed'];
  if (/^\d/.test(bare) || /^\s*E\d{3}\./i.test(code)) return ['icd9'];
  // V58.6 is long-term drug use in ICD-9 and a road accident in ICD-10.
  return bare.startsWith('V') ? [] : ['icd10'];
}

function systemsOf({ system, code }: Coding, kind: StructuredEvent['kind']): string[] {
  const stated = normaliseSystem(system ?? '');
  const systems = stated === '' || stated === 'icd' ? likelySystems(code, kind) : [stated];
  return systems[0]?.startsWith('icd10') ? ['icd10', 'icd10who'] : systems;
}

/** Finds the entry that lists one of an event's codes. The longest matching prefix wins. */
export function codeMatcher<Entry extends { codes: CodeLists }>(
  entries: Entry[],
): (event: StructuredEvent) => Entry | undefined {
  const bySystem = new Map<string, Map<string, Entry>>();
  for (const entry of entries) {
    for (const [written, codes] of Object.entries(entry.codes)) {
      const system = normaliseSystem(written);
      const known = bySystem.get(system) ?? new Map<string, Entry>();
      for (const code of codes) known.set(codeKey(system, code), entry);
      bySystem.set(system, known);
    }
  }

  function find(coding: Coding, kind: StructuredEvent['kind']): Entry | undefined {
    for (const system of systemsOf(coding, kind)) {
      const known = bySystem.get(system);
      if (!known) continue;
      const key = codeKey(system, coding.code);
      const shortest = BY_PREFIX.has(system) ? 1 : key.length;
      for (let length = key.length; length >= shortest; length--) {
        const entry = known.get(key.slice(0, length));
        if (entry) return entry;
      }
    }
    return undefined;
  }

  return ({ kind, system, code, codes = [] }) => {
    let entry = code === undefined ? undefined : find({ system, code }, kind);
    for (const coding of codes) entry ??= find(coding, kind);
    return entry;
  };
}
