import { LEAF, type Forest, type Tree } from './forest/tree';

export type TreeNode = Record<keyof Tree, number>;

/** `nodes` are in pre-order. */
export function treeOfNodes(nodes: TreeNode[]): Tree {
  return {
    side: Int32Array.from(nodes, (node) => node.side),
    threshold: Float64Array.from(nodes, (node) => node.threshold),
    outer: Int32Array.from(nodes, (node) => node.outer),
    draws: Int32Array.from(nodes, (node) => node.draws),
    positives: Int32Array.from(nodes, (node) => node.positives),
  };
}

export function leaf(draws: number, positives: number): TreeNode {
  return { side: LEAF, threshold: 0, outer: 0, draws, positives };
}

/** The tree without the splits that set apart fewer than `least` draws: each gives way to its larger branch. */
export function withoutSmallBranches(tree: Tree, least: number): Tree {
  const nodes: TreeNode[] = [];
  const add = (at: number): void => {
    const branches = tree.side[at] === LEAF ? [] : [at + 1, tree.outer[at]];
    const large = branches.filter((branch) => tree.draws[branch] >= least);
    if (large.length === 1) return add(large[0]);
    const node = leaf(tree.draws[at], tree.positives[at]);
    nodes.push(node);
    if (large.length === 0) return;
    node.side = tree.side[at];
    node.threshold = tree.threshold[at];
    add(large[0]);
    node.outer = nodes.length;
    add(large[1]);
  };
  add(0);
  return treeOfNodes(nodes);
}

/** What `predictForest` gives for one row, without the set-up that only pays for many. */
export function voteOn({ trees }: Forest, row: number[]): number {
  const sides = new Float64Array(2 * row.length);
  row.forEach((value, column) => sides.set([value, -value], 2 * column));
  let sum = 0;
  for (const { side, threshold, outer, draws, positives } of trees) {
    let node = 0;
    while (side[node] !== LEAF) node = sides[side[node]] > threshold[node] ? outer[node] : node + 1;
    sum += positives[node] / draws[node];
  }
  return sum / trees.length;
}
