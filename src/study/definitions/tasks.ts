import type { Definition } from '../../core/definition/schema';
import type { TermChange } from '../../core/definition/term-change';
import { createAnalyser, type Analyser } from '../../core/detect/analyse';
import type { ChartAnalysis } from '../../core/detect/analysis';
import type { Job } from '../../core/job';
import { termMatcher } from '../../core/text/terms';
import { analyserOf } from '../analysis/analyser';
import { readChart } from '../charts';
import type { Study } from '../study';
import { acceptTerm, describePreview, previewTerm } from './terms';

export { shippedDefinitions } from './shipped';

/** What a change to the definition does to one chart. */
export type Effect = 'reading' | 'becomes-case' | 'stops-being-case' | 'joins-queue' | 'leaves-queue' | 'unreadable';

export interface Comparison {
  study: Study;
  proposed: Definition;
  phrase: string;
  files: string[];
}

export async function preview({ study, change }: { study: Study; change: TermChange }, job: Job): Promise<string[]> {
  return describePreview(await previewTerm(study, change, job));
}

export async function accept({ study, change }: { study: Study; change: TermChange }): Promise<void> {
  await acceptTerm(study, change);
}

/** The effects on each of the files in turn. */
export async function compareCharts({ study, proposed, phrase, files }: Comparison, job: Job): Promise<Effect[]> {
  const hasPhrase = termMatcher([phrase]);
  let analyseProposed: Analyser | undefined;
  const effects: Effect[] = [];
  for (const file of files) {
    job.signal?.throwIfAborted();
    const timeline = (await readChart(study, file).catch(() => undefined))?.timeline;
    if (!timeline) effects.push('unreadable');
    // Only a chart that holds the phrase can change, and finding that out costs a fraction of reading it.
    else if (
      timeline.events.some((event) => hasPhrase(event.kind === 'note' ? event.text : (event.name ?? event.code ?? '')))
    ) {
      analyseProposed ??= createAnalyser(proposed);
      effects.push(...effectsOf(analyserOf(study)(timeline), analyseProposed(timeline)));
    }
  }
  return effects;
}

function effectsOf(before: ChartAnalysis, after: ChartAnalysis): Effect[] {
  const found = ({ mentions, records }: ChartAnalysis): string =>
    JSON.stringify([records, mentions.map(({ event, start, end, name }) => [event, start, end, name])]);
  if (found(before) === found(after)) return [];
  const [was, is] = [before.summary, after.summary];
  const effects: Effect[] = ['reading'];
  if (was.rules.exposure !== is.rules.exposure) effects.push(is.rules.exposure ? 'becomes-case' : 'stops-being-case');
  if (was.flagged !== is.flagged) effects.push(is.flagged ? 'joins-queue' : 'leaves-queue');
  return effects;
}
