import type { Matrix } from '../matrix';
import { LEAF, type Forest, type Tree } from './tree';

/** Each column's share of the fall in Gini impurity, averaged over the trees. The shares sum to 1, or are all 0. */
export function giniImportance(forest: Forest): Float64Array {
  const importance = new Float64Array(forest.columns);
  for (const tree of forest.trees) {
    const falls = Array.from(tree.side, (side, node) =>
      side === LEAF
        ? 0
        : Math.max(0, impurity(tree, node) - impurity(tree, node + 1) - impurity(tree, tree.outer[node])),
    );
    const total = falls.reduce((sum, fall) => sum + fall);
    falls.forEach((fall, node) => {
      if (fall > 0) importance[tree.side[node] >> 1] += fall / total;
    });
  }
  const total = importance.reduce((sum, share) => sum + share, 0);
  return importance.map((share) => share / (total || 1));
}

/** Half the node's Gini impurity, times its size. */
function impurity({ draws, positives }: Tree, node: number): number {
  return (positives[node] * (draws[node] - positives[node])) / draws[node];
}

/**
 * How far each column moved the prediction for one row: along the row's path, each step's change in the share of
 * positives goes to the column that was tested (Saabas's decomposition).
 */
export function contributions(forest: Forest, { rowStart, column, value }: Matrix, row: number): Float64Array {
  const values = new Float64Array(forest.columns);
  for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++) values[column[cell]] = value[cell];
  const moved = new Float64Array(forest.columns);
  for (const { side, threshold, outer, draws, positives } of forest.trees) {
    for (let node = 0; side[node] !== LEAF;) {
      const tested = side[node] >> 1;
      const next = (side[node] & 1 ? -values[tested] : values[tested]) > threshold[node] ? outer[node] : node + 1;
      moved[tested] += positives[next] / draws[next] - positives[node] / draws[node];
      node = next;
    }
  }
  return moved.map((sum) => sum / forest.trees.length);
}
