import type { Problem } from '../story';

export const PROBLEMS: Problem[] = [
  {
    diagnosis: ['I10', 'Essential hypertension'],
    name: 'Hypertension',
    drugs: ['lisinopril 20 mg daily', 'amlodipine 5 mg daily', 'losartan 50 mg daily'],
    history:
      '{Home blood pressures run {118~146}/{66~86}|Checks blood pressure a few times a week, mostly {122~140} systolic|Has not been checking pressures at home}. {No headaches or visual changes|Trying to cut back on salt, though still eats canned soup|Occasionally misses the evening dose}.',
    plan: '{Near goal on the current regimen|Acceptable control for age|A little above goal today, better at home}. {Continue the same dose and keep a home log|Reviewed a low-sodium diet; recheck at the next visit|Basic metabolic panel before the next visit}.',
  },
  {
    diagnosis: ['E11.9', 'Type 2 diabetes mellitus without complications'],
    name: 'Type 2 diabetes',
    drugs: ['metformin 1000 mg twice daily', 'insulin glargine 22 units at bedtime', 'glipizide 5 mg daily'],
    history:
      '{Fasting sugars are {96~125} to {135~178}|Brought the glucometer; the 30-day average is {124~176}|Sugars have been higher in the evenings}. {No lows|One low reading after a missed lunch, corrected with juice|No polyuria or polydipsia}. {Checks the feet daily|Has some tingling in the toes at night|Admits to snacking after dinner}.',
    plan: 'Last A1c {6.6~8.2}%. {Continue current therapy and repeat the A1c in 3 months|Reinforced carbohydrate portions and a walk after meals|Urine albumin is due; ordered}. {Eye exam is up to date|Foot care reviewed|Offered diabetes education}.',
  },
  {
    diagnosis: ['J44.9', 'Chronic obstructive pulmonary disease'],
    name: 'COPD',
    drugs: ['tiotropium 18 mcg inhaled daily', 'budesonide-formoterol 2 puffs twice daily'],
    history:
      '{Breathing is at baseline; can walk {2~5} blocks on the flat|Morning cough with a little clear sputum, unchanged|More winded in cold weather}. Uses the rescue inhaler {once or twice a week|rarely|most mornings}.',
    plan: '{No exacerbation since the last visit|Stable symptoms}. {Inhaler technique checked and corrected|Continue the maintenance inhaler|Spirometry within the year}. {Action plan reviewed|Encouraged pulmonary rehabilitation}.',
  },
  {
    diagnosis: ['N18.3', 'Chronic kidney disease, stage 3'],
    name: 'Chronic kidney disease, stage 3',
    drugs: ['cholecalciferol 2000 units daily', 'sodium bicarbonate 650 mg twice daily'],
    history:
      '{No change in urine output or ankle swelling|Gets up once or twice a night to void}. {Drinks about six glasses of water a day|Has been reading labels for sodium and potassium}.',
    plan: 'Creatinine {1.3~1.7}, {at baseline|stable over the past year}. {Dose medications for renal function|Avoid nephrotoxins and contrast where possible|Renal panel and PTH in 6 months}.',
  },
  {
    diagnosis: ['E03.9', 'Hypothyroidism'],
    name: 'Hypothyroidism',
    drugs: ['levothyroxine 75 mcg every morning', 'levothyroxine 100 mcg every morning'],
    history:
      'Takes the thyroid tablet {on an empty stomach|first thing, with water}. {Energy is fair and weight is steady|No cold intolerance, constipation or hair loss}.',
    plan: 'TSH {0.9~3.9}. {Clinically euthyroid; same dose|No change; repeat in a year}.',
  },
  {
    diagnosis: ['M17.0', 'Bilateral primary osteoarthritis of knee'],
    name: 'Osteoarthritis of the knees',
    drugs: ['acetaminophen 650 mg every 8 hours as needed'],
    history:
      '{Knee pain is {3~6}/10, worse on stairs and after sitting|Knees are stiff for about 20 minutes in the morning|The knees ache after gardening}. {No locking or giving way|A sleeve and heat help somewhat|Uses a cane for longer distances}.',
    plan: '{Continue quadriceps exercises and weight loss|Not interested in an orthopedic opinion for now|Referred to physical therapy}. {Topical treatment as needed|Pool exercise suggested}.',
  },
  {
    diagnosis: ['K21.9', 'Gastro-esophageal reflux disease'],
    name: 'GERD',
    drugs: ['famotidine 20 mg twice daily', 'pantoprazole 40 mg daily'],
    history:
      '{Heartburn about once a week, after late meals|Reflux is quiet as long as coffee is limited}. {No trouble swallowing or early satiety|Has raised the head of the bed}.',
    plan: '{Controlled|No alarm features}. {Continue acid suppression|Avoid meals within 3 hours of bedtime}.',
  },
  {
    diagnosis: ['F32.9', 'Major depressive disorder'],
    name: 'Depression',
    drugs: ['bupropion XL 150 mg daily', 'mirtazapine 15 mg at bedtime'],
    history:
      '{Mood is better and is getting out more|Feels low on some days, mostly about loss of independence|Enjoying time with family again}. {Sleep is broken but adequate|Appetite is good}. PHQ-9 is {2~9}.',
    plan: '{In partial remission|Doing well}, with no thoughts of self-harm. {Continue the current dose|Counseling offered again|Recheck PHQ-9 next visit}.',
  },
  {
    diagnosis: ['G47.33', 'Obstructive sleep apnea'],
    name: 'Obstructive sleep apnea',
    drugs: ['fluticasone 1 spray each nostril daily'],
    history:
      'Wears CPAP about {4~7} hours a night. {The mask leaks when lying on one side|Wakes rested on most days|Still naps in the afternoon}.',
    plan: 'Residual AHI {1.2~4.8} on the download. {Supplies renewed|Mask refit requested|Encouraged nightly use}.',
  },
  {
    diagnosis: ['M10.9', 'Gout'],
    name: 'Gout',
    drugs: ['allopurinol 200 mg daily'],
    history:
      '{No flares since the last visit|One mild flare in the great toe, settled in three days}. {Has cut down on beer and red meat|Keeps well hydrated}.',
    plan: 'Uric acid {4.6~6.4}. {Continue urate lowering|Diet reviewed}.',
  },
];

export const ATRIAL_FIBRILLATION: Problem = {
  diagnosis: ['I48.0', 'Paroxysmal atrial fibrillation'],
  name: 'Paroxysmal atrial fibrillation',
  drugs: ['apixaban 5 mg twice daily', 'warfarin 4 mg every evening', 'rivaroxaban 15 mg with dinner'],
  history:
    '{Notices brief fluttering about once a month|Has not been aware of any irregular beats}. {No near-syncope|Resting pulse at home is {58~78}}.',
  plan: '{Rate is controlled|In sinus rhythm today}. {No change to the regimen|Repeat the monitor if symptoms increase}.',
};
