import type { StructuredEvent } from '../../core/timeline/timeline';

/** An event without its date. A measurement has the range of its values. */
export type Item = Omit<StructuredEvent, 'date'> & { range?: readonly [number, number] };

export interface Ade {
  diagnosis: Item;
  positives: number;
  /** Anyone may have these, but before the ADE they fall in the last few days. */
  immediate: Item[];
  /** Anyone may have these, but before the ADE they are repeated for weeks. */
  cumulative: Item[];
}

/** Patients whose codes share three characters: those with an ADE code, and those with a sibling that names no drug. */
export interface Family {
  patients: number;
  /** How many different events its patients' histories are drawn from. */
  vocabulary: number;
  ades: Ade[];
  siblings: Item[];
}

export const diagnosis = (code: string, name: string): Item => ({ kind: 'diagnosis', system: 'icd10', code, name });
export const drug = (code: string, name: string): Item => ({ kind: 'drug', system: 'atc', code, name });
export const measurement = (name: string, unit: string, low: number, high: number): Item => ({
  kind: 'measurement',
  name,
  unit,
  range: [low, high],
});

const ade = (code: string, name: string, positives: number, immediate: Item[], cumulative: Item[]): Ade => ({
  diagnosis: diagnosis(code, name),
  positives,
  immediate,
  cumulative,
});

const AMOXICILLIN = drug('J01CA04', 'amoxicillin');
const CONTRAST = drug('V08AB02', 'iohexol');
const CO_TRIMOXAZOLE = drug('J01EE01', 'sulfamethoxazole and trimethoprim');
const ITCH = diagnosis('L29.9', 'Pruritus');
const NAUSEA = diagnosis('R11', 'Nausea and vomiting');
const EOSINOPHILS = measurement('Eosinophils', '10^9/L', 0.1, 0.9);

export const HYPOTENSION: Family = {
  patients: 518,
  vocabulary: 320,
  ades: [
    ade(
      'I95.2',
      'Hypotension due to drugs',
      38,
      [
        drug('C02CA04', 'doxazosin'),
        drug('C01DA14', 'isosorbide mononitrate'),
        diagnosis('R42', 'Dizziness and giddiness'),
      ],
      [drug('C03CA01', 'furosemide')],
    ),
  ],
  siblings: [diagnosis('I95.1', 'Orthostatic hypotension'), diagnosis('I95.9', 'Hypotension, unspecified')],
};

export const SKIN_ERUPTION: Family = {
  patients: 465,
  vocabulary: 300,
  ades: [
    ade('L27.0', 'Generalized skin eruption due to drugs', 174, [AMOXICILLIN, CO_TRIMOXAZOLE, ITCH], [EOSINOPHILS]),
    ade(
      'L27.1',
      'Localized skin eruption due to drugs',
      58,
      [drug('J01AA02', 'doxycycline'), drug('J02AC01', 'fluconazole')],
      [drug('L01BC06', 'capecitabine')],
    ),
  ],
  siblings: [
    diagnosis('L27.2', 'Dermatitis due to ingested food'),
    diagnosis('L27.9', 'Dermatitis due to unspecified substance taken internally'),
  ],
};

