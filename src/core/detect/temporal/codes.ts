import { UserError } from '../../errors';
import type { StructuredEvent, Timeline } from '../../timeline/timeline';
import { codeMatcher, normaliseCode } from '../codes';

/** The 14 ADEs of the temporality paper, by ICD-10 code. */
const NAMES: Record<string, string> = {
  'D64.2': 'Drug-induced sideroblastic anaemia',
  'G24.0': 'Drug-induced dystonia',
  'G44.4': 'Drug-induced headache',
  'G62.0': 'Drug-induced polyneuropathy',
  'I95.2': 'Hypotension due to drugs',
  'L27.0': 'Generalised drug eruption',
  'L27.1': 'Localised drug eruption',
  'O35.5': 'Suspected damage to the fetus by drugs',
  'T78.2': 'Anaphylactic shock',
  'T78.3': 'Angioedema',
  'T78.4': 'Allergy',
  'T80.8': 'Complication of an infusion, transfusion or injection',
  'T88.6': 'Anaphylactic shock due to a correctly given drug',
  'T88.7': 'Unspecified adverse effect of a drug',
};

export const PAPER_CODES = Object.keys(NAMES);

export function adeName(code: string): string {
  return NAMES[code] ?? `ICD-10 ${code}`;
}

/** An ICD-10 code below its three-character family, spelled as "G44.4"; undefined for any other text. */
export function asAdeCode(text: string): string | undefined {
  const parts = /^([A-Z]\d[A-Z\d])(\d[A-Z\d]{0,3}|X[A-Z\d]{1,3})$/.exec(normaliseCode(text));
  return parts ? `${parts[1]}.${parts[2]}` : undefined;
}

/** The distinct codes that a user typed. */
export function checkAdeCodes(texts: string[]): string[] {
  const codes = texts.map((text) => {
    const code = asAdeCode(text);
    if (!code) throw new UserError(`"${text}" is not an ICD-10 code of four or more characters, such as G44.4.`);
    return code;
  });
  return [...new Set(codes)];
}

/** The first three characters, which an ADE shares with the diagnoses that it is told apart from. */
export function familyOf(code: string): string {
  return code.slice(0, 3);
}

const anyIcd10 = codeMatcher([{ codes: { icd10: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'] } }]);

/** A diagnosis's ICD-10 codes, without dots. */
export function icd10Codes({ kind, system, code, codes = [] }: StructuredEvent): string[] {
  if (kind !== 'diagnosis') return [];
  const codings = code === undefined ? codes : [{ system, code }, ...codes];
  return codings.filter((coding) => anyIcd10({ kind, ...coding })).map((coding) => normaliseCode(coding.code));
}

/** The distinct ICD-10 codes of a chart, without dots. */
export function diagnosisCodes({ events }: Timeline): string[] {
  return [...new Set(events.flatMap((event) => (event.kind === 'note' ? [] : icd10Codes(event))))];
}

/** Whether any of these codes, written without dots, is `code` or lies under it, as T78.2XXA does under T78.2. */
export function hasCode(diagnoses: string[], code: string): boolean {
  const prefix = code.replace('.', '');
  return diagnoses.some((diagnosis) => diagnosis.startsWith(prefix));
}
