import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { goldLabels } from '../../../src/core/labels/gold';
import { readLabels } from '../../../src/study/labels/store';
import { LiveStudy } from '../../../src/study/review/live-study';
import { DEFAULT_QUEUE } from '../../../src/study/review/queue-options';
import { Review } from '../../../src/study/review/review';
import { searchStudy } from '../../../src/study/review/search-study';
import { assignTeam } from '../../../src/study/team/assign';
import { bleedingChart, note, studyFiles, timelineOf } from '../../support/charts';
import { scratch } from '../../support/scratch';

const EMPTY = { comment: '', answers: {} };
const seat = (reviewer: string, options = {}) => ({ reviewer, options: { ...DEFAULT_QUEUE, ...options } });

async function start(settings = {}) {
  const charts = [
    ...['1', '2', '3', '4'].map((id) => bleedingChart(id)),
    timelineOf('well', [note('2019-01-01', 'A sore knee.')]),
  ];
  const live = await LiveStudy.open(scratch(studyFiles(charts, settings)));
  const review = new Review(live);
  const settle = async () => {
    for (let rescan = true; (await review.refresh(rescan)).reading; rescan = false);
  };
  await settle();
  const answer = async (reviewer, task, verdict, values = EMPTY) =>
    review.answer(task, { ...(await review.show(reviewer, task)).sitting, reviewer }, verdict, values);
  const label = async (reviewer, patient, verdict, values = EMPTY) =>
    answer(reviewer, await review.choose(seat(reviewer), patient), verdict, values);
  const listed = async (reviewer, options = {}) => {
    const { groups } = await review.queue(seat(reviewer, options), {}, 99);
    return Object.fromEntries(
      groups.filter(({ total }) => total).map(({ group, rows }) => [group, rows.map(({ task }) => task.patient)]),
    );
  };
  const events = async () => (await readLabels(live.state.study)).events;
  return { review, study: live.state.study, settle, answer, label, listed, events };
}

