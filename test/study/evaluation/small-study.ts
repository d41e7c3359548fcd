import { isTestPatient } from '../../../src/core/learn/split';
import { saveVerdicts } from '../../../src/study/labels/record';
import { openStudy } from '../../../src/study/study';
import { scratch } from '../../support/scratch';

/** Every third patient's note ties the bleed to the drug; every fifth has no bleeding code, and so is not flagged. */
export const patients = Array.from({ length: 150 }, (_, i) => {
  const id = `MRN${7000 + i}`;
  const [stated, flagged] = [i % 3 === 0, i % 5 !== 0];
  const isCase = stated ? i % 27 !== 3 : i % 4 === 1;
  return { id, stated, flagged, isCase, inTest: isTestPatient(1, id) };
});
export const flagged = patients.filter((patient) => patient.flagged);
export const STATED = 'Zebra ward. Melena due to clopidogrel.';

export function smallStudy(settings = {}, members = patients) {
  const charts = members.map(({ id, stated, flagged }) => [
    `charts/${id}.timeline.json`,
    {
      format: 1,
      patient: id,
      events: [
        { kind: 'drug', date: '2019-01-02', endDate: '2019-09-01', name: 'clopidogrel 75 mg tablet' },
        { kind: 'note', id: 'n1', date: '2019-03-04', text: stated ? STATED : 'Zebra ward. Melena today.' },
        ...(flagged ? [{ kind: 'diagnosis', date: '2019-03-04', system: 'icd10', code: 'K92.1' }] : []),
      ],
    },
  ]);
  return openStudy(scratch({ ...Object.fromEntries(charts), 'study.json': settings }));
}

export function label(study, labelled: { id: string; isCase: boolean }[], overrides = {}) {
  const sitting = { reviewer: 'first', picked: 'random', chartHash: '', scoresVisible: false, highlightsVisible: true };
  return saveVerdicts(
    study,
    labelled.map(({ id, isCase }) => ({
      ...sitting,
      patient: id,
      verdict: isCase ? 'case' : 'non-case',
      ...overrides,
    })),
  );
}
