import type { Example, FittedMethods } from '../learn/methods';
import { auc } from '../stats/metrics';
import { f1Difference } from '../stats/paired';
import type { ModelComparison, ModelFigures } from './evaluation';
import { predictOnce } from './predictions';
import { defaultRow } from './rows';
import { measure } from './table';

export interface NamedModel {
  id: string;
  labels: number;
  fitted: FittedMethods;
}

/** Both models on the same test charts. */
export function compareOnTestSet(current: NamedModel, previous: NamedModel, test: Example[]): ModelComparison {
  const truth = test.map(({ isCase }) => isCase);
  const [now, before] = [current, previous].map(({ fitted }) => test.map(defaultRow(fitted).call));
  const figures = ({ id, labels, fitted }: NamedModel, calls: boolean[]): ModelFigures => {
    const [svm, forest] = (['svm', 'forest'] as const).map((name) => {
      const predict = predictOnce(fitted, name);
      return auc(
        truth,
        test.map(({ features }) => predict(features).value),
      );
    });
    return {
      id,
      labels,
      crossValidatedAuc: { svm: fitted.methods.svm.auc, forest: fitted.methods.forest.auc },
      testAuc: { svm, forest },
      test: measure(defaultRow(fitted), truth, calls),
    };
  };
  return {
    current: figures(current, now),
    previous: figures(previous, before),
    changedCalls: now.filter((call, i) => call !== before[i]).length,
    f1Difference: f1Difference(truth, now, before),
  };
}
