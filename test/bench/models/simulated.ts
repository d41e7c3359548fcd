import { createAnalyser } from '../../../src/core/detect/analyse';
import type { Example } from '../../../src/core/learn/methods';
import { simulateChart } from '../../../src/simulate/review/chart';
import { loadDefinition } from '../../../src/study/definition';

/** The charts of the demo study with this seed, analysed and labelled with their hidden truth. */
export async function simulatedExamples(seed: number, charts: number, notes: number): Promise<Example[]> {
  const analyse = createAnalyser(await loadDefinition(undefined, '.'));
  return Array.from({ length: charts }, (_, index) => {
    const { timeline, verdict } = simulateChart({ seed, index, notes });
    const { features, rules } = analyse(timeline).summary;
    return { patient: timeline.patient, isCase: verdict === 'case', features, rules };
  });
}
