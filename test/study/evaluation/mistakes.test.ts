import { expect, it } from 'vitest';
import { evaluate } from '../../../src/study/evaluation/evaluate';
import { evidenceOf, listMistakes } from '../../../src/study/evaluation/mistakes';
import { samplePatients } from '../../../src/study/evaluation/samples';
import { drawSample } from '../../../src/study/evaluation/validation';
import { assignTeam } from '../../../src/study/team/assign';
import { assignedTo } from '../../../src/study/team/assignment';
import { flagged, label, smallStudy } from './small-study';

const wrong = flagged.filter(({ stated, isCase }) => stated !== isCase).map(({ id }) => id);

async function labelledStudy(settings = {}) {
  const study = await smallStudy(settings);
  await label(study, flagged);
  const list = async (reviewer: string, notReviewing: boolean, method = 'explicit') => {
    const mistakes = await listMistakes(study, { method, reviewer, notReviewing });
    return { ...mistakes, ids: mistakes.shown.map(({ patient }) => patient).sort() };
  };
  return { study, list };
}

it("lists a reviewer's own charts, and a colleague's only on request", async () => {
  const { list } = await labelledStudy();
  expect((await list('FIRST', false)).ids).toEqual(wrong);
  expect(await list('second', false)).toMatchObject({ ids: [], onRequest: wrong.length });
  expect((await list('second', true)).ids).toEqual(wrong);
});

it('names no chart of a gold standard before her own verdict, even on request', async () => {
  const { study, list } = await labelledStudy({ review: { goldStandard: true } });
  await label(
    study,
    flagged.filter(({ id }) => id === wrong[0]),
    { reviewer: 'second' },
  );
  expect(await list('second', true)).toMatchObject({ ids: [wrong[0]], withheld: wrong.length - 1 });
});

it('names no chart of a validation sample before her own verdict', async () => {
  const { study, list } = await labelledStudy();
  await drawSample(study, { charts: 60, design: 'random', flaggedOnly: true });
  const drawn = await samplePatients(study);
  const { ids, withheld } = await list('second', true);
  expect(ids).toEqual(wrong.filter((id) => !drawn.includes(id)));
  expect(withheld).toBeGreaterThan(0);
});

it('names no chart of her share, and all of them to a coordinator outside the team', async () => {
  const { study, list } = await labelledStudy({ review: { goldStandard: true } });
  await assignTeam(study, { reviewers: ['second', 'third'], overlap: 0, calibration: 0 });
  const share = (await assignedTo(study, 'second', wrong))!;
  expect(share.size).toBeGreaterThan(0);
  expect((await list('second', true)).ids).toEqual(wrong.filter((id) => !share.has(id)));
  expect((await list('coordinator', true)).ids).toEqual(wrong);
});

it("lists a fitted method's mistakes on the test set alone, as many as the table counts", async () => {
  const { study, list } = await labelledStudy();
  const { counts } = (await evaluate(study, { train: true })).methods.find(({ name }) => name === 'forest')!;
  const { shown } = await list('first', false, 'forest');
  expect(shown.every(({ inTestSet }) => inTestSet)).toBe(true);
  expect([false, true].map((side) => shown.filter(({ isCase }) => isCase === side).length)).toEqual([
    counts.fp,
    counts.fn,
  ]);
});

it('opens a mistake at what the rules found, or a missed case at what its reviewer cited', async () => {
  const { study, list } = await labelledStudy();
  const missed = (await list('first', false)).shown.find(({ isCase }) => isCase)!;
  expect(await evidenceOf(study, missed)).toEqual({ event: 1, start: 12, end: 18 });
  const span = { action: 'cite', note: 'n1', start: 0, end: 5, quote: 'Zebra' };
  await label(study, [{ id: missed.patient, isCase: true }], { span, verdict: undefined });
  expect(await evidenceOf(study, missed)).toEqual({ event: 1, start: 0, end: 5 });
});
