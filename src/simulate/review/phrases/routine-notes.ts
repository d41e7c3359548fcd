import type { Template } from '../../template';

/** Notes that can carry a turn of the story, in `<news>` and `<newsPlan>`. */
export const VISIT_NOTES = {
  'Office visit': `REASON FOR VISIT: {Follow-up of chronic conditions|Routine follow-up|Medication review and follow-up}

HISTORY OF PRESENT ILLNESS:
<Intro>, here for follow-up. <interval> <news>

<problemHistories><copiedForward>

PROBLEM LIST:
<problemList>

CURRENT MEDICATIONS:
{<medications>|Reviewed with the patient and reconciled in the medication record.}

ALLERGIES: <allergies>

SOCIAL HISTORY:
<social>

REVIEW OF SYSTEMS:
<systems>

PHYSICAL EXAM:
<vitals>.
<exam>

RESULTS:
<panels>

ASSESSMENT AND PLAN:
<newsPlan>
<problemPlans>
# Health maintenance: <prevention>

PATIENT INSTRUCTIONS:
<advice>

FOLLOW-UP:
Return in {6 weeks|3 months|4 months}, or sooner if needed. <understood> I spent {25~45} minutes on this visit today, including review of the record, counseling and documentation. <signed>`,

  'Cardiology visit': `REASON FOR VISIT: Cardiovascular follow-up

HISTORY OF PRESENT ILLNESS:
<Intro> with <indication> in <startMonth>. <interval> {No angina, orthopnea or palpitations|<He> climbs a flight of stairs without stopping|Mild breathlessness on hills is unchanged}. <news><copiedForward>

PROBLEM LIST:
<problemList>

CURRENT MEDICATIONS:
<medications>

FAMILY HISTORY:
<family>

REVIEW OF SYSTEMS:
<systems>

PHYSICAL EXAM:
<vitals>.
<exam>

DATA:
ECG: sinus rhythm at {56~84}, PR {150~204} ms, QTc {402~458} ms, {with no acute changes|with nonspecific T-wave flattening}. LDL {48~96}, HDL {34~58}, triglycerides {92~210}.
<panels>

ASSESSMENT AND PLAN:
<newsPlan>
# Atherosclerotic disease: {stable, with no ischemic symptoms|doing well on medical therapy}. <drugRoutine>
# Lipids: {continue the statin, which is well tolerated|the LDL goal is under 70; repeat in 6 months}.
# Risk factors: blood pressure goal under 130/80. {Regular walking was encouraged|Diet and weight were discussed}.

PATIENT INSTRUCTIONS:
<advice>

FOLLOW-UP:
Follow up in {3|6} months. <understood> <signed>`,

  'Telephone encounter': `CALLER: {Patient|Patient, with a family member on the line}

MESSAGE:
<news>

ACTION:
Reviewed with the covering clinician. <newsPlan> <understood>`,
};

export const ROUTINE_CALL = {
  history:
    '{Asks for the results of recent blood work|Needs a refill of the statin sent to the mail-order pharmacy|Has had a runny nose and sore throat for three days, without fever|Asks for a form for a parking permit|Wants to move next month’s appointment to a morning}. {Otherwise feels well|No other concerns today}.',
  plan: '{The request was dealt with and the patient called back|Advice was given, and no visit is needed for now}.',
};

