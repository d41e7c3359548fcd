/** Notes of an encounter. `<presentation>` is written once, and later notes copy it. */
export const HOSPITAL_NOTES = {
  emergency: `CHIEF COMPLAINT: <complaint>

HISTORY OF PRESENT ILLNESS:
<presentation>

PAST MEDICAL HISTORY:
<problemList>

HOME MEDICATIONS:
<medications>

ALLERGIES: <allergies>

SOCIAL HISTORY:
<social>

PHYSICAL EXAM:
<vitals>.
<findings>

RESULTS:
<labs>.

ASSESSMENT AND PLAN:
<assessment> <treatment><transfusion>
<drugPlan>

DISPOSITION: <disposition>`,

  admission: `REASON FOR ADMISSION: <Illness>

HISTORY OF PRESENT ILLNESS:
<presentation>

PAST MEDICAL HISTORY:
<problemList>

MEDICATIONS ON ADMISSION:
<medications>

ALLERGIES: <allergies>

SOCIAL HISTORY:
<social>

FAMILY HISTORY:
<family>

PHYSICAL EXAM:
<vitals>.
<findings>

DATA:
<labs>.

ASSESSMENT AND PLAN:
<Intro>, admitted to the medical service.
# <assessment> <treatment>
<drugPlan>
<inpatientProblems>

Code status: full code. <signed>`,

  test: `PROCEDURE: <testName>

INDICATION: <complaint>.

FINDINGS:
<testReport>

The results were discussed with the treating team. <signed>`,

  progress: `SUBJECTIVE:
{No events overnight|Slept poorly, but feels better this morning|Feels stronger today}. {Tolerating the diet|Appetite is coming back}. {Walked in the hall with staff|Up to the chair for meals|Asks when <he> can go home}.

SUMMARY:
<presentation>

OBJECTIVE:
<vitals>.
<shortExam>
<labs>.

ASSESSMENT AND PLAN:
# <Illness>: {improving|stable|responding to treatment}. <treatment>
<inpatientProblems>
# Disposition: {home when stable|therapy to assess before discharge}.

<signed>`,

  nursing: `SHIFT ASSESSMENT ({0700-1900|1900-0700})
Neuro: Alert and oriented x4, {calm and cooperative|a little anxious, and reassured}. Pain {0~3}/10.
Cardiac: <vitals>. {Telemetry reviewed, with no alarms|Pulses palpable, capillary refill under 3 seconds}.
Respiratory: {Even and unlabored|Uses the incentive spirometer to {1000|1250|1500} mL}.
GI/GU: Ate {25|50|75|100}% of meals. Intake {900~1800} mL, output {700~1600} mL.
Skin: Braden score {17~22}. The IV site in the {left|right} forearm is clean and dry, and flushes well.
Safety: Bed low and locked, call light within reach, non-slip socks on. {Hourly rounding done|Bed alarm on overnight}.

NARRATIVE:
{Rested between care|Family visited and were updated on the plan|Washed at the sink with set-up help}. Scheduled medications were given as ordered. {Morning blood was drawn and sent|The team rounded at the bedside|Teaching on the plan of care was started}. {No signs of bleeding this shift|No new concerns|Will continue to monitor|Report given to the oncoming nurse}.`,

  discharge: `ADMITTED: <admitDate>
DISCHARGED: <today>

PRINCIPAL DIAGNOSIS: <Illness>

SECONDARY DIAGNOSES:
<problemList>

PRESENTATION:
<presentation>

HOSPITAL COURSE:
Impression on admission: <assessment>
Management: <treatment><transfusion>
<He> improved steadily, and by the day of discharge was eating and walking {without help|with a walker}. Hemoglobin at discharge is <hgb> g/dL. <drugAtDischarge>

CONDITION AT DISCHARGE:
Stable. <vitals>. <shortExam>

DISCHARGE MEDICATIONS:
<dischargeMedications>

INSTRUCTIONS:
Heart-healthy diet, and activity as tolerated. <precautions> See primary care in {1~2} weeks, with a blood count and chemistry beforehand. <advice>

<understood> <signed>`,

  office: `REASON FOR VISIT: <complaint>

HISTORY OF PRESENT ILLNESS:
<presentation>

CURRENT MEDICATIONS:
<medications>

PHYSICAL EXAM:
<vitals>.
<findings>

ASSESSMENT AND PLAN:
<assessment> <treatment> Hemoglobin today is <hgb>.
<drugPlan>

<precautions> <signed>`,

  outside: `REASON FOR VISIT: Follow-up after a stay at another hospital

HISTORY OF PRESENT ILLNESS:
<Intro>, seen after discharge. [[<He> was {admitted to an outside hospital|hospitalized while traveling} {on <onsetDate>|<since>} with <illness>.]] <drugHistory> The records have been requested. <He> has had no recurrence and is regaining strength.

CURRENT MEDICATIONS:
<medications>

PHYSICAL EXAM:
<vitals>.
<exam>

ASSESSMENT AND PLAN:
Recent <illness>, now resolved. Hemoglobin today is <hgb>; repeat in 4 weeks.
<drugPlan>

<precautions> <signed>`,
};
