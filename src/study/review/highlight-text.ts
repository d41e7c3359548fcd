import { createAnalyser } from '../../core/detect/analyse';
import { chartHighlights, type Highlight } from '../../core/review/highlights';
import type { Timeline } from '../../core/timeline/timeline';
import { analyserOf } from '../analysis/analyser';
import { loadDefinition } from '../definition';
import type { Study } from '../study';

/** Highlights a note that is in no chart, by the study's definition or else the default one. */
export async function highlightText({ study, text }: { study?: Study; text: string }): Promise<Highlight[]> {
  const definition = study?.definition ?? (await loadDefinition(undefined, '.'));
  const timeline: Timeline = { format: 1, patient: '', events: [{ kind: 'note', id: '', text }] };
  const analysis = (study ? analyserOf(study) : createAnalyser(definition))(timeline);
  return chartHighlights({ timeline, definition, analysis, marks: [] }, ({ start = 0, end = 0 }) => ({ start, end }));
}