/** Notes that have nothing to do with the verdict, and make up most of a long chart. */
export const BACKGROUND_NOTES: { weight: number; noteType: string; template: Template }[] = [
  {
    weight: 16,
    noteType: 'Physical therapy note',
    template: `REFERRAL: {Deconditioning and reduced balance|Low back pain with limited walking|Gait training and leg strengthening}. Visit {2~11} of 12.

SUBJECTIVE:
<Intro>. <interval> Pain is {1~5}/10 today and {4~7}/10 at worst, {mostly with prolonged standing|mostly first thing in the morning|mostly on stairs}. <He> did the home program on {2~6} days this week. {<He> would like to get back to gardening|<His> goal is to walk to the shops and back|<He> wants to get up from a low chair without using the arms}.

MEDICAL HISTORY:
<problemList>

HOME AND SOCIAL:
<social> There are {2~5} steps at the entrance, with a rail on one side.

OBJECTIVE:
Before exercise: <vitals>.
Strength: hip flexion {4-|4|4+}/5, hip abduction {3+|4-|4}/5, knee extension {4|4+|5}/5, ankle dorsiflexion {4|4+|5}/5.
Range of motion: knee flexion {108~130} degrees on the right and {108~130} on the left. The hamstrings and calves are tight.
Timed Up and Go: {9.5~16.0} seconds. Five times sit to stand: {11.0~19.0} seconds. Berg balance score: {42~54}/56.
Gait: {0.70~1.15} m/s, with {a short stride and reduced arm swing|a slightly wide base|reduced push-off on both sides}.

TREATMENT:
- Recumbent stepper, level {2~5}, for {8~15} minutes
- Sit to stand from a standard chair, {2~3} sets of {8~12}
- Bridges, side-lying leg lifts and heel raises, {2~3} sets of 10 each
- Tandem stance and weight shifts on foam, with contact guard
- Step-ups on a {4|6|8}-inch step, with one hand on the rail
- Walking {200~600} feet, with cues for posture and step length

ASSESSMENT:
{Tolerated the session well, with two seated rests|Tired toward the end, but kept good form|Needed fewer cues than last time}. {Leg strength and endurance are improving|Balance on uneven ground is still the main limit|Progress toward the short-term goals is steady}. Skilled therapy is still needed to advance the program safely and to restore independent walking in the community.

GOALS:
1. Independent with the home program within 2 weeks: {met|partly met|in progress}.
2. Timed Up and Go under 11 seconds within 6 weeks: in progress.
3. Climb 12 stairs with one rail, step over step, within 8 weeks: {in progress|not yet met}.

PLAN:
Continue {once|twice} a week. {Add a resistance band next time|Progress to walking outdoors|Reassess the outcome measures at the next visit}. Treatment time was {38~55} minutes. <signed>`,
  },
  {
    weight: 22,
    noteType: 'Care management note',
    template: `TYPE OF CONTACT: {Monthly chronic care review|Scheduled nurse visit|Home visit by the care manager}

SUMMARY:
<Intro>, enrolled in the chronic care program. <interval>

CONDITIONS REVIEWED:
<problemHistories>

MEASUREMENTS:
<vitals>.
<panels>

FUNCTION AND SAFETY:
Independent in bathing, dressing and toileting. {Needs help with heavy housework and transport|Still drives, in daylight only|Family help with the shopping}. {The home is tidy and well lit|Loose rugs in the hall were pointed out|Grab bars are fitted in the bathroom}. {Memory and judgment seem intact|Recalls three of three words}. {No falls since the last contact|Walks steadily indoors|Wears a medical alert pendant|Uses a night light}.

SOCIAL:
<social> {No difficulty paying for food or utilities|Is concerned about copayments, and was given details of an assistance program|Attends a community lunch once a week}.

MEDICATION MANAGEMENT:
{The bottles were checked against the list, and expired ones set aside|The pill organizer is filled correctly for the week|Refills are synchronized at one pharmacy}. <He> can say what {most|all} of the medicines are for, and reports no new over-the-counter products.

CARE PLAN:
<problemPlans>

SYMPTOM CHECK:
<systems>

TEACHING:
Reviewed {the warning signs of heart attack and stroke|sick-day rules and when to call|reading food labels for sodium|how to take an accurate blood pressure at home}. <prevention> <understood>

WRITTEN ADVICE GIVEN:
<advice>

NEXT STEPS:
The next contact is in {2~4} weeks. An update was sent to the primary care team. Time spent was {20~50} minutes. <signed>`,
  },
  {
    weight: 7,
    noteType: 'Nutrition note',
    template: `REASON FOR REFERRAL: Heart-healthy eating and weight management

ASSESSMENT:
<Intro>. <interval> Appetite is {good|fair}, with no trouble chewing or swallowing.

MEDICAL HISTORY:
<problemList>

SOCIAL:
<social>

RESULTS:
<panels>

USUAL INTAKE:
Breakfast: {oatmeal with a banana, and coffee|two eggs, toast and orange juice|cold cereal with low-fat milk}.
Lunch: {a deli turkey sandwich and chips|canned soup and crackers|leftovers from the night before}.
Dinner: {baked chicken, potatoes and green beans|pasta with meat sauce, and a salad|fish, rice and mixed vegetables}.
Snacks: {cookies or ice cream in the evening|fruit and a handful of nuts|cheese and crackers}.
Eats out {1~4} times a week. Estimated intake is {16~24}00 kcal and {22~38}00 mg of sodium a day.

NUTRITION DIAGNOSIS:
{Excess sodium intake related to reliance on convenience foods|Low fiber intake related to few servings of vegetables and whole grains|Excess saturated fat related to food preferences}, as shown by the diet recall.

INTERVENTION:
Taught the plate method, with food models to show portions. Practiced reading labels on products that <he> buys often. Discussed seasoning with herbs, lemon and vinegar in place of salt, and choosing grilled dishes when eating out. <He> is {ready to make changes|somewhat unsure, but willing to try one change at a time}, and rates <his> confidence at {5~9} out of 10.

GOALS:
1. {Keep sodium under 2,300 mg a day|Limit processed meat to once a week}.
2. {Fill half the plate with vegetables at dinner|Eat fish twice a week}.
3. {Keep a food diary for three days before the next visit|Replace the evening sweet with fruit on five days a week}.

MONITORING:
Weight, blood pressure, lipids and diet recall in {6~12} weeks. <understood> <signed>`,
  },
  {
    weight: 3,
    noteType: 'Echocardiogram report',
    template: `STUDY: Transthoracic echocardiogram, with Doppler. Image quality is {good|adequate|technically limited}.

FINDINGS:
Left ventricle: Normal cavity size, with {normal wall thickness|mild concentric hypertrophy}. The ejection fraction is {50~62}%. {Grade 1 diastolic dysfunction|Diastolic function is normal for age}.
Right ventricle: Normal size and function. TAPSE {1.8~2.5} cm.
Atria: The left atrium is {normal in size|mildly dilated}. The right atrium is normal.
Aortic valve: Trileaflet and {mildly sclerotic|thin}, with a peak velocity of {1.1~1.9} m/s.
Mitral valve: {Trace|Mild} regurgitation, with no stenosis.
Tricuspid valve: Trace regurgitation. The estimated pulmonary pressure is {22~36} mmHg.
Aorta: The root measures {2.9~3.7} cm.
Pericardium: No effusion. The vena cava is of normal size and collapses on inspiration.

IMPRESSION:
Preserved systolic function, with no significant valve disease. <signed>`,
  },
  {
    weight: 2,
    noteType: 'Eye clinic note',
    template: `REASON FOR VISIT: Dilated eye examination

HISTORY:
<Intro>. {Notices glare when driving at night|Small print is getting harder to read|No change in vision}. No flashes, floaters or eye pain.

MEDICAL HISTORY:
<problemList>

EXAM:
Corrected acuity is 20/{20|25|30} on the right and 20/{20|25|40} on the left. Pressures are {12~19} and {12~19} mmHg. Pupils are equal and reactive, and fields are full to confrontation.
Anterior segment: clear corneas and quiet chambers, with {trace|1+|2+} nuclear sclerosis.
Fundus: sharp discs, with a cup-to-disc ratio of {0.2~0.4}. The maculae are flat. {No hemorrhages or exudates|Mild arteriolar narrowing|The periphery is attached}.

ASSESSMENT AND PLAN:
Early cataracts that do not yet limit daily life. Artificial tears as needed. A new glasses prescription was given. Return in a year. <signed>`,
  },
];
