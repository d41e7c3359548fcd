const VERDICTS = `## Verdicts

- **Case:** at least one episode meets the definition above.
- **Non-case:** the chart is clear enough to say that none does.
- **Unsure:** the chart does not let you tell. Say in the comment what is missing.

## Reading the chart

- Date an episode by when it began, not by the note that reports it.
- Text copied forward from an earlier note is not a new episode.
- A medication list that still shows the drug does not undo a stop. An order that the patient never took is not exposure.
- A diagnosis code is not enough when the notes show that it was ruled out, or that it refers to the past.
- Denials, warnings, risks and the illnesses of relatives are not episodes.

This guideline is for research and review, not for decisions about treatment.
`;

export function bleedingGuideline(drug: string): string {
  return `# Bleeding on ${drug}

A chart is a **case** when all of these hold for one episode:

1. The patient bled, at any site and however lightly.
2. The bleed began while the patient was taking ${drug}, or within 7 days of the last dose.
3. The bleed is not wholly put down to trauma, to a procedure or device, or to usual menses.

## Other causes

- A lesion that bleeds on ${drug}, such as an ulcer, a diverticulum or a tumour, is still a case.
- So is a bleed on other blood thinners as well.
- So is a bleed after an injury or a procedure, when a clinician says that ${drug} caused it or made it worse.
- The usual blood loss of an operation is not a bleed.
- If ${drug} was held because of a bleed, the patient was taking it when the bleed began.

${VERDICTS}`;
}

export const MYOPATHY_GUIDELINE = `# Myopathy on a statin

A chart is a **case** when all of these hold for one episode:

1. The patient had new muscle pain or weakness, a raised creatine kinase, or rhabdomyolysis.
2. It began while the patient was taking a statin, or within 14 days of the last dose.
3. It is not wholly put down to exertion, trauma, a seizure or an infection.

Hypothyroidism, rheumatic disease and interacting drugs are worth a comment, but do not rule out a case.

${VERDICTS}`;

export const COUGH_GUIDELINE = `# Cough on an ACE inhibitor

A chart is a **case** when all of these hold for one episode:

1. The patient had a new cough.
2. It began while the patient was taking an ACE inhibitor, or within 7 days of the last dose.
3. It is not wholly put down to a respiratory infection, to airway disease or to heart failure.

Reflux, postnasal drip and smoking are worth a comment, but do not rule out a case.

${VERDICTS}`;
