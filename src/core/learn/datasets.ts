import { featureVector, type FeatureSet } from '../detect/feature-sets';
import { scoreInputs } from '../detect/score';
import type { Dataset } from './learner';
import type { Example } from './methods';
import { svmRow } from './model';
import { fitScaling, scaled, type Scaling } from './scaling';
import { fitScoreWeights } from './score-weights';

export function labelsOf(examples: Example[]): number[] {
  return examples.map(({ isCase }) => (isCase ? 1 : 0));
}

export function scoreWeights(examples: Example[]): number[] {
  return fitScoreWeights({ rows: examples.map(({ features }) => scoreInputs(features)), labels: labelsOf(examples) });
}

export function forestData(examples: Example[], set: FeatureSet): Dataset {
  return { rows: examples.map(({ features }) => featureVector(features, set)), labels: labelsOf(examples) };
}

export function svmData(examples: Example[], set: FeatureSet): { data: Dataset; scaling: Scaling } {
  const rows = examples.map(({ features }) => svmRow(features, set));
  const scaling = fitScaling(rows);
  return { data: { rows: rows.map((row) => scaled(scaling, row)), labels: labelsOf(examples) }, scaling };
}
