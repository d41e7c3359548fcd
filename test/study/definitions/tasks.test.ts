import { expect, test } from 'vitest';
import { openStudy } from '../../../src/study/study';
import { inWorker } from '../../../src/study/workers/workers';
import { scratch } from '../../support/scratch';

test('a phrase is previewed and excluded from a worker', async () => {
  const chart = { patient: '7', events: [{ kind: 'note', id: 'n1', date: '2019-03-04', text: 'Has melena today.' }] };
  const study = await openStudy(scratch({ 'charts/7.timeline.json': chart }));
  const input = { study, change: { phrase: 'melena today' } };
  expect(await inWorker('definitions', 'preview', input)).toEqual(['This changes what is found in 1 of 1 chart.']);
  await inWorker('definitions', 'accept', input);
  expect(JSON.stringify((await openStudy(study.dir)).settings.definition)).toContain('melena today');
});
