import fc from 'fast-check';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { VERDICTS, type LabelEvent } from '../../../src/core/labels/event';
import { currentState } from '../../../src/core/labels/state';
import { appendToLabelFile } from '../../../src/exchange/labels/label-file';
import { samplePatients } from '../../../src/study/evaluation/samples';
import { exportLabels } from '../../../src/study/labels/export/export';
import { ChartFinder } from '../../../src/study/labels/find-charts';
import { readLabels } from '../../../src/study/labels/store';
import { openStudy } from '../../../src/study/study';
import { assignTeam, teamProgress } from '../../../src/study/team/assign';
import { assignedTo } from '../../../src/study/team/assignment';
import { freezeGold, listFrozen } from '../../../src/study/team/freeze';
import { mergeLabels } from '../../../src/study/team/merge';
import { makePacket } from '../../../src/study/team/packet';
import { agreementPage } from '../../../src/study/team/pages';
import { visibility } from '../../../src/study/team/visibility';
import { event, label, studyOf, verdictsOf } from '../../support/labels';
import { scratch } from '../../support/scratch';

const TEN = Array.from({ length: 10 }, (_, i) => `p${i}`);

test('ten identical pairs read "100% agreement; kappa undefined"', async () => {
  const study = await studyOf(TEN);
  for (const patient of TEN) for (const reviewer of ['ann', 'bob']) await label(study, reviewer, patient, 'case');
  const { value, blocks } = await agreementPage(study, {});
  expect(blocks).toContainEqual(expect.stringContaining('100% agreement; kappa undefined'));
  expect(value.pairs).toMatchObject([
    { reviewers: ['ann', 'bob'], charts: 10, agreement: 1, kappa: null, interval: null },
  ]);
});

test('scores are hidden in a gold-standard study and in a sample, unless the study says otherwise', async () => {
  const scores = async (review: object, inSample: boolean) =>
    visibility(await studyOf([], { 'study.json': { review } }), inSample).scores;
  expect([await scores({}, false), await scores({}, true), await scores({ goldStandard: true }, false)]).toEqual([
    true,
    false,
    false,
  ]);
  expect(await scores({ goldStandard: true, showScores: true }, true)).toBe(true);
});

test("a packet holds one reviewer's charts and nothing of her colleagues', and merges back", async () => {
  const members = TEN.map((patient) => ({ patient, calls: '1' }));
  const sample = {
    format: 1,
    number: 1,
    design: 'random',
    flaggedOnly: true,
    seed: 1,
    definitionVersion: 'd',
    methods: [],
    strata: [{ name: 'all', members }],
    waves: [TEN],
  };
  const { dir } = await studyOf(TEN, {
    'study.json': { definition: 'own.definition.json' },
    'own.definition.json': { extends: 'clopidogrel-bleeding', washoutDays: 3 },
    'samples/sample-1.json': sample,
  });
  await assignTeam(await openStudy(dir), { reviewers: ['Ann', 'Bob'], overlap: 0.25, calibration: 2, blind: true });
  const study = await openStudy(dir);
  const share = [...(await assignedTo(study, 'ann', TEN))!];
  await label(study, 'ann', share[0], 'unsure');
  await label(study, 'bob', share[0], 'case');

  const { path } = await makePacket(study, { reviewer: 'ann', out: join(scratch(), 'packet') });
  const packet = await openStudy(path);
  expect((await ChartFinder.open(packet)).patients.sort()).toEqual(share);
  expect(await samplePatients(packet)).toEqual(share);
  expect(readFileSync(join(path, 'samples/sample-1.json'), 'utf8')).not.toContain('calls');
  expect(readdirSync(join(path, 'labels'))).toEqual(['ann.sqlite']);
  expect(readdirSync(path)).toContain('.gitignore');
  expect(packet).toMatchObject({
    definitionVersion: study.definitionVersion,
    guidelineVersion: study.guidelineVersion,
    settings: { review: { goldStandard: true } },
  });

  await label(packet, 'ann', share[0], 'non-case');
  await label(study, 'ann', share[1], 'case');
  expect(await mergeLabels(study, { paths: [path] })).toEqual({
    files: 1,
    reviewers: [{ name: 'ann', added: 1 }],
    disputes: 1,
  });
  expect(await verdictsOf(study, 'ann')).toEqual({ [share[0]]: 'non-case', [share[1]]: 'case' });
  expect((await teamProgress(study)).reviewers[0]).toEqual({ name: 'Ann', charts: 7, done: 2 });

  const forRuling = await makePacket(study, { reviewer: 'cy', disputes: true, out: join(scratch(), 'packet') });
  expect([forRuling.charts, readdirSync(join(forRuling.path, 'labels'))]).toEqual([1, ['ann.sqlite', 'bob.sqlite']]);
});

