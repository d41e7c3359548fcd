import type { EventKind } from '../../../core/timeline/timeline';
import type { Header, Layout } from './layout';

/** Sites choose their own prefixes and paths; these are the ones that the shared ontologies use. */
const KIND_WORDS: [EventKind, RegExp][] = [
  ['procedure', /proc|pcs|cpt|^px|^icd9(cm)?:\d\d(\.|$)/i],
  ['diagnosis', /^(icd|snomed|dx)|diag/i],
  ['drug', /^(ndc|rx|atc|nui|med)|medication|drug/i],
  ['measurement', /^(loinc|lab|vital)|\\lab|\\vital/i],
];

/** i2b2's OBSERVATION_FACT, which holds every kind of event. */
export function i2b2Layout(header: Header): Layout | undefined {
  if (!header.has('conceptcd') || !header.has('patientnum')) return undefined;
  return {
    holds: 'facts',
    columns: {
      patient: header.find('patientnum'),
      stay: header.find('encounternum'),
      date: header.find('startdate'),
      endDate: header.find('enddate'),
      text: header.find('observationblob'),
      type: header.find('namechar', 'conceptcd'),
      name: header.find('namechar'),
      value: header.find('nvalnum', 'tvalchar'),
      unit: header.find('unitscd'),
      kind: header.find('valtypecd'),
      modifier: header.find('modifiercd'),
    },
    codes: header.codes({ i2b2: ['conceptcd'] }),
  };
}

export interface Fact {
  concept: string;
  /** The concept's place in the ontology, when CONCEPT_DIMENSION came with the export. */
  path: string;
  valueType: string;
  blob: string;
}

export function kindOfFact({ concept, path, valueType, blob }: Fact): EventKind | undefined {
  if (blob && valueType === 'B') return 'note';
  const folders = path.split('\\').slice(0, 4).join('\\');
  const found =
    KIND_WORDS.find(([, words]) => words.test(concept)) ?? KIND_WORDS.find(([, words]) => words.test(folders));
  if (found || /^dem/i.test(concept)) return found?.[0];
  if (blob) return 'note';
  return valueType === 'N' || valueType === 'T' ? 'measurement' : undefined;
}
