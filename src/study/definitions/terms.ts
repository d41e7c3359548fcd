import { changeAsDefinition, cleanPhrase, type TermChange } from '../../core/definition/term-change';
import type { Job } from '../../core/job';
import { count } from '../../core/words';
import { inBatches, statChartFiles } from '../analysis/batches';
import { loadDefinition } from '../definition';
import type { Study } from '../study';
import { withWorkers } from '../workers/workers';
import { amendDefinition, amended } from './amend';
import type { Effect } from './tasks';

/** Numbers of charts. */
export interface TermPreview {
  charts: number;
  changed: number;
  becomeCases: number;
  stopBeingCases: number;
  joinQueue: number;
  leaveQueue: number;
  unreadable: number;
}

/** Reads the study's charts with and without the change, on workers, and writes nothing. */
export async function previewTerm(study: Study, change: TermChange, job: Job): Promise<TermPreview> {
  const proposed = await loadDefinition(amended(study, changeAsDefinition(change)), study.dir);
  const phrase = cleanPhrase(change.phrase);
  const charts = await statChartFiles(study);
  const batches = inBatches(charts);
  const effects: Effect[] = [];
  let done = 0;
  await withWorkers(undefined, (workers) => {
    const work = async (): Promise<void> => {
      for (let batch; (batch = batches.pop()); done += batch.length) {
        job.progress?.({ step: 'Comparing charts', done, total: charts.length });
        const input = { study, proposed, phrase, files: batch.map(({ file }) => file) };
        effects.push(...(await workers.run('definitions', 'compareCharts', input, { signal: job.signal })));
      }
    };
    return Promise.all(Array.from({ length: workers.size }, work));
  });
  const withEffect = (effect: Effect): number => effects.filter((each) => each === effect).length;
  return {
    charts: charts.length,
    changed: withEffect('reading'),
    becomeCases: withEffect('becomes-case'),
    stopBeingCases: withEffect('stops-being-case'),
    joinQueue: withEffect('joins-queue'),
    leaveQueue: withEffect('leaves-queue'),
    unreadable: withEffect('unreadable'),
  };
}

export function acceptTerm(study: Study, change: TermChange): Promise<Study> {
  return amendDefinition(study, changeAsDefinition(change));
}

/** The preview in sentences, leaving out what does not happen. */
export function describePreview(preview: TermPreview): string[] {
  const { charts, changed, becomeCases, stopBeingCases, joinQueue, leaveQueue, unreadable } = preview;
  const effects: [number, string][] = [
    [becomeCases, 'would newly meet the exposure rule'],
    [stopBeingCases, 'would no longer meet the exposure rule'],
    [joinQueue, 'would join the queue'],
    [leaveQueue, 'would leave the queue'],
    [unreadable, 'could not be read'],
  ];
  return [
    `This changes what is found in ${changed.toLocaleString('en-US')} of ${count(charts, 'chart')}.`,
    ...effects.filter(([n]) => n > 0).map(([n, effect]) => `${count(n, 'chart')} ${effect}.`),
  ];
}