test('merging is idempotent and ignores order, copies and clocks', async () => {
  const step = fc.record({
    reviewer: fc.constantFrom('ann', 'ANN', 'bob'),
    patient: fc.constantFrom('p1', 'p2'),
    kind: fc.constantFrom<LabelEvent['kind']>('verdict', 'verdict', 'ruling', 'undo'),
    verdict: fc.constantFrom(...VERDICTS),
    at: fc.date({ noInvalidDate: true }).map((date) => date.toISOString()),
    earlier: fc.nat(12),
    copies: fc.subarray([0, 1, 2], { minLength: 1 }),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { maxLength: 12 }),
      fc.shuffledSubarray([0, 1, 2], { minLength: 3 }),
      async (steps, order) => {
        const events = steps.map(({ reviewer, patient, kind, verdict, at, earlier }, i) =>
          event(`e${i}`, { reviewer, patient, kind, verdict, at, supersedes: earlier < i ? [`e${earlier}`] : [] }),
        );
        const returned = scratch();
        const paths = [0, 1, 2].map((copy) => join(returned, `${copy}.sqlite`));
        for (const [copy, path] of paths.entries()) {
          writeFileSync(
            path,
            await appendToLabelFile(
              undefined,
              events.filter((_, i) => steps[i].copies.includes(copy)),
            ),
          );
        }
        const study = await studyOf();
        for (const copy of order) await mergeLabels(study, { paths: [paths[copy]] });
        const again = await mergeLabels(study, { paths });
        expect(again.reviewers.filter(({ added }) => added)).toEqual([]);
        const timeless = (all: LabelEvent[]) => [...currentState(all).values()].flat().map(({ id }) => id);
        expect(timeless((await readLabels(study)).events)).toEqual(
          timeless(events.map((each) => ({ ...each, at: '' }))),
        );
      },
    ),
    { numRuns: 25 },
  );
});

test('a damaged file, or one from another study, stops a merge before anything is written', async () => {
  const [study, other] = [await studyOf(), await studyOf()];
  await label(other, 'ann', 'p1', 'case');
  await label(other, 'bob', 'stranger', 'case');
  await expect(mergeLabels(study, { paths: [other.dir] })).rejects.toThrow(
    /bob\.sqlite seems to be from another study/,
  );
  writeFileSync(join(other.dir, 'labels/bob.sqlite'), 'torn');
  await expect(mergeLabels(study, { paths: [other.dir] })).rejects.toThrow(/bob\.sqlite is damaged/);
  expect((await readLabels(study)).events).toEqual([]);
});

test('a frozen gold standard keeps its labels, its name and a hash that anyone can check', async () => {
  const study = await studyOf();
  await label(study, 'ann', 'p1', 'case');
  await label(study, 'bob', 'p1', 'non-case');
  await label(study, 'ann', 'p2', 'case');
  await expect(freezeGold(study, { name: 'v1' })).rejects.toThrow(/Rulings are still needed for 1 chart/);
  await label(study, 'cy', 'p1', 'non-case', { ruling: true });
  const frozen = await freezeGold(study, { name: 'v1' });
  await label(study, 'ann', 'p2', 'non-case');
  await expect(freezeGold(study, { name: 'V1' })).rejects.toThrow(/already frozen/);
  const csv = readFileSync(
    (await exportLabels(study, { format: 'gold', name: 'v1', out: join(scratch(), 'gold.csv') })).path,
    'utf8',
  );
  expect(csv).toBe('patient,verdict\np1,non-case\np2,case\n');
  expect(frozen.hash).toBe(createHash('sha256').update(csv).digest('hex'));
  const file = join(study.dir, 'gold/v1.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace('"verdict":"non-case"', '"verdict":"case"'));
  await expect(listFrozen(study)).rejects.toThrow(/v1\.json is damaged/);
});

test('an assignment and a frozen gold standard of format 1 open, and newer ones are refused', async () => {
  const assignment = {
    format: 1,
    reviewers: ['Ann', 'Bob'],
    overlap: 0,
    calibration: 0,
    seed: 1,
    shares: [['p1'], ['p2']],
  };
  const study = await studyOf([], {
    'assignment.json': assignment,
    'gold/v1.json': readFileSync(join(__dirname, 'fixtures/gold-format-1.json')),
  });
  expect(await assignedTo(study, 'bob', ['p1', 'p2'])).toEqual(new Set(['p2']));
  expect(await listFrozen(study)).toMatchObject([{ name: 'v1', cases: 1, nonCases: 1 }]);
  writeFileSync(join(study.dir, 'assignment.json'), JSON.stringify({ ...assignment, format: 2 }));
  await expect(assignedTo(study, 'bob', [])).rejects.toThrow(/newer Chartlight/);
});
