import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { indexCharts } from '../../../src/study/analysis/index-charts';
import { openStudy } from '../../../src/study/study';
import { readAdeModels, trainAdeModels } from '../../../src/study/temporal/ade-models';
import { adeCohort, chart, chartFiles, diagnosis, drug } from '../../support/ade-cohort';
import { cliJson } from '../../support/cli';
import { scratch } from '../../support/scratch';

const missed = chart('missed', [diagnosis('G44.1'), drug('Nitrate', 2), drug('Nitrate', 1)]);
const cohort = [...adeCohort('G44.4', 60), ...adeCohort('L27.0', 12), missed];

async function trainedStudy(settings = {}) {
  const study = await openStudy(scratch({ ...chartFiles(cohort), 'study.json': settings }));
  return { study, trained: await trainAdeModels(study, {}), record: join(study.dir, 'models/ade/G44.4.json') };
}

test('finds the patient whom nobody coded, and shows a probability only where the model applies', async () => {
  const { study, trained } = await trainedStudy();
  expect(trained).toMatchObject([
    { code: 'G44.4', trained: true, positives: 20, negatives: 41 },
    { code: 'L27.0', trained: false, message: 'needs 10 positives and 10 negatives; has 4 and 8' },
  ]);
  const { forChart, uncoded } = await readAdeModels(study);
  expect(uncoded).toHaveLength(41);
  const listed = uncoded.slice(0, 5).find(({ patient }) => patient === 'missed')!;
  const [shown] = forChart(missed);
  expect(shown).toMatchObject({ code: 'G44.4', coded: false, probability: listed.probability });
  expect(shown.drivers[0]).toEqual({ label: 'Nitrate, 2 times, last 1 day before', source: { event: 2 } });

  // The forest for new patients saw this one's label, so it never speaks for this patient.
  expect(forChart({ ...missed, patient: 'new' })[0].probability).not.toBe(shown.probability);
  expect(forChart({ ...missed, events: [...missed.events, drug('other', 5)] })).toEqual([]);
  expect(forChart(chart('elsewhere', [diagnosis('I10'), drug('Nitrate', 1)]))).toEqual([]);
});

test('verdicts feed the next training, which opens no unchanged chart and refits only when it must', async () => {
  const { study, record } = await trainedStudy();
  const label = (patient, verdict) =>
    cliJson('label', patient, verdict, '--target', 'G44.4', '--study', study.dir, '--reviewer', 'ana');
  const written = statSync(record).mtimeMs;
  await trainAdeModels(study, {});
  expect(statSync(record).mtimeMs).toBe(written);

  label('missed', 'case');
  label('G44.4-1', 'unsure');
  const { charts } = await indexCharts(study);
  rmSync(join(study.dir, 'charts'), { recursive: true });
  expect((await trainAdeModels(study, {}, charts))[0]).toMatchObject({ positives: 21, negatives: 39 });
  expect((await readAdeModels(study)).uncoded).toHaveLength(41);
});

test('a damaged model is named and trained again, and a newer one is left alone', async () => {
  const { study, record } = await trainedStudy();
  for (const path of [record.replace('.json', '.forest.json'), record]) {
    const whole = readFileSync(path, 'utf8');
    writeFileSync(path, whole.slice(0, 100));
    const models = await readAdeModels(study);
    expect(models.forChart({ ...missed, patient: 'new' })).toEqual([]);
    expect(models.message).toBe('The model of G44.4 is damaged. Retrain to replace it.');
    await trainAdeModels(study, {});
    expect(readFileSync(path, 'utf8') === whole).toBe(true);
  }
  writeFileSync(record, '{"format": 2}');
  await expect(trainAdeModels(study, {})).rejects.toThrow('newer');
  expect(readFileSync(record, 'utf8')).toBe('{"format": 2}');
});

test('a model of simulated charts is not applied to real ones', async () => {
  const { study } = await trainedStudy({ simulated: true });
  const models = await readAdeModels({ ...study, settings: { ...study.settings, simulated: false } });
  expect([models.uncoded, models.forChart(missed)]).toEqual([[], []]);
  expect(models.message).toContain('simulated');
});

test('opens a model of format 1', async () => {
  const { forChart, uncoded } = await readAdeModels(await openStudy(join(__dirname, 'fixtures/format-1')));
  expect(uncoded).toMatchObject([{ patient: 'missed', code: 'G44.4', probability: 0.7 }]);
  expect(forChart(missed)).toMatchObject([{ probability: 0.7, drivers: [{ source: { event: 2 } }] }]);
  // Its one tree votes 0.75, and the calibration is the sigmoid of 4 × 0.75 − 3.
  expect(forChart({ ...missed, patient: 'new' })).toMatchObject([{ probability: 0.5 }]);
});
