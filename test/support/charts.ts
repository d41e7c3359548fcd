import { createAnalyser } from '../../src/core/detect/analyse';
import type { Timeline, TimelineEvent } from '../../src/core/timeline/timeline';
import { loadDefinition } from '../../src/study/definition';

let notes = 0;
export const note = (date: string | undefined, text: string, type = 'Clinic note'): TimelineEvent => ({
  kind: 'note',
  id: `n${++notes}`,
  date,
  type,
  text,
});
export const timelineOf = (patient: string, events: TimelineEvent[]): Timeline => ({ format: 1, patient, events });

/** A flagged chart: a GI bleed on day 62 of clopidogrel. */
export const bleedingChart = (patient: string, more: TimelineEvent[] = []) =>
  timelineOf(patient, [
    { kind: 'drug', date: '2019-01-02', endDate: '2019-06-01', name: 'clopidogrel 75 mg tablet' },
    note('2019-01-02', 'Stent placed. Start Plavix 75 mg daily. Denies hematuria.', 'Cath report'),
    note('2019-03-04', 'Came in today feeling faint. GI bleed, likely due to Plavix. Will admit.', 'ED note'),
    { kind: 'diagnosis', date: '2019-03-04', system: 'icd10', code: 'K92.2' },
    { kind: 'measurement', date: '2019-03-04', name: 'Hemoglobin', value: 8.1, unit: 'g/dL' },
    ...more,
  ]);

/** The files of a study that holds these charts. */
export const studyFiles = (charts: Timeline[], settings?: object) => ({
  ...Object.fromEntries(charts.map((chart, i) => [`charts/c${i}.timeline.json`, chart])),
  ...(settings && { 'study.json': settings }),
});

export async function reviewed(timeline: Timeline) {
  const definition = await loadDefinition(undefined, '.');
  return { timeline, definition, analysis: createAnalyser(definition)(timeline), marks: [] };
}
