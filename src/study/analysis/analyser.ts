import { createAnalyser } from '../../core/detect/analyse';
import type { Study } from '../study';

type Analyser = ReturnType<typeof createAnalyser>;
let latest: { version: string; analyser: Analyser } | undefined;

/** Compiling a definition costs more than reading a small chart, so each thread keeps the last one. */
export function analyserOf(study: Study): Analyser {
  if (latest?.version !== study.definitionVersion) {
    latest = { version: study.definitionVersion, analyser: createAnalyser(study.definition) };
  }
  return latest.analyser;
}
