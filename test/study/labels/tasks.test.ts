import { expect, test } from 'vitest';
import { readChart } from '../../../src/study/charts';
import { openStudy } from '../../../src/study/study';
import { inWorker, withWorkers } from '../../../src/study/workers/workers';
import { SITTING } from '../../support/labels';
import { scratch } from '../../support/scratch';

test('a highlight is found, rejected, listed and restored from a worker', async () => {
  const chart = { patient: '7', events: [{ kind: 'note', id: 'n1', date: '2019-03-04', text: 'Has melena today.' }] };
  const study = await openStudy(scratch({ 'charts/7.timeline.json': chart }));
  const { timeline } = await readChart(study, 'charts/7.timeline.json');
  const place = { timeline, selection: { event: 0, start: 6, end: 6 }, reviewer: 'ann' };
  const sitting = { ...SITTING, patient: '7', reviewer: 'ann' };

  await withWorkers(1, async (thread) => {
    const words = await thread.run('labels', 'highlight', { study, options: place });
    expect(words).toEqual({ note: 'n1', start: 4, end: 10, quote: 'melena', concept: 'event' });
    await thread.run('labels', 'saveMark', { study, options: { ...sitting, span: { action: 'reject', ...words } } });

    const { marks } = await thread.run('labels', 'marks', { study, options: place });
    expect(marks.map(({ span }) => span.action)).toEqual(['reject']);
    await thread.run('labels', 'removeMark', { study, options: { sitting, mark: marks[0] } });
    await expect(thread.run('labels', 'marks', { study, options: place })).rejects.toThrow('You have no marks');

    const { blocks } = await thread.run('labels', 'history', { study, options: place });
    expect(JSON.stringify(blocks)).toContain('Removed a mark');
  });
});

test("a page shows users' text as text", async () => {
  const html = await inWorker('labels', 'blocksHtml', { title: 'T', heading: '<i>', blocks: [[['Who'], ['<b>ann']]] });
  expect(html).toContain('<h1>&lt;i');
  expect(html).toContain('<th scope="row">&lt;b');
});
