import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { evaluate } from '../../../src/study/evaluation/evaluate';
import { finalCohortCsv } from '../../../src/study/evaluation/final-cohort';
import { flagged, label, patients, smallStudy } from './small-study';

async function cohort(study) {
  const { data } = Papa.parse<Record<string, string>>(await finalCohortCsv(study), {
    header: true,
    skipEmptyLines: true,
  });
  return Object.fromEntries(data.map((row) => [row.patient, row]));
}

it('leaves every chart without a verdict unreviewed while there is no model', async () => {
  const study = await smallStudy();
  const [first, second] = flagged;
  await label(study, [first], {
    verdict: 'case',
    answers: { episodes: [{ onset: '2019-03-02' }, { onset: '2019-02-20' }] },
  });
  await label(study, [second], { verdict: 'non-case' });
  const rows = await cohort(study);
  expect(rows[first.id]).toMatchObject({ status: 'case', decided_by: 'person', onset: '2019-02-20', probability: '' });
  expect(rows[second.id]).toMatchObject({ status: 'non-case', decided_by: 'person', onset: '' });
  expect(Object.values(rows).filter(({ status }) => status === 'unreviewed')).toHaveLength(patients.length - 2);
});

it('lets the model decide flagged charts that nobody has looked at, and no others', async () => {
  const study = await smallStudy({ targetPpv: 0.7 });
  const [unsure, ...rest] = flagged.slice(100);
  await label(study, flagged.slice(0, 100));
  await label(study, [unsure], { verdict: 'unsure' });
  await evaluate(study, { train: true });
  const rows = await cohort(study);

  for (const { id, stated } of rest) {
    const expected = stated ? { status: 'case', onset: '2019-03-04' } : { status: 'non-case', onset: '' };
    expect(rows[id]).toMatchObject({ ...expected, decided_by: 'model' });
    expect(Number(rows[id].probability) > 0.5).toBe(stated);
  }
  expect(rows[unsure.id]).toMatchObject({ status: 'unreviewed', decided_by: '', note: 'unsure' });
  expect(rows[patients[0].id]).toMatchObject({ status: 'unreviewed', flagged: 'false', probability: '' });
});