/** The numbers of positives are the temporality paper's, and a family is as large as its largest data set there. */
export const FAMILIES: Family[] = [
  {
    patients: 4347,
    vocabulary: 1500,
    ades: [
      ade(
        'D64.2',
        'Secondary sideroblastic anemia due to drugs and toxins',
        113,
        [measurement('Reticulocytes', '%', 0.2, 2), diagnosis('R53', 'Malaise and fatigue')],
        [drug('J01XX08', 'linezolid'), drug('J04AC01', 'isoniazid')],
      ),
    ],
    siblings: [diagnosis('D64.9', 'Anemia, unspecified'), diagnosis('D64.8', 'Other specified anemias')],
  },
  {
    patients: 60,
    vocabulary: 120,
    ades: [
      ade(
        'G24.0',
        'Drug-induced dystonia',
        16,
        [drug('A03FA01', 'metoclopramide'), drug('N05AD01', 'haloperidol'), NAUSEA],
        [drug('N05AX08', 'risperidone')],
      ),
    ],
    siblings: [diagnosis('G24.3', 'Spasmodic torticollis'), diagnosis('G24.5', 'Blepharospasm')],
  },
  {
    patients: 1133,
    vocabulary: 500,
    ades: [
      ade(
        'G44.4',
        'Drug-induced headache',
        31,
        [drug('C01DA02', 'glyceryl trinitrate')],
        [drug('N02CC01', 'sumatriptan'), drug('N02AJ06', 'codeine and paracetamol')],
      ),
    ],
    siblings: [diagnosis('G44.2', 'Tension-type headache'), diagnosis('G44.0', 'Cluster headache syndrome')],
  },
  {
    patients: 386,
    vocabulary: 270,
    ades: [
      ade(
        'G62.0',
        'Drug-induced polyneuropathy',
        19,
        [diagnosis('R20.2', 'Paresthesia of skin')],
        [drug('L01XA03', 'oxaliplatin'), drug('L01CD01', 'paclitaxel')],
      ),
    ],
    siblings: [diagnosis('G62.9', 'Polyneuropathy, unspecified'), diagnosis('G62.1', 'Alcoholic polyneuropathy')],
  },
  HYPOTENSION,
  SKIN_ERUPTION,
  {
    patients: 707,
    vocabulary: 380,
    ades: [
      ade(
        'O35.5',
        'Maternal care for suspected damage to fetus by drugs',
        334,
        [measurement('Alpha-fetoprotein', 'ng/mL', 20, 140)],
        [drug('N03AG01', 'valproic acid'), drug('N05AN01', 'lithium')],
      ),
    ],
    siblings: [
      diagnosis('O35.8', 'Maternal care for other suspected fetal abnormality'),
      diagnosis('O35.1', 'Maternal care for suspected chromosomal abnormality in fetus'),
    ],
  },
  {
    patients: 1603,
    vocabulary: 600,
    ades: [
      ade(
        'T78.2',
        'Anaphylactic shock, unspecified',
        136,
        [drug('J01DD04', 'ceftriaxone'), drug('M01AB05', 'diclofenac')],
        [],
      ),
      ade(
        'T78.3',
        'Angioneurotic edema',
        147,
        [diagnosis('R22.0', 'Localized swelling of head')],
        [drug('C09AA02', 'enalapril')],
      ),
      ade('T78.4', 'Allergy, unspecified', 984, [AMOXICILLIN, CO_TRIMOXAZOLE, ITCH], [EOSINOPHILS]),
    ],
    siblings: [
      diagnosis('T78.1', 'Other adverse food reactions'),
      diagnosis('T78.0', 'Anaphylactic shock due to adverse food reaction'),
    ],
  },
  {
    patients: 412,
    vocabulary: 280,
    ades: [
      ade(
        'T80.8',
        'Other complications following infusion, transfusion and therapeutic injection',
        353,
        [drug('J01XA01', 'vancomycin'), CONTRAST],
        [drug('L04AB02', 'infliximab')],
      ),
    ],
    siblings: [
      diagnosis('T80.1', 'Vascular complications following infusion'),
      diagnosis('T80.2', 'Infections following infusion'),
    ],
  },
  {
    patients: 749,
    vocabulary: 400,
    ades: [
      ade(
        'T88.6',
        'Anaphylactic shock due to correct drug properly administered',
        53,
        [CONTRAST, drug('M03AC09', 'rocuronium')],
        [],
      ),
      ade(
        'T88.7',
        'Unspecified adverse effect of drug',
        472,
        [drug('N02AX02', 'tramadol'), NAUSEA],
        [drug('L04AX03', 'methotrexate')],
      ),
    ],
    siblings: [
      diagnosis('T88.4', 'Failed or difficult intubation'),
      diagnosis('T88.8', 'Other specified complications of surgical and medical care'),
    ],
  },
];