describe('the queue', () => {
  test('moves a chart with its verdict, and back with undo', async () => {
    const { review, label, listed } = await start();
    const { todo } = await listed('A');
    await label('A', todo[0], 'case');
    await label('a', todo[1], 'unsure');
    expect(await listed('A')).toEqual({ todo: todo.slice(2), done: [todo[0]], unsure: [todo[1]], unflagged: ['well'] });
    expect((await review.queue(seat('A'), {}, 9)).progress).toEqual({ done: 2, total: 4 });
    expect(await review.undo(seat('A'))).toMatchObject({ what: 'verdict', task: { patient: todo[1], group: 'todo' } });
    expect((await listed('A')).todo).toEqual(todo.slice(1));
  });

  test('records a chart as picked at random only when it came in its turn', async () => {
    const { review, listed } = await start();
    const { todo } = await listed('A');
    const picked = async (patient, options = {}) => (await review.choose(seat('A', options), patient)).picked;
    expect([
      await picked(todo[0]),
      await picked(todo[2]),
      await picked('well'),
      await picked('1', { sort: 'patient' }),
    ]).toEqual(['random', 'hand', 'hand', 'hand']);
  });

  test('comes back to skipped charts last', async () => {
    const { review, listed } = await start();
    const { todo } = await listed('A');
    const current = await review.choose(seat('A'), todo[1]);
    expect((await review.next(seat('A'), current, new Set([todo[0]])))!.patient).toBe(todo[2]);
    expect((await review.next(seat('A'), current, new Set(todo)))!.patient).toBe(todo[0]);
  });

  test("puts a colleague's charts last without giving their answer away, and follows an assignment", async () => {
    const { review, study, settle, label, listed } = await start();
    const { todo } = await listed('A');
    await label('B', todo[0], 'non-case', { comment: 'said by B', answers: {} });
    expect((await listed('A')).todo).toEqual([...todo.slice(1), todo[0]]);
    const seen = [
      await review.queue(seat('A'), {}, 9),
      (await review.show('A', await review.choose(seat('A'), todo[0]))).panel,
    ];
    expect(JSON.stringify(seen)).not.toMatch(/said by B|"verdict":"non-case"|Non-case"/);
    const team = await assignTeam(study, { reviewers: ['A', 'B'], overlap: 0 });
    await settle();
    expect((await listed('A')).todo).toHaveLength(team.reviewers[0].charts);
    expect(team.reviewers[0].charts).toBeLessThan(4);
  });

  test('marks a labelled chart for another look when it changes on disk', async () => {
    const { review, study, settle, label, listed } = await start();
    await label('A', '1', 'case');
    writeFileSync(
      join(study.dir, 'charts/c0.timeline.json'),
      JSON.stringify(bleedingChart('1', [note('2020-01-01', 'New.')])),
    );
    await settle();
    expect((await listed('A')).again).toEqual(['1']);
    expect((await review.show('A', await review.choose(seat('A'), '1'))).panel.notices).toEqual([
      'This chart has changed since your verdict.',
    ]);
  });

  test('filters, sorts and finds', async () => {
    const { review, study, label, listed } = await start();
    await label('A', '3', 'case', { comment: 'why', answers: {} });
    expect(await listed('A', { filter: 'commented' })).toEqual({ done: ['3'] });
    expect((await listed('A', { sort: 'patient' })).todo).toEqual(['1', '2', '4']);
    expect(review.findPatients(' EL')).toEqual(['well']);
    expect(await searchStudy({ study, words: 'SORE knee' }, {})).toMatchObject([
      { patient: 'well', total: 1, quote: 'A sore knee.' },
    ]);
  });
});

describe('a verdict', () => {
  test('records what was on screen, and clears the draft that came before it', async () => {
    const { review, answer, events } = await start();
    const task = await review.choose(seat('A'), '1');
    const { sitting } = await review.show('A', task);
    await review.saveDraft({ ...sitting, reviewer: 'A' }, { comment: 'half a thought', answers: {} });
    expect((await review.show('A', task)).panel.values.comment).toBe('half a thought');
    expect((await review.show('B', task)).panel.values.comment).toBe('');
    await answer('A', task, 'case', { comment: ' whole ', answers: { certainty: 'high' } });
    expect(await events()).toMatchObject([
      {
        kind: 'verdict',
        comment: 'whole',
        answers: { certainty: 'high' },
        scoresVisible: true,
        chartHash: sitting.chartHash,
      },
    ]);
  });

  test('in a gold-standard study is given without anything that follows from the scores', async () => {
    const { review, listed } = await start({ review: { goldStandard: true } });
    const { panel, sitting } = await review.show('A', await review.choose(seat('A'), '1'));
    expect(sitting).toMatchObject({ scoresVisible: false, highlightsVisible: true });
    expect(panel.evidence!.rows.length).toBeGreaterThan(0);
    expect(JSON.stringify(panel)).not.toMatch(/suggest|qualifies|cutOff|day \d+ of/);
    expect(await listed('A', { filter: 'likely' })).toEqual({});
  });

  test('with highlights hidden is given without evidence, plot or marks', async () => {
    const { review } = await start({ review: { goldStandard: true, showHighlights: false } });
    const shown = await review.show('A', await review.choose(seat('A'), '1'));
    expect(shown).toMatchObject({
      stops: [],
      at: undefined,
      document: { highlights: [] },
      panel: { evidence: undefined, plot: undefined },
    });
  });
});

test('an adjudicator answers first, then sees the answers, and her ruling settles the chart', async () => {
  const { review, study, answer, label, events } = await start();
  await label('A', '1', 'case', { comment: 'on the drug', answers: {} });
  await label('B', '1', 'non-case', { comment: '', answers: { reason: 'no-event' } });
  const task = (await review.next(seat('C', { adjudicating: true }), undefined, new Set()))!;
  expect((await review.show('C', task)).panel).toMatchObject({ patient: '1', step: 'first-answer', colleagues: [] });
  await answer('C', task, 'unsure');
  const { panel } = await review.show('C', task);
  expect(panel.colleagues).toMatchObject([
    { reviewer: 'A', verdict: 'Case', details: ['“on the drug”'] },
    { reviewer: 'B', verdict: 'Non-case', details: ['Why it is not a case: No bleed happened'] },
  ]);
  await answer('C', task, 'case', panel.values);
  expect(goldLabels(await events(), study.definition.id).labels.get('1')).toMatchObject({
    verdict: 'case',
    events: [{ kind: 'ruling' }],
  });
  expect((await events()).filter(({ kind }) => kind === 'verdict')).toHaveLength(2);
});
