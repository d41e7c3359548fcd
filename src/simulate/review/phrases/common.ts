import type { Template } from '../../template';

/** Passages that many kinds of note share. A template names them as `<vitals>`. */
export const COMMON: Record<string, Template> = {
  intro: '{<age>-year-old <man>|<age> y/o <man>|Pleasant <age>-year-old <man>}',
  vitals: 'BP {108~148}/{62~86}, HR {58~92}, RR {14~18}, T {36.3~37.1} C, SpO2 {94~99}% on room air',
  exam: `General: {Alert, in no distress|Appears stated age and is comfortable at rest|Well groomed and conversant}.
Neck: {Supple, with no adenopathy or thyromegaly|No carotid bruits; JVP is not raised}.
Heart: {Normal S1 and S2, with no murmur, rub or gallop|Normal rate, with a soft systolic murmur at the base|Normal heart sounds}.
Lungs: {Clear to auscultation on both sides|Good air entry, with no wheeze|Unlabored breathing, with slightly reduced sounds at the bases}.
Abdomen: {Soft, nontender and nondistended, with normal bowel sounds|Soft, with no mass or organomegaly}.
Extremities: {No edema or calf tenderness|Trace ankle edema on both sides|No clubbing or cyanosis}.
{Neuro: Oriented to person, place and time; gait is steady|Skin: Warm and dry, with no rash|Psych: Normal mood and affect, with good insight}.`,
  shortExam:
    '{Resting in bed, in no distress|Sitting up in the chair|Awake and conversant}. Heart sounds are normal. {Breathing is unlabored|Air entry is fair}. Abdomen is soft. {No edema|Calves are soft}.',
  systems: `Constitutional: {No fever, chills or weight change|Some fatigue by late afternoon; no fever or sweats}.
Cardiovascular: {No chest pain, palpitations or orthopnea|Denies exertional chest discomfort and syncope}.
Respiratory: {No new cough or wheeze|No shortness of breath at rest}.
GI: {No nausea, vomiting or change in bowel habit|Occasional constipation, helped by fiber|Appetite is good; no abdominal pain|No heartburn or dysphagia|No diarrhea or constipation|Denies melena or hematochezia}.
GU: {No dysuria or urgency|Nocturia once a night|No frequency or incontinence|Voiding normally|No urinary complaints|No dysuria or hematuria}.
Neurologic: {No headache, new weakness or numbness|No dizziness or tremor}.`,
  interval:
    '{<He> has been well overall since the last visit|<He> comes with a family member, who helps with the history|<He> has no new complaints today|<He> feels about the same as last time}. {<He> walks {15~40} minutes on most days|<He> manages the housework and shopping without help|<He> has been less active over the past month|<He> uses a weekly pill organizer and rarely misses a dose}.',
  prevention:
    '{Influenza vaccine is up to date|Pneumococcal vaccine discussed|Shingles vaccine recommended, to be given at the pharmacy}. {Advance directive is on file|Advance care planning was discussed, and forms were given|Hearing and vision screens are unremarkable}. {Encouraged 150 minutes of activity a week|Reviewed a Mediterranean-style diet|Lipid panel is due before the next visit}.',
  labs: 'Hgb <hgb>, WBC {4.8~10.6}, platelets {168~342}, Na {135~143}, K {3.7~4.9}, glucose {88~164}',
  panels: `Chemistry: sodium {135~143}, potassium {3.7~4.9}, chloride {99~107}, bicarbonate {22~29}, calcium {8.7~10.0}, albumin {3.6~4.5}.
Liver: AST {14~36}, ALT {11~42}, alkaline phosphatase {48~112}, total bilirubin {0.3~1.0}.
Blood count: white cells {4.8~10.6}, hemoglobin <hgb>, MCV {84~96}, platelets {168~342}.`,
  advice:
    '{Take your medicines at the same times each day, and bring all of the bottles to your next visit|Keep an up-to-date list of your medicines in your wallet, and show it to everyone who treats you|Ask the pharmacist before you start any over-the-counter product or supplement}. {Build up your walking by a few minutes each week, at a pace at which you can still talk|Stand up slowly from a bed or chair, and wear shoes with a firm sole indoors|Stop and rest if exercise brings on chest discomfort or unusual breathlessness}. {Choose vegetables, fruit, beans and whole grains, and go easy on salt and fried food|Keep regular hours of sleep, and avoid caffeine after midday|Drink water through the day, especially in hot weather}. Results and appointments can be seen on the patient portal.',
  understood:
    '{The plan was reviewed with the patient, who agrees with it and had all questions answered|The patient repeated the instructions back correctly and was given a printed summary|The patient understands the plan and knows how to reach the office after hours}.',
  precautions:
    '{Return at once for chest pain, trouble breathing, fainting or fever|Call 911 for chest pain, sudden weakness or trouble speaking|Seek care for any bleeding that does not stop, black stools or a severe headache|Come back if symptoms return or get worse}.',
  signed:
    '{Electronically signed by the author|Reviewed and signed electronically|Dictated with speech recognition and signed electronically}.',
};

/** Written once for a patient, and then copied from note to note. */
export const SOCIAL_HISTORY: Template =
  '{Retired teacher|Former machinist|Works part time in a shop|Retired from the postal service|Former bookkeeper}, {lives with a spouse in a one-story house|lives alone, with family nearby|lives with an adult child}. {Never smoked|Quit smoking after {15~40} pack-years|Smokes {3~10} cigarettes a day}. {No alcohol|One or two drinks a week|A glass of wine with dinner}.';

export const FAMILY_HISTORY: Template =
  '{Father had a heart attack at {52~70}|Mother had diabetes and hypertension|A brother had bypass surgery|Both parents lived into their eighties}. {No colon cancer in the family|A sister has breast cancer|No early sudden death|An aunt had dementia|A cousin has lupus|An uncle died of a brain hemorrhage}.';
