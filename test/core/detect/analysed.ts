import { createAnalyser } from '../../../src/core/detect/analyse';
import type { SpanLabel } from '../../../src/core/labels/event';
import { loadDefinition } from '../../../src/study/definition';
import { chart } from './chart-script';

export const definition = await loadDefinition(undefined, '.');
export const analyse = createAnalyser(definition);

export const analysed = (script: string, marks?: SpanLabel[]) => analyse(chart(script), marks);
export const findingOf = (script: string) =>
  analysed(script)
    .finding.map(({ text }) => text)
    .join('');
