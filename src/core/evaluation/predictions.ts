import type { Features } from '../detect/analysis';
import {
  predictor,
  type FittedMethod,
  type FittedMethods,
  type LearnedMethod,
  type Prediction,
} from '../learn/methods';

const known = new WeakMap<FittedMethod, WeakMap<Features, Prediction>>();

/** Asks a model once for each chart, however many rows and curves want the answer: a forest is slow to ask. */
export function predictOnce(fitted: FittedMethods, name: LearnedMethod): (features: Features) => Prediction {
  const predict = predictor(fitted, name);
  const answers = known.get(fitted.methods[name]) ?? new WeakMap<Features, Prediction>();
  known.set(fitted.methods[name], answers);
  return (features) => {
    const answer = answers.get(features) ?? predict(features);
    answers.set(features, answer);
    return answer;
  };
}
