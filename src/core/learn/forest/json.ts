import * as z from 'zod';
import { LEAF, type Forest, type Tree } from './tree';

type TreeJson = Record<keyof Tree, number[]>;
export type ForestJson = Omit<Forest, 'trees'> & { trees: TreeJson[] };

export function forestToJson(forest: Forest): ForestJson {
  const trees = forest.trees.map((tree) => ({
    feature: Array.from(tree.feature),
    threshold: Array.from(tree.threshold),
    right: Array.from(tree.right),
    draws: Array.from(tree.draws),
    positives: Array.from(tree.positives),
  }));
  return { ...forest, trees };
}

// `isWhole` checks the numbers in one pass, which is many times quicker than a schema for each.
const list = z.custom<number[]>(Array.isArray);
const integers = list.transform((numbers) => new Int32Array(numbers));
const treeSchema = z.object({
  feature: integers,
  threshold: list.transform((numbers) => new Float64Array(numbers)),
  right: integers,
  draws: integers,
  positives: integers,
});

/** Reads what `forestToJson` wrote. The file that holds it carries the format's version. */
export const forestSchema: z.ZodType<Forest, ForestJson> = z
  .object({ seed: z.number(), rows: z.int().min(1), columns: z.int().min(0), trees: z.array(treeSchema).min(1) })
  .refine((forest) => forest.trees.every((tree) => isWhole(tree, forest.columns)), {
    error: 'A tree is damaged.',
    when: ({ issues }) => issues.length === 0,
  });

/** Every path goes forward and ends in a leaf with a probability. */
function isWhole({ feature, threshold, right, draws, positives }: Tree, columns: number): boolean {
  const isNode = (column: number, node: number): boolean =>
    draws[node] > 0 &&
    positives[node] >= 0 &&
    positives[node] <= draws[node] &&
    Number.isFinite(threshold[node]) &&
    (column === LEAF || (column >= 0 && column < columns && right[node] > node + 1 && right[node] < feature.length));
  return feature.length > 0 && feature.every(isNode);
}
