// node ours.cjs TRAIN TEST TREES: the median CPU seconds of five fits and predictions.
import { fitForest } from '../../../src/core/learn/forest/forest';
import { predictForest } from '../../../src/core/learn/forest/predict';
import { auc } from '../../../src/core/stats/metrics';
import { readSvmlight } from '../../../src/exchange/svmlight';
import { median } from '../measure';

function timed<T>(work: () => T): [seconds: number, result: T] {
  let result!: T;
  const seconds = [1, 2, 3, 4, 5].map(() => {
    const before = process.cpuUsage();
    result = work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6;
  });
  return [median(seconds), result];
}

const [trainFile, testFile, trees] = process.argv.slice(2);
Promise.all([readSvmlight(trainFile), readSvmlight(testFile)]).then(([train, test]) => {
  const [fit, forest] = timed(() => fitForest(train.matrix, train.labels, { seed: 1, trees: Number(trees) }));
  const [predict, votes] = timed(() => predictForest(forest, test.matrix));
  console.log(JSON.stringify({ fit, predict, auc: auc(test.labels, votes) }));
});
