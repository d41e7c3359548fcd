export const LEAF = -1;

/**
 * Nodes in pre-order. A node tests one side of a column: side `2c` is the value in column `c`, and side `2c + 1` is
 * that value negated. A row goes to the node `outer` when this is above the threshold, and otherwise to the next node.
 * So a row of mostly zeros reads straight through the arrays.
 */
export interface Tree {
  /** `LEAF` where nothing is tested. */
  side: Int32Array;
  threshold: Float64Array;
  outer: Int32Array;
  /** How many of the bootstrap's draws reached the node, and how many of those were positive. */
  draws: Int32Array;
  positives: Int32Array;
}

export interface Forest {
  /** With `rows`, it gives each tree's bootstrap again. */
  seed: number;
  rows: number;
  columns: number;
  trees: Tree[];
}
