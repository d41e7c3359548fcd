import { expect, test } from 'vitest';
import { bleedingChart, note, studyFiles, timelineOf } from '../support/charts';
import { cli, cliJson } from '../support/cli';
import { scratch } from '../support/scratch';

const study = (more = {}) =>
  scratch({
    ...studyFiles([
      bleedingChart('007'),
      timelineOf('8', [note('2019-01-01', 'Continue Plavix.')]),
      timelineOf('9', [{ kind: 'diagnosis', date: '2019-01-01', system: 'icd9', code: '578.9' }]),
    ]),
    ...more,
  });

test('cohort lists the exposed, those with the event, and the flagged', () => {
  expect(cliJson('cohort', '--study', study())).toMatchObject({
    exposed: ['007', '8'],
    withEvent: ['007', '9'],
    flagged: ['007'],
  });
});

test('score gives every chart, with null for what is not available', () => {
  const [first, second] = cliJson('score', '--study', study());
  expect(first).toEqual({
    patient: '007',
    flagged: true,
    rules: { temporal: true, explicit: true, either: true, exposure: true },
    score: 7,
    onset: '2019-03-04',
    probabilities: { svm: null, forest: null },
  });
  expect(second).toMatchObject({ flagged: false, score: 0, onset: null });
});

test('score for people says why there are no probabilities, and names a chart that it could not read', () => {
  const { status, stdout, stderr } = cli(['score', '--study', study({ 'charts/bad.timeline.json': '[' })]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/007 +yes +yes +yes +yes +2019-03-04 +7.00[^]*needs 10 cases and 10 non-cases; has 0 and 0/);
  expect(stderr).toContain('charts/bad.timeline.json');
});

test.each([
  [() => '/no/such/study', /no study folder/],
  [() => scratch(), /holds no charts/],
])('a folder without charts fails with one message', (dir, message) => {
  const { status, stdout, stderr } = cli(['score', '--study', dir(), '--json']);
  expect([status, stdout, stderr.trim().split('\n').length]).toEqual([1, '', 1]);
  expect(stderr).toMatch(message);
});
