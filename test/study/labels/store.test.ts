import fc from 'fast-check';
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { goldLabels } from '../../../src/core/labels/gold';
import { reviewerKey } from '../../../src/core/labels/reviewer';
import { draftOf, marksOf, spansOf } from '../../../src/core/labels/state';
import { underEarlierGuideline } from '../../../src/study/labels/guidelines';
import { saveDraft, saveMarkRemoval, saveVerdicts, undoLast } from '../../../src/study/labels/record';
import { labelFileName, readLabels } from '../../../src/study/labels/store';
import { openStudy } from '../../../src/study/study';
import { label, SITTING, studyOf, verdictsOf } from '../../support/labels';

test('a verdict is read back whole from its file', async () => {
  const study = await studyOf();
  const answers = { certainty: 'high', episodes: [{ onset: '2019-03-02', barc: '3a' }] };
  const saved = await label(study, 'Ann', '007', 'case', { comment: 'a\0b "\'\r\n🩸', answers, seconds: 4.5 });
  const copy = await studyOf([], { 'labels/any name.sqlite': readFileSync(join(study.dir, 'labels/ann.sqlite')) });
  expect(await readLabels(copy)).toEqual({ events: [saved], problems: [] });
  expect(saved).toMatchObject({ answers, target: 'clopidogrel-bleeding', guidelineVersion: study.guidelineVersion });
  expect(readdirSync(join(study.dir, 'labels'))).toEqual(['ann.sqlite']);
  expect(existsSync(join(study.dir, '.gitignore'))).toBe(true);
});

test('the reason for a non-case is not kept with a case', async () => {
  const [study, answers] = [await studyOf(), { reason: 'no-event', episodes: [{}] }];
  expect((await label(study, 'ann', 'p1', 'case', { answers })).answers).toBeUndefined();
  expect((await label(study, 'ann', 'p1', 'non-case', { answers })).answers).toEqual({ reason: 'no-event' });
});

test('a label file of format 1 opens', async () => {
  const study = await studyOf([], { 'labels/ann.sqlite': readFileSync(join(__dirname, 'fixtures/format-1.sqlite')) });
  const { events } = await readLabels(study);
  expect(events.map(({ kind }) => kind)).toEqual(['verdict', 'verdict', 'undo', 'span', 'ruling']);
  expect(events[0]).toMatchObject({ comment: 'Melena 🩸', answers: { episodes: [{ isth: 'major' }] }, seconds: 12.5 });
  expect(spansOf(events, 'p1')).toEqual([{ action: 'cite', note: 'n1', start: 0, end: 6, quote: 'Melena' }]);
  await label(study, 'ann', 'p3', 'unsure');
  expect(await verdictsOf(study, 'ann')).toEqual({ p1: 'case', p3: 'unsure' });
});

test('undo walks back, restoring what was there, and only adds events', async () => {
  const study = await studyOf();
  await label(study, 'ann', 'p1', 'case');
  await label(study, 'ann', 'p2', 'unsure');
  await label(study, 'ANN', 'p1', 'non-case');
  await label(study, 'bob', 'p1', 'case');
  for (const after of [{ p1: 'case', p2: 'unsure' }, { p1: 'case' }, {}]) {
    await undoLast(study, 'Ann');
    expect(await verdictsOf(study, 'ann')).toEqual(after);
  }
  expect(await undoLast(study, 'ann')).toBeUndefined();
  expect((await readLabels(study)).events).toHaveLength(7);
});

test('a removed mark comes back with undo', async () => {
  const study = await studyOf();
  const sitting = { ...SITTING, reviewer: 'ann', patient: 'p1' };
  const marks = await saveVerdicts(study, [
    { ...sitting, span: { action: 'cite', note: 'n1', start: 0, end: 6, quote: 'Melena' } },
  ]);
  await saveMarkRemoval(study, sitting, marks);
  expect(marksOf((await readLabels(study)).events, 'p1')).toEqual([]);
  await undoLast(study, 'ann');
  expect(marksOf((await readLabels(study)).events, 'p1')).toEqual(marks);
});

test('a later ruling replaces an earlier one, whoever made it', async () => {
  const study = await studyOf();
  await label(study, 'cy', 'p1', 'case', { ruling: true });
  await label(study, 'di', 'p1', 'non-case', { ruling: true });
  expect(goldLabels((await readLabels(study)).events, study.definition.id).labels.get('p1')?.verdict).toBe('non-case');
});

test('only the latest draft is kept; a verdict clears it and undo brings it back', async () => {
  const study = await studyOf();
  const draft = async () => draftOf((await readLabels(study)).events, 'ann', 'p1', study.definition.id)?.comment;
  const size = () => statSync(join(study.dir, 'labels/drafts/ann.sqlite')).size;
  await saveDraft(study, { patient: 'p1', reviewer: 'ann', comment: 'first' });
  const before = size();
  for (let i = 0; i < 30; i++) void saveDraft(study, { patient: 'p1', reviewer: 'ann', comment: 'x'.repeat(200) });
  await saveDraft(study, { patient: 'p1', reviewer: 'ann', comment: 'last' });
  expect([await draft(), size()]).toEqual(['last', before]);
  await label(study, 'ann', 'p1', 'case', { comment: 'final' });
  expect(await draft()).toBeUndefined();
  await undoLast(study, 'ann');
  expect(await draft()).toBe('final');
});

