import {
  ADMITTED,
  ANY_NAME,
  DATE,
  DISCHARGED,
  END,
  KINDS,
  names,
  NOTE,
  PATIENT,
  START,
  STAY,
  SYSTEM,
} from './column-names';
import { kindOfTable } from './event-tables';
import type { Header, Layout } from './layout';
import { isOmop } from './omop';

const ROSTER = /^(patients?|person|patientdim(ension)?|demographics?)\d*$/;
const STAYS = /admission|encounter|visit|stays|^patenc(hsp)?\d*$/;
const EVENTS = /diag|dx|proc|note|med|drug|lab|result/;
const NOT_EVENTS = /allerg|immuni[sz]|vaccin|familyh|careplan|device|supplies|payer|imagingstud|claimstransaction/;
const OMOP_OTHERS = /observation|visitdetail|death|cost|doseera|specimen|notenlp|cohort|episode/;
const MIMIC_OTHERS = new RegExp(
  `^(${names(`emar omr pharmacy poe drgcodes services transfers callout triage vitalsign pyxis medrecon icustays
    (hcpcs|cpt|microbiology|chart|datetime|input|ingredient|output|procedure)events(cv|mv)? discharge(?=detail)
    radiology(?=detail)`).join('|')})(detail)?$`,
);

/** Whether a table is a known part of an export, and one that holds nothing for a chart. `name` is folded. */
export function isSetAside(name: string, header: Header): boolean {
  if (header.has('subjectid') && MIMIC_OTHERS.test(name)) return true;
  if (isOmop(header) && (OMOP_OTHERS.test(name) || !header.has(PATIENT))) return true;
  // The last two are MIMIC's d_items and Synthea's claims.
  return (NOT_EVENTS.test(name) && !header.has(NOTE.text)) || header.has('linksto', 'primarypatientinsuranceid');
}

/** Tables that list patients, stays or the meanings of codes, which the rows of other tables refer to. */
export function supportLayout(name: string, header: Header): Layout | undefined {
  const patient = header.find(PATIENT);
  // MIMIC's admissions have a column of the diagnosis in words, made before any was known.
  const hasEvents =
    kindOfTable(header, undefined) !== undefined && !(name.includes('admissions') && header.has('hadmid'));
  if (ROSTER.test(name) && header.has(PATIENT, 'id') && !hasEvents) {
    return { holds: 'patients', columns: { patient: header.find(PATIENT, 'id') }, codes: [] };
  }
  if (!patient.length) return header.has(STAY, NOTE.id, DATE) ? undefined : dictionaryLayout(name, header);
  if (header.has(NOTE.text)) return undefined;
  if (header.has(NOTE.id) && /^hnoinfo|note(info|meta|header)/.test(name)) {
    const columns = { patient, id: header.find(NOTE.id), type: header.find(NOTE.type) };
    return {
      holds: 'headings',
      columns: { ...columns, admitted: header.find(NOTE.date, DATE, NOTE.lateDate) },
      codes: [],
    };
  }
  const isStays = (STAYS.test(name) && !EVENTS.test(name)) || (header.has('hadmid') && header.has('admittime'));
  if (!isStays || hasEvents || !header.has(STAY, 'id')) return undefined;
  const columns = {
    patient,
    // MIMIC's emergency stays also name the admission that followed them.
    stay: header.has('intime') ? header.find('stayid') : header.find(STAY, 'id').slice(0, 1),
    admitted: header.find(ADMITTED, 'intime', START, DATE),
    discharged: header.find(DISCHARGED, 'outtime', END),
  };
  return { holds: 'stays', columns, codes: [] };
}

function dictionaryLayout(name: string, header: Header): Layout | undefined {
  if (header.has('conceptcd') && header.has('namechar')) {
    const columns = { name: header.find('namechar'), kind: header.find('conceptpath') };
    return { holds: 'dictionary', columns, codes: header.codes({ i2b2: ['conceptcd'] }) };
  }
  if (header.has('longtitle') && header.has('icdcode', 'icd9code')) {
    return {
      holds: 'dictionary',
      explains: name.includes('proc') ? 'procedure' : 'diagnosis',
      columns: { name: header.find('longtitle'), system: header.find(SYSTEM) },
      codes: header.codes({ '': ['icdcode'], icd9: ['icd9code'] }),
    };
  }
  for (const explains of ['diagnosis', 'drug', 'measurement'] as const) {
    const { local, ...standard } = KINDS[explains].codes;
    if (!header.has(local)) continue;
    const codes = header.codes({ local, ...standard, '': ['code'] });
    return { holds: 'dictionary', explains, columns: { name: header.find(ANY_NAME, KINDS[explains].name) }, codes };
  }
  return undefined;
}
