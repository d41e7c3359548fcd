import type { Illness } from '../story';

export const INJURIES: Illness[] = [
  {
    diagnosis: ['R04.0', 'Epistaxis'],
    name: 'traumatic epistaxis',
    complaint: 'Facial injury',
    opening:
      '{<He> tripped on a curb <since> and struck <his> nose, which has been bleeding on and off since|<He> has had a nosebleed since a fall onto <his> face <since>|<His> nose began to bleed <since>, when a cupboard door swung into it}.',
    details: 'No loss of consciousness or neck pain. <He> remembers the whole event.',
    exam: 'The nasal bridge is swollen and tender, with clot in both nares. No septal hematoma.',
    assessment: '{Epistaxis due to blunt nasal trauma|Nasal contusion with epistaxis}.',
    treatment: 'Pressure, oxymetazoline and ice. No nose blowing for a week.',
    admitted: 0,
    drop: [0.1, 1],
    cause: { kind: 'diagnosis', code: 'S09.92XA', name: 'Injury of nose' },
  },
  {
    diagnosis: ['R58', 'Hemorrhage, not elsewhere classified'],
    name: 'thigh hematoma after a fall',
    complaint: 'Hip and thigh pain',
    opening:
      '{<He> fell from a stepladder <since> and has a growing hematoma of the left thigh|A large left thigh hematoma formed after <he> slipped on ice <since> and landed on that side}.',
    details: '<He> can bear weight with pain. No head strike, and no dizziness beforehand.',
    exam: 'A tense {10~18} cm swelling over the left lateral thigh. Compartments are soft and pulses intact.',
    test: {
      name: 'CT of the pelvis and thigh',
      noteType: 'Radiology report',
      report:
        'A subcutaneous hematoma overlies the left greater trochanter, without active extravasation. No fracture or dislocation.',
    },
    assessment: '{Traumatic hematoma of the left thigh|Left thigh hematoma secondary to a mechanical fall}.',
    treatment: 'Compression, ice and analgesia. Home safety assessment.',
    admitted: 0.5,
    drop: [1, 3.4],
    cause: { kind: 'diagnosis', code: 'W19.XXXA', name: 'Fall' },
  },
  {
    diagnosis: ['R31.0', 'Gross hematuria'],
    name: 'renal contusion',
    complaint: 'Flank pain',
    opening:
      '<He> has had gross hematuria since a motor vehicle collision <since>, in which the door struck <his> right flank.',
    details: '<He> was belted and walked from the car. No chest or neck pain.',
    exam: 'Tender over the right flank and lower ribs. The pelvis is stable.',
    assessment: 'Hematuria from blunt renal trauma, low grade.',
    treatment: 'Rest and fluids until the urine clears. Urology follow-up.',
    admitted: 0.6,
    drop: [0.5, 2],
    cause: { kind: 'diagnosis', code: 'V43.52XA', name: 'Car driver injured in collision' },
  },
];

export const COMPLICATIONS: Illness[] = [
  {
    diagnosis: ['K92.2', 'Gastrointestinal hemorrhage'],
    name: 'post-polypectomy bleed',
    complaint: 'Rectal bleeding',
    opening:
      '{Rectal bleeding began <since>, some hours after a colonoscopy with polypectomy|<He> had a large cecal polyp removed <since> and has been passing red blood since that evening}.',
    details: 'No abdominal pain or fever. The polyp measured {15~28} mm.',
    exam: 'Red blood on rectal exam. No peritoneal signs.',
    test: {
      name: 'Colonoscopy',
      noteType: 'Endoscopy report',
      report:
        'Fresh clot was washed from the polypectomy site in the cecum, showing a visible vessel. {2~4} clips were placed, with hemostasis. No other source was seen.',
    },
    assessment: '{Post-polypectomy bleed|Lower GI bleed from the polypectomy site}.',
    treatment: 'Clear liquids and serial blood counts.',
    admitted: 0.9,
    drop: [1.5, 4.2],
    cause: { kind: 'procedure', name: 'Colonoscopy with polypectomy' },
  },
  {
    diagnosis: ['R31.0', 'Gross hematuria'],
    name: 'catheter-related hematuria',
    complaint: 'Blood in the catheter bag',
    opening:
      '{Hematuria began <since>, right after a difficult Foley catheter insertion for retention|The urine turned bloody <since>, when <his> urinary catheter was pulled with the balloon up}.',
    details: 'The urine was clear before that. No fever or flank pain.',
    exam: 'The catheter drains red urine without clots.',
    assessment: 'Hematuria due to catheter trauma.',
    treatment: 'Irrigated by hand until pink. Catheter secured to the thigh; voiding trial in a week.',
    admitted: 0.15,
    drop: [0.2, 1.4],
    cause: { kind: 'procedure', name: 'Insertion of urinary catheter' },
  },
  {
    diagnosis: ['R58', 'Hemorrhage, not elsewhere classified'],
    name: 'bleeding after a dental extraction',
    complaint: 'Bleeding from the mouth',
    opening: 'Two molars were extracted <since>, and the sockets have been bleeding ever since.',
    details: '<He> has been rinsing and spitting often. No trouble breathing or swallowing.',
    exam: 'A soft clot and slow ooze at the left lower sockets.',
    assessment: 'Post-extraction bleeding.',
    treatment: 'Packed with gauze soaked in tranexamic acid. Soft diet, and see the dentist tomorrow.',
    admitted: 0,
    drop: [0.1, 0.8],
    cause: { kind: 'procedure', name: 'Dental extraction' },
  },
];

export const MENSES: Illness = {
  diagnosis: ['N93.9', 'Abnormal uterine and vaginal bleeding'],
  name: 'menstrual bleeding',
  complaint: 'Vaginal bleeding',
  opening: 'Vaginal bleeding began <since>, on time for her period and with her usual flow.',
  details:
    'She was told to report any bleeding and wanted to be sure. Cycles are regular. The pregnancy test is negative.',
  exam: 'The uterus is of normal size and not tender.',
  assessment: 'Normal menses.',
  treatment: 'Reassured. She will keep a diary of her cycles.',
  admitted: 0,
  drop: [0, 0.3],
  cause: { kind: 'diagnosis', code: 'N94.6', name: 'Dysmenorrhea' },
};

/** Coded as bleeding on arrival, and found not to be. */
export const FALSE_ALARMS: Illness[] = [
  {
    diagnosis: ['K92.1', 'Melena'],
    name: 'dark stools from bismuth',
    complaint: '{Dark stools|Possible GI bleed}',
    opening: 'Sent in for possible melena after <his> stools turned dark <since>.',
    details: '<He> has been taking bismuth for an upset stomach. No dizziness or weakness.',
    exam: 'Formed dark green stool, guaiac negative.',
    assessment: '[[{No evidence of GI bleeding|GI bleed ruled out}; the color is from bismuth.]]',
    treatment: 'Stop the bismuth. The blood count is at baseline.',
    admitted: 0,
  },
  {
    diagnosis: ['R31.9', 'Hematuria'],
    name: 'red urine from beets',
    complaint: 'Red urine',
    opening: '<He> is worried about blood in the urine, which turned pink <since>.',
    details: 'No dysuria or clots. <He> has been drinking beet juice for blood pressure.',
    exam: 'No flank tenderness. Urinalysis shows no red cells.',
    assessment: '[[Beeturia, with no hematuria on microscopy.]]',
    treatment: 'Reassured. No further tests are needed.',
    admitted: 0,
  },
];
