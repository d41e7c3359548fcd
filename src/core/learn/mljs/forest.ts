import { RandomForestClassifier } from 'ml-random-forest';
import { outOfFold, pick } from '../folds';
import { predictForest } from '../forest/predict';
import type { Forest, Tree } from '../forest/tree';
import type { Dataset, ForestFit } from '../learner';
import { matrixOf } from '../matrix';
import { leaf, treeOfNodes, type TreeNode } from '../tree-nodes';

const TREES = 50;

/** A node of ml-cart: a leaf has a distribution over the classes, and any other node has the rest. */
interface CartNode {
  distribution?: { maxRowIndex(row: number): [row: number, column: number] };
  splitColumn: number;
  splitValue: number;
  numberSamples: number;
  left: CartNode;
  right: CartNode;
}

interface TrainedForest {
  estimators: { root: CartNode }[];
  /** The columns that each tree was given. */
  indexes: number[][];
}

export function fitMlForest(data: Dataset, seed: number): ForestFit {
  const heldOut = (foldOf: Uint8Array): number[] =>
    outOfFold(foldOf, (training) => {
      const forest = grow({ rows: pick(data.rows, training), labels: pick(data.labels, training) }, seed);
      const votes = predictForest(forest, matrixOf(data.rows));
      return (row) => votes[row];
    });
  return { forest: grow(data, seed), heldOut };
}

export function trainClassifier({ rows, labels }: Dataset, seed: number): RandomForestClassifier {
  const classifier = new RandomForestClassifier({
    seed: seed | 0,
    nEstimators: TREES,
    // It draws features once per tree, so with √p of them most trees would miss those that matter.
    maxFeatures: Math.ceil(0.75 * rows[0].length),
    replacement: false,
    useSampleBagging: true,
    noOOB: true,
    // At the default threshold, a rare class leaves every tree a single leaf.
    treeOptions: { gainThreshold: 0, minNumSamples: 1 },
  });
  classifier.train(rows, labels);
  return classifier;
}

/** The trees are copied out, since the package's own `predictProbability` loses the first tree's vote. */
function grow(data: Dataset, seed: number): Forest {
  const { estimators, indexes } = trainClassifier(data, seed) as unknown as TrainedForest;
  const trees = estimators.map(({ root }, number) => treeOf(root, indexes[number], data.rows.length));
  return { seed, rows: data.rows.length, columns: data.rows[0].length, trees };
}

function treeOf(root: CartNode, columns: number[], rows: number): Tree {
  const nodes: TreeNode[] = [];
  const add = (cart: CartNode): void => {
    const draws = cart === root ? rows : (cart.numberSamples ?? 1);
    const node = leaf(draws, draws * (cart.distribution?.maxRowIndex(0)[1] ?? 0));
    nodes.push(node);
    if (cart.distribution) return;
    // A value below the split goes left, which is to say that its negation is above the split's.
    node.side = 2 * columns[cart.splitColumn] + 1;
    node.threshold = -cart.splitValue;
    add(cart.right);
    node.outer = nodes.length;
    add(cart.left);
  };
  add(root);
  return treeOfNodes(nodes);
}