test('the same list is returned until a file changes', async () => {
  const study = await studyOf();
  await Promise.all([label(study, 'ann', 'p1', 'case'), label(study, 'bob', 'p1', 'case')]);
  const { events } = await readLabels(study);
  expect((await readLabels(study)).events).toBe(events);
  await label(study, 'bob', 'p2', 'case');
  expect((await readLabels(study)).events).toHaveLength(3);
});

test.each([
  "ann (Ann's conflicted copy 2024-01-01).sqlite",
  'ann.sync-conflict-20240101.sqlite',
  'ann.sqlite.conflict1',
])('the conflicted copy %s is part of the union, and the next verdict settles the fork', async (copy) => {
  const [study, laptop] = [await studyOf(), await studyOf()];
  await label(study, 'ann', 'p1', 'case');
  await label(laptop, 'ann', 'p1', 'non-case');
  await label(laptop, 'ann', 'p2', 'case');
  copyFileSync(join(laptop.dir, 'labels/ann.sqlite'), join(study.dir, 'labels', copy));
  const gold = async () => goldLabels((await readLabels(study)).events, study.definition.id);
  expect((await gold()).conflicts).toEqual(['p1']);
  await label(study, 'ann', 'p1', 'case');
  expect([...(await gold()).labels.keys()]).toEqual(['p1', 'p2']);
});

describe.each([
  ['cut short', (bytes: Buffer) => bytes.subarray(0, bytes.length - 4096), /damaged/],
  ['empty', () => Buffer.alloc(0), /damaged/],
  ['not a database', () => Buffer.from('patient,verdict\n'), /damaged/],
  ['overwritten in part', (bytes: Buffer) => bytes.fill(0xff, 4096, 4200), /damaged/],
  [
    'holding a garbled row',
    (bytes: Buffer) => bytes.fill('#', bytes.lastIndexOf('[]'), bytes.lastIndexOf('[]') + 1),
    /damaged/,
  ],
  ['of a newer format', (bytes: Buffer) => bytes.fill(2, 63, 64), /newer Chartlight/],
])('a label file %s', (_, damage, message) => {
  test('is reported and never overwritten, and the others still open', async () => {
    const study = await studyOf();
    await label(study, 'ann', 'p1', 'case');
    await label(study, 'bob', 'p1', 'case');
    const path = join(study.dir, 'labels/ann.sqlite');
    const damaged = damage(readFileSync(path));
    writeFileSync(path, damaged);
    await expect(label(study, 'ann', 'p2', 'case')).rejects.toThrow(message);
    expect(readFileSync(path).equals(damaged)).toBe(true);
    const { events, problems } = await readLabels(study);
    expect(events.map(({ reviewer }) => reviewer)).toEqual(['bob']);
    expect(problems).toEqual([expect.stringContaining('labels/ann.sqlite')]);
  });
});

test('any name makes a safe file, and only spellings of one name share a file', () => {
  const awkward = fc.constantFrom(
    'CON',
    'nul.txt',
    'com1',
    '../x',
    'a/b',
    'a\\b',
    'a:b',
    'a.',
    '.a',
    'José',
    'Jose',
    '李',
    '王',
  );
  const name = fc.oneof(
    awkward,
    fc.string({ unit: 'grapheme', minLength: 1 }),
    fc.string({ minLength: 1, maxLength: 100 }),
  );
  fc.assert(
    fc.property(name, name, (a, b) => {
      expect(labelFileName(a)).toMatch(/^(?!(con|prn|aux|nul|com\d|lpt\d) *\.)[a-z0-9][a-z0-9 ._@-]{0,70}\.sqlite$/);
      expect(labelFileName(a) === labelFileName(b)).toBe(reviewerKey(a) === reviewerKey(b));
    }),
    { numRuns: 500 },
  );
  expect(labelFileName(' JOSE\u0301  Ruiz')).toBe(labelFileName('josé ruiz'));
});

test('a changed guideline lists the verdicts given before it, and its old text is kept', async () => {
  const before = await studyOf(undefined, { 'guideline.md': 'First' });
  await label(before, 'ann', 'p1', 'case');
  await label(before, 'ann', 'p2', 'case');
  writeFileSync(join(before.dir, 'guideline.md'), 'Second');
  const after = await openStudy(before.dir);
  await label(after, 'ann', 'p2', 'case');
  expect(await underEarlierGuideline(after)).toMatchObject([
    { patient: 'p1', guidelineVersion: before.guidelineVersion },
  ]);
  expect(readFileSync(join(after.dir, `guidelines/${before.guidelineVersion}.md`), 'utf8')).toBe('First');
});
