import type { LabelEvent } from '../../src/core/labels/event';
import { ownVerdicts } from '../../src/core/labels/state';
import { saveVerdict, type VerdictInput } from '../../src/study/labels/record';
import { readLabels } from '../../src/study/labels/store';
import { openStudy, type Study } from '../../src/study/study';
import { scratch } from './scratch';

export const NOTE = 'Melena for two days on clopidogrel. No hematemesis.';
export const SITTING = { picked: 'hand', chartHash: 'hash', scoresVisible: false, highlightsVisible: true } as const;

/** A flagged chart whose notes are n1, n2 and so on. */
export function flaggedChart(patient: string, notes = [NOTE]) {
  const events = [
    { kind: 'drug', date: '2019-01-02', endDate: '2019-06-01', name: 'clopidogrel 75 mg tablet' },
    { kind: 'diagnosis', date: '2019-03-04', system: 'icd10', code: 'K92.2' },
    ...notes.map((text, i) => ({ kind: 'note', id: `n${i + 1}`, date: '2019-03-04', text })),
  ];
  return { format: 1, patient, events };
}

export function studyOf(patients = ['p1', 'p2', 'p3'], files: Record<string, unknown> = {}): Promise<Study> {
  const charts = patients.map((patient, i) => [`charts/${i}.timeline.json`, flaggedChart(patient)]);
  return openStudy(scratch({ ...Object.fromEntries(charts), ...files }));
}

export function label(
  study: Study,
  reviewer: string,
  patient: string,
  verdict: VerdictInput['verdict'],
  more: Partial<VerdictInput> = {},
) {
  return saveVerdict(study, { ...SITTING, reviewer, patient, verdict, ...more });
}

export async function verdictsOf(study: Study, reviewer: string) {
  const own = ownVerdicts((await readLabels(study)).events, reviewer, study.definition.id);
  return Object.fromEntries([...own].map(([patient, { verdict }]) => [patient, verdict]));
}

export function event(id: string, fields: Partial<LabelEvent> = {}): LabelEvent {
  const versions = { definitionVersion: 'd', guidelineVersion: 'g' };
  const at = '2024-01-01T00:00:00.000Z';
  return {
    id,
    kind: 'verdict',
    patient: 'p1',
    target: 't',
    reviewer: 'ann',
    supersedes: [],
    at,
    ...SITTING,
    ...versions,
    ...fields,
  };
}
