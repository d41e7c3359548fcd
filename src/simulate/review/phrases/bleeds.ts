import type { Illness } from '../story';

type Bleed = Illness & { weight: number };

export const NOSEBLEED: Bleed = {
  weight: 20,
  diagnosis: ['R04.0', 'Epistaxis'],
  name: 'epistaxis',
  complaint: 'Nosebleed',
  opening:
    '{<He> has had repeated nosebleeds from the left side, starting <since>|Epistaxis began <since> while <he> was watching television, and keeps coming back|<His> nose started bleeding <since> and has oozed on and off despite pressure}.',
  details: '{No trauma or nose picking|Denies any injury to the face}. The longest spell lasted {25~90} minutes.',
  exam: 'Oozing from the left anterior septum. The posterior pharynx is clear.',
  assessment: '{Anterior epistaxis|Recurrent spontaneous epistaxis}.',
  treatment:
    'Oxymetazoline and {silver nitrate cautery|an anterior pack for 48 hours}. Saline gel and a humidifier at home.',
  admitted: 0.05,
  drop: [0.1, 1.4],
};

/** Bleeds that begin by themselves or from a lesion. On the drug, each makes a case. */
export const SPONTANEOUS_BLEEDS: Bleed[] = [
  {
    weight: 20,
    diagnosis: ['K92.1', 'Melena'],
    name: 'upper GI bleed',
    complaint: '{Black stools|Dark stools and weakness|Lightheadedness}',
    opening:
      '{<He> reports black, tarry stools that began <since>|<He> presents with melena, first noticed <since>|<He> started passing sticky black stools <since>, {2~4} a day}.',
    details:
      '<He> {is lightheaded on standing|has been tired and short of breath on stairs}. {Denies hematemesis or abdominal pain|Mild epigastric burning, no vomiting}. {No iron or bismuth use|No alcohol excess or known liver disease}.',
    exam: 'Pale conjunctivae. Rectal exam shows {melena|black stool, guaiac positive}.',
    test: {
      name: 'Upper endoscopy',
      noteType: 'Endoscopy report',
      report:
        'Esophagus: normal, with no varices.\nStomach: {multiple antral erosions with adherent hematin|a {6~12} mm antral ulcer with a flat pigmented spot|an angioectasia in the body, oozing on arrival and treated with argon plasma}.\nDuodenum: normal to the second portion.\nSamples were taken for H. pylori.',
    },
    assessment: '{Upper GI bleed|Acute upper gastrointestinal hemorrhage|UGIB} with acute blood loss anemia.',
    treatment: 'Pantoprazole 40 mg twice daily. Serial blood counts, with a type and screen on file.',
    admitted: 0.95,
    drop: [2.5, 6.5],
  },
  {
    weight: 10,
    diagnosis: ['K26.4', 'Chronic duodenal ulcer with hemorrhage'],
    name: 'bleeding duodenal ulcer',
    complaint: '{Vomiting blood|Vomiting, epigastric pain}',
    opening:
      '{<He> began vomiting coffee-ground material <since>|<He> has had {2~3} episodes of hematemesis, the first <since>}.',
    details:
      'There has been gnawing epigastric pain for some weeks, eased by food. <He> {nearly fainted in the bathroom|feels weak and thirsty}.',
    exam: 'Pale and clammy, with epigastric tenderness and no rebound.',
    test: {
      name: 'Upper endoscopy',
      noteType: 'Endoscopy report',
      report:
        'Esophagus: normal.\nStomach: old blood in the fundus, cleared by lavage.\nDuodenum: a {8~18} mm ulcer in the bulb with a visible vessel, injected with epinephrine and closed with {2~3} clips. Hemostasis was achieved.',
    },
    assessment: '{Upper GI bleed, most likely from a peptic ulcer|Hematemesis due to peptic ulcer disease}.',
    treatment: 'Pantoprazole by infusion, then twice daily for 8 weeks. Test for H. pylori and treat if positive.',
    admitted: 1,
    drop: [3.5, 7],
  },
  {
    weight: 18,
    diagnosis: ['K62.5', 'Hemorrhage of anus and rectum'],
    name: 'lower GI bleed',
    complaint: '{Blood in stool|Rectal bleeding}',
    opening:
      '{<He> has had painless bright red blood per rectum, starting <since>|<He> reports {3~6} maroon stools with clots, the first <since>|BRBPR began <since> and has filled the bowl twice}.',
    details:
      '{No abdominal pain, fever or diarrhea|Some cramping just before each stool}. {Weight is stable|Bowel habit was normal until now}.',
    exam: 'Maroon blood on the glove at rectal exam. No fissure or mass.',
    test: {
      name: 'Colonoscopy',
      noteType: 'Endoscopy report',
      report:
        'The scope was advanced to the cecum; the preparation was adequate. There are many diverticula in the sigmoid and descending colon, with old blood in the left colon and no active bleeding. The terminal ileum contains bile only.',
    },
    assessment: '{Lower GI bleed, probably diverticular|Hematochezia, presumed diverticular in origin}.',
    treatment: 'Fluids and serial blood counts. High-fiber diet once recovered.',
    admitted: 0.7,
    drop: [1.2, 4.8],
  },
  NOSEBLEED,
  {
    weight: 13,
    diagnosis: ['R31.0', 'Gross hematuria'],
    name: 'gross hematuria',
    complaint: 'Blood in urine',
    opening:
      '{<He> noticed red urine with small clots <since>|Painless gross hematuria began <since>|<He> has been passing blood in the urine, first seen <since>}.',
    details:
      'No dysuria, fever or flank pain. {No recent catheter or instrumentation|<He> is emptying the bladder normally}.',
    exam: 'The bladder is not palpable. The urine sample is cherry red.',
    test: {
      name: 'CT urogram',
      noteType: 'Radiology report',
      report:
        'The kidneys enhance symmetrically, with no stone, mass or hydronephrosis. The ureters are normal. A small amount of clot layers in the bladder, whose wall is not thickened.',
    },
    assessment: 'Gross hematuria, with no sign of infection.',
    treatment: 'Push fluids. Urine culture and cytology, and urology follow-up.',
    admitted: 0.25,
    drop: [0.3, 2.2],
  },
  {
    weight: 6,
    diagnosis: ['I61.9', 'Nontraumatic intracerebral hemorrhage'],
    name: 'intracerebral hemorrhage',
    complaint: 'Headache and left-sided weakness',
    opening:
      'Headache and left arm weakness came on <since>, and CT shows an acute {right basal ganglia hemorrhage|intraparenchymal hemorrhage in the right thalamus}.',
    details: 'Family are sure there was no fall or head strike. No seizure was seen.',
    exam: 'Drowsy but oriented. Left facial droop, and 3/5 strength in the left arm.',
    test: {
      name: 'CT of the head',
      noteType: 'Radiology report',
      report:
        'The right deep intraparenchymal hematoma measures {1.4~2.8} cm and is unchanged, with a thin rim of edema. No intraventricular extension, midline shift or skull fracture.',
    },
    assessment: 'Spontaneous intracerebral hemorrhage.',
    treatment:
      'Keep systolic pressure under 140, with frequent neurological checks. Neurosurgery advises conservative care.',
    admitted: 1,
    drop: [0, 0.5],
  },
  {
    weight: 7,
    diagnosis: ['R23.3', 'Spontaneous ecchymoses'],
    name: 'spontaneous bruising',
    complaint: 'Bruising',
    opening:
      '{Large bruises began to appear on <his> arms and thighs <since>|<He> noticed a spreading purple patch on the flank <since>}, with no injury that <he> can recall.',
    details: 'No fever, night sweats or new supplements. <He> feels safe at home.',
    exam: 'Several ecchymoses, the largest {8~15} cm. No lymphadenopathy.',
    assessment: 'Extensive spontaneous ecchymoses with a normal platelet count.',
    treatment: 'Margins marked. Repeat the blood count in one week.',
    admitted: 0,
    drop: [0.1, 1],
  },
  {
    weight: 6,
    diagnosis: ['R04.2', 'Hemoptysis'],
    name: 'hemoptysis',
    complaint: 'Coughing up blood',
    opening:
      '<He> started coughing up {a teaspoon|about a tablespoon} of bright red blood <since>, several times a day.',
    details: 'No fever, pleuritic pain or weight loss. No known exposure to tuberculosis.',
    exam: 'A few coarse crackles at the left base. Blood-streaked sputum in the cup.',
    test: {
      name: 'CT angiogram of the chest',
      noteType: 'Radiology report',
      report:
        'No pulmonary embolus or mass. Mild bronchiectasis in the left lower lobe, with nearby ground-glass opacity that may be aspirated blood.',
    },
    assessment: 'Small-volume hemoptysis, with a stable airway.',
    treatment: 'Cough suppression and pulmonary follow-up.',
    admitted: 0.5,
    drop: [0.2, 1.2],
  },
];
