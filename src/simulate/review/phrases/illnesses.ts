import type { Illness } from '../story';

const STENT = {
  name: 'Coronary angiography with stent placement',
  noteType: 'Cardiac catheterization report',
  report: `Access: right radial artery, 6 French sheath.
Left main: no significant disease. The culprit is a {85~99}% stenosis of the {proximal LAD|mid LAD|mid RCA|proximal circumflex}, with mild irregularities elsewhere. LVEDP {10~22} mmHg.
The lesion was crossed, predilated and treated with a {2.75|3.0|3.5} x {18|23|28} mm drug-eluting stent, with no residual stenosis and TIMI 3 flow. Contrast {90~170} mL. A compression band was applied, with good hemostasis.`,
};

/** Why clopidogrel is prescribed. */
export const INDICATIONS: Illness[] = [
  {
    diagnosis: ['I21.4', 'Non-ST elevation myocardial infarction'],
    name: 'NSTEMI',
    complaint: 'Chest pain',
    opening:
      '<He> {reports|describes} substernal chest pressure that began <since>, {radiating to the left arm|with sweating and nausea|at first on exertion and now at rest}.',
    details:
      'The pain reached {6~9}/10 and eased after nitroglycerin. ECG shows {lateral ST depression|anterior T-wave inversion}. Troponin I is {0.42~6.80} ng/mL and rising.',
    exam: 'Chest wall is not tender. No jugular venous distension.',
    test: STENT,
    assessment: 'NSTEMI, with a single culprit lesion suitable for a drug-eluting stent.',
    treatment:
      'High-intensity statin and beta blocker. Echocardiogram, telemetry and referral to cardiac rehabilitation.',
    admitted: 1,
  },
  {
    diagnosis: ['I20.0', 'Unstable angina'],
    name: 'unstable angina',
    complaint: 'Chest tightness',
    opening: '<He> has had chest tightness with less and less effort, starting <since>, and today it came on at rest.',
    details:
      'Episodes last {5~20} minutes. Serial troponins are normal. A recent stress test showed a moderate reversible defect.',
    exam: 'Comfortable at rest. Radial pulses are equal.',
    test: STENT,
    assessment: 'Unstable angina with a high-risk stress test, for an early invasive approach.',
    treatment: 'Statin, beta blocker and nitroglycerin as needed. Cardiac rehabilitation after discharge.',
    admitted: 1,
  },
  {
    diagnosis: ['I63.9', 'Cerebral infarction'],
    name: 'ischemic stroke',
    complaint: 'Weakness and slurred speech',
    opening: 'Family noticed slurred speech and a clumsy right hand <since>.',
    details:
      'Symptoms have partly improved. NIHSS is {1~3}. Not a candidate for thrombolysis, as the deficit is minor.',
    exam: 'Mild dysarthria and right pronator drift. Visual fields are full.',
    test: {
      name: 'MRI of the brain',
      noteType: 'Radiology report',
      report:
        'There is a {6~14} mm focus of restricted diffusion in the left {corona radiata|internal capsule}. No intracranial hemorrhage or mass effect. Scattered white matter changes reflect small vessel disease. The major intracranial flow voids are preserved.',
    },
    assessment: 'Minor ischemic stroke, most likely from small vessel disease.',
    treatment: 'Statin, swallow screen, and physical, occupational and speech therapy. Outpatient rhythm monitor.',
    admitted: 1,
  },
  {
    diagnosis: ['I70.221', 'Atherosclerosis of arteries of right leg with rest pain'],
    name: 'peripheral artery disease',
    complaint: 'Right foot pain',
    opening: '<He> has long had calf claudication, and <since> the right foot began to ache at rest.',
    details: 'Hanging the leg over the bed helps. The ankle-brachial index is {0.35~0.52} on the right.',
    exam: 'The right foot is cool, with Doppler signals only. The skin is intact.',
    test: {
      name: 'Leg angiography with stent placement',
      noteType: 'Procedure note',
      report:
        'A {6~14} cm occlusion of the right superficial femoral artery was crossed, dilated and stented. Completion images show brisk two-vessel runoff to the foot. The puncture was sealed with a closure device.',
    },
    assessment: 'Peripheral artery disease with rest pain, for endovascular repair.',
    treatment: 'Statin, foot protection and a walking program. Duplex scan in one month.',
    admitted: 1,
  },
];

/** Admissions that have nothing to do with the verdict. */
export const OTHER_ILLNESSES: Illness[] = [
  {
    diagnosis: ['J18.9', 'Pneumonia'],
    name: 'community-acquired pneumonia',
    complaint: 'Cough and fever',
    opening: '<He> developed a productive cough, chills and breathlessness <since>.',
    details:
      'Sputum is yellow{, without hemoptysis|}. {A grandchild had a cold last week|No sick contacts or travel}. Oral intake has been poor.',
    exam: 'Crackles and bronchial breathing at the right base.',
    test: {
      name: 'Chest radiograph',
      noteType: 'Radiology report',
      report:
        'There is patchy consolidation in the right lower lobe. No pleural effusion or pneumothorax. Heart size is at the upper limit of normal. A follow-up film in 6 to 8 weeks is advised.',
    },
    assessment: 'Community-acquired pneumonia of the right lower lobe.',
    treatment:
      'Ceftriaxone and doxycycline, then oral therapy to complete 5 days. Incentive spirometry; wean oxygen as able.',
    admitted: 0.8,
  },
  {
    diagnosis: ['L03.116', 'Cellulitis of left lower limb'],
    name: 'cellulitis of the left leg',
    complaint: 'Red, swollen leg',
    opening: 'The left shin became red, warm and tender <since>, and the redness is spreading.',
    details: '<He> has had chills but no drainage. There is cracked skin between the toes.',
    exam: 'A {8~16} cm area of warm erythema on the left shin, outlined in ink. No fluctuance.',
    assessment: 'Nonpurulent cellulitis of the left leg.',
    treatment: 'Cefazolin, then cephalexin to complete 7 days. Elevate the leg and treat the tinea pedis.',
    admitted: 0.6,
  },
  {
    diagnosis: ['N17.9', 'Acute kidney failure'],
    name: 'gastroenteritis with acute kidney injury',
    complaint: 'Vomiting and diarrhea',
    opening: 'Vomiting and watery{, non-bloody|} diarrhea began <since>, after a family meal.',
    details: '<He> has kept little down and is passing less urine. No recent antibiotics.',
    exam: 'Dry mucous membranes. Bowel sounds are active, with no guarding.',
    assessment: 'Prerenal acute kidney injury from viral gastroenteritis.',
    treatment: 'Intravenous fluids and ondansetron. Replace potassium and advance the diet as tolerated.',
    admitted: 0.7,
  },
];
