export const LEAF = -1;

/** Nodes in pre-order: a row goes on to the next node when its value is at most the threshold, else to `right`. */
export interface Tree {
  /** The column that a node tests, or `LEAF`. */
  feature: Int32Array;
  threshold: Float64Array;
  right: Int32Array;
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
