import type { Study } from '../study';

export interface Visibility {
  /** Scores, probabilities, the suggested finding, and any order or badge that follows from them. */
  scores: boolean;
  highlights: boolean;
}

/** What a reviewer may see of a chart. Gold standards and validation samples are reviewed blind by default. */
export function visibility({ settings: { review } }: Study, inSample: boolean): Visibility {
  return { scores: review.showScores ?? !(review.goldStandard || inSample), highlights: review.showHighlights };
}
