import type { Dataset, SvmTrainer } from '../learner';
import { kernelOf } from './kernel';
import { svmOf, type KernelSettings } from './model';
import { Smo } from './smo';

/**
 * The built-in SVM. Its fits share one kernel cache, and equal rows with equal labels are solved as one row
 * with their costs added, which gives the same model: most charts have a twin in the smaller feature sets.
 */
export function smoTrainer(data: Dataset, settings: KernelSettings, cacheBytes?: number): SvmTrainer {
  const { distinct, twinOf } = mergeTwins(data);
  const kernel = kernelOf(distinct.rows, settings, cacheBytes);
  const signs = Float64Array.from(distinct.labels, (label) => (label ? 1 : -1));

  return (training, costs, balanced) => {
    const cases = training.filter((row) => data.labels[row]).length;
    const classWeights = [training.length - cases, cases].map((size) => (balanced ? training.length / 2 / size : 1));
    const weights = new Float64Array(signs.length);
    for (const row of training) weights[twinOf[row]] += classWeights[data.labels[row]];

    const smo = new Smo(kernel, signs, weights);
    return costs.map((cost) => {
      const { coefficients, bias, values } = smo.solve(cost);
      return {
        model: () => svmOf(settings, distinct.rows, coefficients, bias),
        valueAt: (row) => values[twinOf[row]],
      };
    });
  };
}

function mergeTwins({ rows, labels }: Dataset): { distinct: Dataset; twinOf: number[] } {
  const distinct: Dataset = { rows: [], labels: [] };
  const byHash = new Map<number, number>();
  const twinOf = rows.map((values, row) => {
    const hash = values.reduce((sum, value, column) => sum + value * Math.sqrt(column + Math.PI), labels[row]);
    const twin = byHash.get(hash);
    if (twin !== undefined && distinct.labels[twin] === labels[row]) {
      if (distinct.rows[twin].every((value, column) => value === values[column])) return twin;
    }
    byHash.set(hash, distinct.rows.length);
    distinct.labels.push(labels[row]);
    return distinct.rows.push(values) - 1;
  });
  return { distinct, twinOf };
}
